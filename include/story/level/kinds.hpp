// What is declared for each kind of thing. The declarations are in kinds.cpp.
#pragma once

#include <bitset>
#include <span>
#include <variant>

#include "story/base/tick.hpp"
#include "story/level/level.hpp"
#include "story/synth/sounds.hpp"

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

/// A device's causes and effects, as data that can be read without running them.
struct DeviceRules {
  Required<Trigger> trigger;
  Required<Response> response;
  Required<Emission> emits;
  Required<Tick> on_time;  // How long after its last pulse it goes off by itself. Zero for never.
  Required<Wiring> wiring;
  Required<Contact> contact;
};

struct DeviceLook {
  struct Change {
    Required<std::optional<Sound>> sound;
    Required<std::string_view> verb;  // For foresight: "opens".
  };

  Required<std::string_view> art;   // assets/art/devices/ART-on.svg and ART-off.svg
  Required<std::string_view> icon;  // assets/art/icons/ICON.svg
  Change on;                        // Or when it fires.
  Change off;
};

struct KindBasics {
  Required<std::string_view> noun;  // What the player is told it is.
  Required<std::string_view> help;  // Its rule, in one line.
  Required<Shelf> shelf;
  Required<Vec2> footprint;  // Zero for a kind that has a `size`.
  Required<Placing> placing;
  Required<Physics> physics;
  Required<Usable> usable;
  std::vector<Field<Thing>> fields;
  Thing defaults;
};

/// All that the game knows about one kind of thing. What is not a device has rules that do nothing.
struct KindInfo : KindBasics {
  DeviceRules rules;
  DeviceLook look;
  bool device = false;
  std::bitset<Trait::count> traits;

  bool is(Trait trait) const { return traits[trait.index]; }
  bool sized() const { return footprint.x == 0; }
  bool has(std::string_view key) const { return std::ranges::count(fields, key, &Field<Thing>::key) > 0; }
  /// Whether `Device::on` means anything for it. One that only passes pulses on has no state.
  bool has_state() const {
    return !is(Trigger::none) || is(Response::toggle) || is(Response::turn_on) || is(Response::delay) ||
           rules.on_time != Tick{};
  }
};

const KindInfo& info(Kind kind);
/// In the order of Kind.
std::span<const Kind> kinds_with(Trait trait);

inline bool has_trait(Kind kind, Trait trait) { return info(kind).is(trait); }
inline std::size_t most_links(Kind kind) { return has_trait(kind, Wiring::two_links) ? 2 : 1; }
inline bool is_door(Kind kind) { return has_trait(kind, Physics::door); }
inline bool is_landing(Kind kind) { return info(kind).has("shaft"); }
inline bool is_solid(Kind kind) {
  return has_trait(kind, Physics::wall) || has_trait(kind, Physics::glass) || is_door(kind);
}
/// Whether it can be a floor.
inline bool is_slab(Kind kind) { return is_solid(kind) && info(kind).sized(); }
/// Whether it moves, and is heavy enough to press a plate.
inline bool is_body(Kind kind) {
  return has_trait(kind, Physics::person) || has_trait(kind, Physics::block) ||
         has_trait(kind, Physics::pack);
}
/// Whether it is an area that other things stand in front of.
inline bool is_backdrop(Kind kind) { return kind == Kind::room || kind == Kind::hint; }
inline bool is_only_for_show(Kind kind) { return is_backdrop(kind) || info(kind).shelf == Shelf::dressing; }

/// The level's own keys, apart from `format`, `generator`, `proof` and `things`.
const std::vector<Field<Level>>& level_fields();

/// The space that a thing takes up where the level puts it.
Box bounds(const Thing& thing);

}  // namespace story
