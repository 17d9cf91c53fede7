#pragma once

#include <string_view>
#include <variant>

#include "story/level/level.hpp"

namespace story {

/// One key of a file's object, and the member of `Owner` that holds it.
template <class Owner>
struct Field {
  template <class... Types>
  using MemberOf = std::variant<Types Owner::*...>;

  std::string_view key;
  MemberOf<bool, int, double, std::string, Pair, Facing, Rank, std::optional<int>, std::optional<double>,
           std::optional<Pair>, std::optional<Facing>, std::vector<std::string>, std::vector<Gear>,
           std::map<Difficulty, double>>
      member;
  std::string_view help;
  double least = -1e6;  // These bound every number in the value.
  double most = 1e6;
  bool required = false;
};

/// The editor's palette has a section for each.
STORY_ENUM(Shelf, people, goals, structure, triggers, devices, objects, dressing);

/// What a thing is fixed to. One on a `wall` is on the back wall, at a height above the floor; one on `top`
/// stands on furniture; and one in an `opening` is cut into a wall or a floor.
STORY_ENUM(Mount, anywhere, floor, wall, ceiling, top, opening);

struct Placing {
  Mount mount = Mount::floor;
  double height = 0;  // Above the floor, or below the ceiling.
  Pair size{};        // Of a new one, if its kind has a `size`.
};

/// All that the reader, the writer, the checks and the editor know about one kind of thing.
struct KindInfo {
  std::string_view noun;  // What the player is told it is.
  std::string_view help;  // What it does, in one line.
  Shelf shelf = Shelf::structure;
  Vec2 footprint;  // Zero for a kind that has a `size`.
  Placing placing;
  std::vector<Field<Thing>> fields;
  Thing defaults;
  bool device = false;

  bool sized() const { return footprint == Vec2{}; }
  bool has(std::string_view key) const { return std::ranges::count(fields, key, &Field<Thing>::key) > 0; }
};

const KindInfo& info(Kind kind);

/// The level's own keys, apart from `format`, `proof` and `things`.
const std::vector<Field<Level>>& level_fields();

/// The space that a thing takes up where the level puts it.
Box bounds(const Thing& thing);

}  // namespace story
