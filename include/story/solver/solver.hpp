// Searches for a plan that wins a level.
#pragma once

#include <functional>
#include <limits>
#include <set>

#include "story/history/run.hpp"
#include "story/pilot/plan.hpp"
#include "story/platform/task.hpp"

namespace story {

/// `violence` is any guard pinned, shoved, knocked out or killed. `selves` is more than one.
STORY_ENUM(Means, link, violence, selves);

struct SolverOptions {
  double seconds = 60;
  std::set<Means> forbidden;
  std::set<Entity> unplayed;  // Selves that must stay outlines.
  /// A limit that is the same on every machine.
  std::size_t most_tries = std::numeric_limits<std::size_t>::max();
  std::size_t most_bytes = 500 * megabyte;
  /// A win that took no more tries than this is followed by as many again, in search of a neater one.
  std::size_t careful_tries = 1500;
};

/// How far a search has got.
struct SearchProgress {
  double seconds = 0;
  std::size_t tries = 0;
  std::size_t states = 0;
  std::set<std::pair<long, long>> places;  // Where its selves have been, in whole metres.
  std::string reached;                     // The state that seemed nearest to a win, in words.
};

using Reporter = std::function<void(const SearchProgress&)>;

inline constexpr Tick human_lag = 0.3_s;

/// The plan with each step that has a moment to miss coming `human_lag` late.
Plan with_every_step_late(const Plan& plan);

struct Solution {
  Plan plan;
  Run run;                               // Won, by playing the plan from the start.
  std::vector<std::size_t> tight_steps;  // Those that lose if they come `human_lag` late, counted from 0.
};

struct SolveResult {
  /// With neither this nor a proof, nothing is known.
  std::optional<Solution> solution;
  std::optional<std::string> impossible_because;
  SearchProgress progress;
  bool is_exhausted = false;  // It had no more moves to try.
};

/// Searches for a plan that wins the run, which must be new. It never reads the level's proof, and unless it
/// runs out of time it gives the same answer on every machine. `report` is called a few times a second.
SolveResult solve(const Run& start, const SolverOptions& options, const Cancelled& cancelled = {},
                  const Reporter& report = {});

/// "none found in 60 s", and what was reached.
std::string describe_failure(const SolveResult& result);

/// "60 s".
std::string seconds_text(const SearchProgress& progress);

}  // namespace story
