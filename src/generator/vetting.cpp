#include "story/generator/vetting.hpp"

#include "story/platform/parallel.hpp"
#include "story/solver/dependence.hpp"

namespace story {

std::optional<Solution> find_simpler_win(const Run& win, std::size_t tries, const Cancelled& cancelled) {
  const int depth = depth_of(win);
  const std::set<Entity> causes = indirect_causes_of(win);
  std::vector<Entity> needs{causes.begin(), causes.end()};
  if (win.tracks.size() > 1) std::ranges::copy(win.stage->selves(), std::back_inserter(needs));
  std::vector<std::optional<Solution>> others(needs.size());
  const std::optional<std::size_t> simpler = find_in_parallel(needs.size(), [&](std::size_t index) {
    SolverOptions options = bounded_search(tries);
    const auto stage = take_out(*win.stage, {&needs[index], 1}, options);
    others[index] = solve(Run::start(stage, win.difficulty), options, cancelled).solution;
    return others[index] && depth_of(others[index]->run) < depth;
  });
  return simpler ? others[*simpler] : std::nullopt;
}

}  // namespace story
