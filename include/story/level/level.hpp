#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "story/base/geometry.hpp"
#include "story/base/reflect.hpp"

namespace story {

STORY_ENUM(Kind, wall, glass, room, hint, decor, sign, self, guard, terminal, laptop, prize, exit, crate,
           pack, hook, stairs, box, switch_, scanner, motion, camera, microphone, plate, lift, lamp, door,
           magnet, vault, trapdoor, socket, alarm, delay, splitter, gate, clacker);
STORY_ENUM(Facing, left, right);
STORY_ENUM(Rank, watchman, heavy, specialist);
/// The last three are upgrades, which count once for each time that they are listed.
STORY_ENUM(Gear, pistol, soft_soles, glass_cutter, boots, live_wire, gun_tap, bridge, clacker,
           pounce_strength, charge_time, extra_charges);
STORY_ENUM(Difficulty, relaxed, standard, swift);

constexpr float direction_of(Facing facing) { return facing == Facing::left ? -1 : 1; }
constexpr Facing opposite(Facing facing) { return facing == Facing::left ? Facing::right : Facing::left; }
/// The way that `dx` points, or `otherwise` if it is zero.
constexpr Facing facing_along(float dx, Facing otherwise) {
  if (dx == 0) return otherwise;
  return dx < 0 ? Facing::left : Facing::right;
}

inline constexpr int level_format = 1;
inline constexpr std::size_t most_things = 20'000;
inline constexpr std::size_t most_selves = 6;
inline constexpr int circuit_count = 5;
inline constexpr double widest_level = 2000;
inline constexpr double tallest_level = 500;

/// Two numbers as a file has them. They are doubles so that a typed 8.2 is saved as 8.2.
using Pair = std::array<double, 2>;

constexpr Vec2 to_vec(const Pair& pair) { return {static_cast<float>(pair[0]), static_cast<float>(pair[1])}; }

/// Keys that this version does not know or whose values it cannot read, each with its value as JSON. They are
/// kept so that saving loses nothing.
using UnknownKeys = std::map<std::string, std::string>;

/// Anything placed in a level. Which of these fields a kind has, and their defaults, are in kinds.cpp.
struct Thing {
  Kind kind = Kind::wall;
  std::string id;
  Pair at{};
  Pair size{};

  std::string name;
  std::string style;
  std::string art;
  std::string text;
  std::string shaft;
  Facing facing = Facing::right;
  Rank rank = Rank::watchman;
  std::optional<Pair> patrol;
  bool slick = false;
  bool pack = true;

  int circuit = 1;
  std::vector<std::string> links;
  bool fixed = false;
  bool on = false;
  double range = 8;
  double seconds = 1;
  std::optional<Facing> swing;
  bool handle = false;

  UnknownKeys unknown;

  friend bool operator==(const Thing&, const Thing&) = default;
};

/// The document that a level file holds. It does not change in play.
struct Level {
  std::string name;
  std::string author;
  std::string briefing;
  std::string objective;
  std::string sky;
  Pair size{};
  std::vector<std::string> circuits;  // What the wiring view calls circuit 1, 2 and so on.
  std::vector<Gear> kit;
  std::vector<Gear> ban;
  std::optional<int> charges;
  std::optional<double> pounce;
  std::map<Difficulty, double> time_limit;
  std::string proof;  // JSON, or empty.
  std::vector<Thing> things;
  std::vector<std::string> unreadable;  // The JSON of things that are of no known kind.
  UnknownKeys unknown;

  friend bool operator==(const Level&, const Level&) = default;
};

/// The id of the pack that a self starts with.
inline std::string pack_id(const Thing& self) { return self.id.empty() ? "" : self.id + "-pack"; }

inline constexpr std::size_t clackers_each = 4;

/// The id of a clacker that a self may throw, counting from 0.
inline std::string clacker_id(const Thing& self, std::size_t index) {
  return self.id.empty() ? "" : self.id + "-clacker" + (index == 0 ? "" : "-" + std::to_string(index + 1));
}

constexpr std::size_t most_links(Kind kind) { return kind == Kind::splitter ? 2 : 1; }

/// Whether it moves, and falls.
constexpr bool is_body(Kind kind) {
  return kind == Kind::self || kind == Kind::guard || kind == Kind::crate || kind == Kind::pack;
}

constexpr bool is_landing(Kind kind) { return kind == Kind::stairs || kind == Kind::lift; }

/// Whether it is solid while it is shut.
constexpr bool is_door(Kind kind) {
  return kind == Kind::door || kind == Kind::vault || kind == Kind::trapdoor;
}

}  // namespace story
