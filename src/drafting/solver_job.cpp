#include "story/drafting/solver_job.hpp"

#include "story/pilot/proof.hpp"

namespace story {
namespace {

/// With the ids that it will have once a plan is kept as its proof.
Draft with_names(Draft draft) {
  draft.name_things();
  return draft;
}

}  // namespace

SolverJob::SolverJob(const Draft& draft, const Catalogue& catalogue, SolverTask::Question question)
    : draft_stage(DraftStage::of(with_names(draft), catalogue)),
      task(Run::start(draft_stage.stage, Difficulty::standard), question) {}

Playtest SolverJob::playtest_of(const Solution& solution) const {
  return {.draft_stage = draft_stage, .run = solution.run, .plan = proof_of(solution.plan)};
}

}  // namespace story
