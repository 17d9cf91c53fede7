#include "story/generator/vetting.hpp"

#include "story/solver/dependence.hpp"

namespace story {

std::optional<Solution> find_simpler_win(const Run& win, std::size_t tries, const Cancelled& cancelled) {
  const int depth = depth_of(win);
  std::set<Entity> needs = indirect_causes_of(win);
  if (win.tracks.size() > 1) needs.insert(win.stage->selves().begin(), win.stage->selves().end());
  for (const Entity need : needs) {
    SolverOptions options = bounded_search(tries);
    const auto stage = take_out(*win.stage, {&need, 1}, options);
    std::optional<Solution> other = solve(Run::start(stage, win.difficulty), options, cancelled).solution;
    if (other && depth_of(other->run) < depth) return other;
  }
  return std::nullopt;
}

}  // namespace story
