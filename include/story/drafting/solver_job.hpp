// The solver at work on one state of a draft.
#pragma once

#include "story/drafting/playtest.hpp"
#include "story/solver/solver_task.hpp"

namespace story {

struct SolverJob {
  /// The draft must have no errors.
  SolverJob(const Draft& draft, const Catalogue& catalogue, SolverTask::Question question);

  Playtest playtest_of(const Solution& solution) const;

  DraftStage draft_stage;
  SolverTask task;
};

}  // namespace story
