// The document that a level file holds. It does not change in play.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "story/base/geometry.hpp"
#include "story/level/gear.hpp"
#include "story/level/ranks.hpp"
#include "story/level/traits.hpp"

namespace story {

STORY_ENUM(Facing, left, right);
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
inline constexpr std::size_t longest_sign = 20;  // In characters.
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
  std::string until;
  std::string clue;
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
  std::string proof;      // JSON, or empty.
  std::string generator;  // The version and arguments that made it, as JSON, or empty.
  std::vector<Thing> things;
  std::vector<std::string> unreadable;  // The JSON of things that are of no known kind.
  UnknownKeys unknown;

  friend bool operator==(const Level&, const Level&) = default;
};

/// In seconds. A difficulty that the level leaves out has the limit of the nearest easier one.
inline std::optional<double> time_limit_on(const Level& level, Difficulty difficulty) {
  const auto harder = level.time_limit.upper_bound(difficulty);
  return harder == level.time_limit.begin() ? std::nullopt : std::optional(std::prev(harder)->second);
}

/// The id of the pack that a self starts with.
inline std::string pack_id(const Thing& self) { return self.id.empty() ? "" : self.id + "-pack"; }

inline constexpr std::size_t clackers_each = 4;

/// The id of a clacker that a self may throw, counting from 0.
inline std::string clacker_id(const Thing& self, std::size_t index) {
  return self.id.empty() ? "" : self.id + "-clacker" + (index == 0 ? "" : "-" + std::to_string(index + 1));
}

}  // namespace story
