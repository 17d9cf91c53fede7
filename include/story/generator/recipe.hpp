// The arguments that a job is generated from.
#pragma once

#include <chrono>
#include <optional>
#include <set>

#include "story/level/level.hpp"

namespace story {

/// It rises whenever the same recipe would give another level.
inline constexpr int generator_version = 1;
inline constexpr int deepest_job = 5;
inline constexpr int most_selves_in_a_job = 3;

using Date = std::chrono::year_month_day;

/// "2027-01-31".
std::string date_text(Date date);
std::optional<Date> to_date(std::string_view text);
/// In the player's own time zone.
Date today();

/// The ingredient that stands for any device that is set off by a guard or a crate.
inline constexpr std::string_view errand_ingredient = "errand";

/// What a recipe can do without: errands, and the names of ranks and of devices, but for the few that any job
/// has.
const std::vector<std::string>& ingredients();

/// Those that a player has met once they have won the level.
std::set<std::string> ingredients_in(const Level& level);

/// Another each time.
std::uint64_t fresh_seed();

struct Recipe {
  std::uint64_t seed = 0;
  int depth = 2;
  int selves = 1;
  std::set<std::string> without;
  std::optional<Date> date;

  /// That day's job, which is easiest on Monday and hardest on Saturday.
  static Recipe of_day(Date date);

  bool allows(std::string_view ingredient) const { return !without.contains(std::string(ingredient)); }
  /// Each self after the first is one cause.
  int least_depth() const { return std::max(selves - 1, 1); }
  /// What its ingredients and selves are enough for. It may be below the least.
  int most_depth() const;

  /// "depth 4, 2 selves".
  std::string description() const;
  /// With the generator's version, as a level records it.
  std::string to_json_text() const;
  /// Only for what that wrote: nothing is checked.
  static Recipe from_json_text(std::string_view text);

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

}  // namespace story
