#include <csignal>
#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "story/base/json.hpp"
#include "story/history/score.hpp"
#include "story/pilot/steps.hpp"
#include "story/solver/dependence.hpp"

namespace story {
namespace {

/// While it lives, Ctrl+C ends the search and not the program, so that what was reached is still told.
class Interruption {
 public:
  Interruption() : before_(std::signal(SIGINT, [](int /*signal*/) { asked = true; })) { asked = false; }
  ~Interruption() { std::signal(SIGINT, before_); }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  static inline Cancelled asked = false;

 private:
  void (*before_)(int);
};

std::vector<Entity> things_to_do_without(const Stage& stage, const SolveOptions& options) {
  std::vector<Entity> things;
  for (const std::string& id : options.without) {
    const Entity thing = things.emplace_back(named_in_plans(stage, id));
    if (thing == Entity::none)
      throw InputError(options.level, "--without: nothing in the level has the id " + in_quotes(id));
    const bool can_be_dead = (stage.info(thing).device || stage.is(thing, Usable::tap)) &&
                             index_of(thing) < stage.level().things.size();
    if (!can_be_dead && !stage.is_self(thing))
      throw InputError(options.level,
                       "--without: " + in_quotes(id) + " is not a self or one of the level's devices");
  }
  return things;
}

std::vector<std::size_t> tight_lines(const Solution& solution) {
  std::vector<std::size_t> lines = solution.tight_steps;
  for (std::size_t& line : lines) ++line;
  return lines;
}

Json verdict_of(const SolveResult& result) {
  if (result.impossible_because) return {{"verdict", "impossible"}, {"because", *result.impossible_because}};
  if (!result.solution) return {{"verdict", "unknown"}};
  const Solution& solution = *result.solution;
  const Score score = score_of(solution.run);
  Json verdict{{"verdict", "won"},
               {"plan", Json::array()},
               {"links", score.links},
               {"selves", score.selves},
               {"depth", depth_of(solution.run)}};
  for (const Step& step : solution.plan.steps) verdict["plan"].push_back(step.text);
  if (!solution.tight_steps.empty()) verdict["tight"] = tight_lines(solution);
  return verdict;
}

}  // namespace

ExitStatus solve_level(const SolveOptions& options, const Console& console) {
  SolverOptions solver = options.solver;
  const auto whole = load_with_warnings(options.level, console);
  const auto stage = take_out(*whole, things_to_do_without(*whole, options), solver);
  ProgressLine progress_line{console};
  const Interruption interruption;
  const SolveResult result =
      solve(Run::start(stage, options.difficulty, options.gear), solver, Interruption::asked,
            [&](const SearchProgress& progress) {
              progress_line.show(fmt::format("{:.0f} s, {} moves tried, {} states. Ctrl+C stops.",
                                             progress.seconds, progress.tries, progress.states));
            });
  progress_line.show("");
  if (options.json)
    console.out << verdict_of(result).dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';

  if (!result.solution) {
    console.errors << fmt::format("{}: {}{}\n", options.level, Interruption::asked ? "stopped: " : "",
                                  describe_failure(result));
    return ExitStatus::failed;
  }
  for (const Step& step : result.solution->plan.steps) {
    if (!options.json) console.out << step.text << '\n';
  }
  console.errors << fmt::format("{}: found in {:.1f} s, after {} moves. It wins in {:.2f} s.\n",
                                options.level, result.progress.seconds, result.progress.tries,
                                result.solution->run.world.tick.seconds());
  if (!result.solution->tight_steps.empty()) {
    console.errors << fmt::format("{}: it is lost if any of these lines comes {} s late: {}\n", options.level,
                                  human_lag.seconds(), fmt::join(tight_lines(*result.solution), ", "));
  }
  return ExitStatus::done;
}

}  // namespace story
