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
  bool required = false;
  double least = -1e6;  // These bound every number in the value.
  double most = 1e6;
};

/// All that the reader, the writer and the checks know about one kind of thing.
struct KindInfo {
  std::string_view noun;  // What the player is told it is.
  Vec2 footprint;         // Zero for a kind that has a `size`.
  bool device = false;
  std::vector<Field<Thing>> fields;
  Thing defaults;
  std::string_view help;  // For a device: what it does, in one line.

  bool sized() const { return footprint == Vec2{}; }
};

const KindInfo& info(Kind kind);

/// The level's own keys, apart from `format`, `proof` and `things`.
const std::vector<Field<Level>>& level_fields();

/// The space that a thing takes up where the level puts it.
Box bounds(const Thing& thing);

}  // namespace story
