#include <climits>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "story/generator/vetting.hpp"
#include "story/history/influences.hpp"
#include "story/pilot/proof.hpp"
#include "story/solver/dependence.hpp"
#include "support/disguise.hpp"
#include "support/files.hpp"
#include "support/stopwatch.hpp"

namespace story {
namespace {

constexpr int seeds = 200;

/// Forty at each depth. Of those, 25 have one self, 10 have two, and 5 have three if the depth allows.
Recipe recipe_for(int seed) {
  constexpr std::array selves{1, 1, 2, 1, 1, 3, 1, 2};
  const int depth = 1 + (seed - 1) % deepest_job;
  return {static_cast<std::uint64_t>(seed), depth,
          std::min(selves[static_cast<std::size_t>((seed - 1) / deepest_job) % selves.size()], depth + 1)};
}

struct Job {
  int depth = 0;
  double seconds = 0;
  Run win;
};

const std::vector<Job>& jobs() {
  static const auto all = [] {
    std::vector<Job> made;
    for (int seed = 1; seed <= seeds; ++seed) {
      const Recipe recipe = recipe_for(seed);
      Level level;
      const double seconds =
          seconds_taken_by([&] { level = generate(recipe, generator_assets()).value_or(Level{}); });
      made.push_back({recipe.depth, seconds, play_proof(std::make_shared<const Stage>(level), "proof")});
    }
    return made;
  }();
  return all;
}

/// Each cause as the kinds at its two ends, among the devices that the win depends on. It leaves out the
/// player's own links, since a chain can be strung in any order, and so it tells fewer graphs apart than
/// there are.
std::multiset<std::string> causal_graph_of(const Run& win, const std::set<Entity>& needed) {
  const Stage& stage = *win.stage;
  std::multiset<std::string> graph{std::to_string(win.tracks.size())};
  for (const Entity device : indirect_causes_of(win)) graph.insert(name_of(stage.kind(device)));
  const World start = win.opening();
  for (const auto& [from, to, carrier] : influences_in({stage, start})) {
    if (needed.contains(from) && needed.contains(to))
      graph.insert(name_of(stage.kind(from)) + " to " + name_of(stage.kind(to)));
  }
  for (const Entity device : needed) {
    const bool is_obstacle = stage.is(device, Emission::passage) || stage.is(device, Emission::pull) ||
                             stage.is(device, Emission::shock);
    if (is_obstacle && !stage.thing(device).handle) graph.insert(name_of(stage.kind(device)));
  }
  return graph;
}

void generate_jobs(benchmark::State& state) {
  std::vector<double> times;
  std::set<std::multiset<std::string>> graphs;
  std::map<std::string, int> needs;  // In how many levels.
  while (state.KeepRunning()) {
    for (const auto& [depth, seconds, win] : jobs()) {
      times.push_back(seconds);
      std::set<Entity> needed;
      std::set<std::string> names;
      for (const auto& [device, ignored] : win.world.devices) {
        if (index_of(device) >= win.stage->level().things.size() || !depends_on(win, device)) continue;
        const Thing& thing = win.stage->thing(*needed.insert(device).first);
        names.insert(win.stage->is_guard(device) ? name_of(thing.rank) : name_of(thing.kind));
      }
      for (const Entity cause : indirect_causes_of(win))
        names.insert("by " + name_of(win.stage->kind(cause)));
      for (const std::string& name : names) ++needs[name];
      graphs.insert(causal_graph_of(win, needed));
    }
  }
  state.counters["median_seconds"] = median(times);
  state.counters["most_seconds"] = std::ranges::max(times);
  state.counters["causal_graphs"] = static_cast<double>(graphs.size());
  state.SetLabel(fmt::format("needed in: {}", needs));
}
BENCHMARK(generate_jobs)->Iterations(1)->Unit(benchmark::kSecond);

/// The solver starts again on each level, mirrored and stripped, with at least ten times the generator's
/// tries.
void search_generated_jobs(benchmark::State& state) {
  std::vector<int> simpler;
  int unsolved = 0;
  while (state.KeepRunning()) {
    for (int seed = 1; const auto& [depth, seconds, win] : jobs()) {
      const auto mirrored = std::make_shared<const Stage>(disguised(win.stage->level()));
      const std::optional<Solution> other =
          solve(Run::start(mirrored, win.difficulty), bounded_search(10 * tries_for_a_win)).solution;
      const int other_depth = other ? depth_of(other->run) : INT_MAX;
      unsolved += other ? 0 : 1;
      if (other_depth < depth ||
          find_simpler_win(other_depth == depth ? other->run : win, 15 * tries_for_a_shortcut))
        simpler.push_back(seed);
      ++seed;
    }
  }
  state.counters["with_a_simpler_win"] = static_cast<double>(simpler.size());
  state.counters["unsolved_mirrored"] = unsolved;
  state.SetLabel(fmt::format("seeds: {}", simpler));
}
BENCHMARK(search_generated_jobs)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace story
