#include "story/solver/solver.hpp"

#include <chrono>

#include <fmt/format.h>

#include "late_steps.hpp"
#include "plan_simplifier.hpp"
#include "search.hpp"
#include "story/pilot/pilot.hpp"
#include "story/solver/dependence.hpp"
#include "story/solver/impossibility.hpp"

namespace story {
namespace {

constexpr double report_interval = 0.2;
constexpr double least_time_to_polish = 5;
constexpr float hasty_step_price = 0.15F;
constexpr float careful_step_price = 1.5F;
constexpr unsigned least_failures = 4;  // Before a restart.

/// Plays it as `run` and `check` will: from its text, by the pilot proper.
std::optional<Solution> proved(const Run& start, const Script& script) {
  Plan plan = parse_plan(script + "expect outcome won\n", "solution");
  SaveStore store;
  Playthrough playthrough{store,
                          {.mission = "solution",
                           .stage = start.stage,
                           .difficulty = start.difficulty,
                           .brought = start.brought}};
  if (play_plan(plan, playthrough)) return std::nullopt;
  return Solution{std::move(plan), playthrough.run(), tight_steps_of(start, script)};
}

class Solver {
 public:
  Solver(const Run& start, const SolverOptions& options, const Cancelled& cancelled, const Reporter& report)
      : start_(start),
        options_(options),
        report_(report),
        deadline_(options.seconds),
        limits_{options.forbidden, options.unplayed, [&] { return cancelled || elapsed() >= deadline_; },
                options.most_bytes} {}

  SolveResult run() {
    result_.impossible_because = prove_impossible(start_.site(), options_);
    for (const Resolution resolution : {Resolution::coarse, Resolution::fine}) {
      if (result_.impossible_because) break;
      const CausalModel model{start_, resolution, limits_};
      const std::optional<Script> win = search_with_restarts(model);
      if (win)
        result_.solution = proved(start_, made_forgiving(start_, improved(model, *win), patient_limits()));
      if (!result_.is_exhausted) break;
    }
    result_.progress.seconds = elapsed();
    return result_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  double elapsed() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  /// As the pilot's are: a walk may lean on a door until it opens.
  SearchLimits patient_limits() const {
    SearchLimits limits = limits_;
    limits.patience = 10.0_s;
    return limits;
  }

  /// A search that has gone wrong early seldom recovers, so a fresh one is a better use of the time.
  std::optional<Script> search_with_restarts(const CausalModel& model) {
    for (unsigned variation = 0;; ++variation) {
      std::optional<Script> win = search(model, hasty_step_price, options_.most_tries, variation);
      if (win || result_.is_exhausted || result_.progress.tries >= options_.most_tries || limits_.must_stop())
        return win;
    }
  }

  /// Until so many tries have been made in all, or it has failed too often.
  std::optional<Script> search(const CausalModel& model, float step_price, std::size_t most_tries,
                               unsigned variation = 0) {
    Search search{start_, model, limits_, step_price, variation};
    while (!search.win() && !search.is_exhausted() && search.failures() < least_failures + variation / 2 &&
           result_.progress.tries + search.tries() < most_tries && !limits_.must_stop()) {
      search.advance();
      if (!report_ || elapsed() < result_.progress.seconds + report_interval) continue;
      result_.progress.seconds = elapsed();
      SearchProgress so_far = result_.progress;
      search.report_to(so_far);
      report_(so_far);
    }
    search.report_to(result_.progress);
    result_.is_exhausted = !search.win() && search.is_exhausted() && !limits_.must_stop();
    return search.win();
  }

  /// The first win is found in haste. If it came quickly, a search that minds each step gets a few tries too.
  Script improved(const CausalModel& model, const Script& win) {
    deadline_ = std::max(deadline_, elapsed() + least_time_to_polish);
    Script first = simplified(start_, win, limits_);
    const std::size_t tries = result_.progress.tries;
    if (tries > options_.careful_tries) return first;
    const std::optional<Script> other =
        search(model, careful_step_price, std::min(tries + options_.careful_tries, options_.most_tries));
    result_.is_exhausted = false;
    const Script second = other ? simplified(start_, *other, limits_) : first;
    return second != first && complexity_of(second) < complexity_of(first) ? second : first;
  }

  /// Its depth, and then its length.
  std::pair<int, std::ptrdiff_t> complexity_of(const Script& win) const {
    Rollout rollout{start_};
    rollout.take(win, patient_limits());
    return {depth_of(rollout.run), std::ranges::count(win, '\n')};
  }

  const Run& start_;
  const SolverOptions& options_;
  const Reporter& report_;
  Clock::time_point began_ = Clock::now();
  double deadline_;
  SearchLimits limits_;
  SolveResult result_;
};

}  // namespace

SolveResult solve(const Run& start, const SolverOptions& options, const Cancelled& cancelled,
                  const Reporter& report) {
  return Solver(start, options, cancelled, report).run();
}

std::string describe_failure(const SolveResult& result) {
  const SearchProgress& progress = result.progress;
  if (result.impossible_because)
    return fmt::format("none found in {}. It is impossible: {}.", seconds_text(progress),
                       *result.impossible_because);
  return fmt::format("none found in {}{}. It tried {} moves, and came nearest at {}.", seconds_text(progress),
                     result.is_exhausted ? ", and it has no more ideas" : "", progress.tries,
                     progress.reached);
}

std::string seconds_text(const SearchProgress& progress) {
  return fmt::format("{:.0f} s", std::max(progress.seconds, 1.0));
}

}  // namespace story
