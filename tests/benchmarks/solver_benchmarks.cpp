#include <benchmark/benchmark.h>

#include "story/campaign/campaign.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/par.hpp"
#include "story/solver/solver.hpp"
#include "support/disguise.hpp"
#include "support/files.hpp"
#include "support/stopwatch.hpp"

namespace story {
namespace {

/// Each is mirrored and stripped. It counts as solved only if its plan was polished and proved within the
/// time. The times are of those.
void solve_each(benchmark::State& state, const std::vector<Path>& levels, double limit) {
  std::vector<double> times;
  std::string unsolved;
  while (state.KeepRunning()) {
    for (const Path& file : levels) {
      const Level level = stage_in(file)->level();
      const SolveResult result =
          solve(Run::start(std::make_shared<const Stage>(disguised(level)), Difficulty::standard),
                {.seconds = limit});
      if (result.solution && result.progress.seconds <= limit) {
        times.push_back(result.progress.seconds);
      } else {
        unsolved += (unsolved.empty() ? "unsolved: " : ", ") + level.name;
      }
    }
  }
  state.counters["levels"] = static_cast<double>(levels.size());
  state.counters["solved"] = static_cast<double>(times.size());
  state.counters["within_10_s"] =
      static_cast<double>(std::ranges::count_if(times, [](double time) { return time <= 10; }));
  state.SetLabel(unsolved);
  state.counters["median_seconds"] = median(times);
  state.counters["most_seconds"] = std::ranges::max(times);
}

std::vector<Path> files_in(std::string_view folder) { return json_files_in(source_file(folder)); }

std::vector<Path> campaign_files(bool optional) {
  const Campaign campaign = Campaign::shipped(source_file("levels"));
  std::vector<Path> files;
  for (const Contract& contract : campaign.file.contracts) {
    if (contract.is_optional == optional) files.push_back(campaign.find(contract.mission)->file);
  }
  return files;
}

void solve_samples(benchmark::State& state) { solve_each(state, files_in("tests/plans"), 10); }
BENCHMARK(solve_samples)->Iterations(1)->Unit(benchmark::kSecond);

void solve_missions(benchmark::State& state) { solve_each(state, campaign_files(false), 60); }
BENCHMARK(solve_missions)->Iterations(1)->Unit(benchmark::kSecond);

void solve_optional_jobs(benchmark::State& state) { solve_each(state, campaign_files(true), 60); }
BENCHMARK(solve_optional_jobs)->Iterations(1)->Unit(benchmark::kSecond);

void solve_other_levels(benchmark::State& state) { solve_each(state, files_in("tests/solver/levels"), 60); }
BENCHMARK(solve_other_levels)->Iterations(1)->Unit(benchmark::kSecond);

/// A mission is taken to need the means unless one of its plans, or the solver, wins without.
bool may_need(const Path& mission, Means means) {
  return std::ranges::all_of(known_wins(stage_in(mission), mission, {}), [&](const Run& win) {
    return means == Means::link ? score_of(win).links > 0 : score_of(win).selves > 1;
  });
}

void prove_missions_impossible(benchmark::State& state, Means forbidden) {
  std::vector<double> times;
  std::string unproved;
  int missions = 0;
  while (state.KeepRunning()) {
    for (const Path& file : campaign_files(false)) {
      if (!may_need(file, forbidden)) continue;
      const Level level = stage_in(file)->level();
      const Run start = Run::start(std::make_shared<const Stage>(disguised(level)), Difficulty::standard);
      const SolveResult result = solve(start, {.seconds = 20, .forbidden = {forbidden}});
      if (result.solution) continue;
      ++missions;
      if (result.impossible_because) times.push_back(result.progress.seconds);
      if (!result.impossible_because) unproved += (unproved.empty() ? "unproved: " : ", ") + level.name;
    }
  }
  state.counters["missions"] = missions;
  state.counters["proved"] = static_cast<double>(times.size());
  state.counters["most_seconds"] = std::ranges::max(times);
  state.SetLabel(unproved);
}
BENCHMARK_CAPTURE(prove_missions_impossible, solve_without_links, Means::link)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(prove_missions_impossible, solve_without_selves, Means::selves)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace story
