// Finds a level's hints in the background.
#pragma once

#include "story/solver/hints.hpp"
#include "story/solver/solver_task.hpp"

namespace story {

/// They come from the first plan beside the level's file that wins, or else from its proof, or else from the
/// solver.
class HintSearch {
 public:
  /// The file may be empty.
  HintSearch(const Run& run, const Path& level_file);

  /// Never waits. It gives its answer once, which has no hints if no win was found.
  std::optional<std::vector<Hint>> poll();

 private:
  Run start_;
  Task<std::vector<Hint>> hints_;
  std::optional<SolverTask> solver_;
};

}  // namespace story
