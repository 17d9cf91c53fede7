#include "story/drafting/solver_job.hpp"

#include "story/pilot/proof.hpp"

namespace story {
namespace {

constexpr double seconds_for_each_shortcut = 20;

/// With the ids that it will have once a plan is kept as its proof.
Draft with_names(Draft draft) {
  draft.name_things();
  return draft;
}

}  // namespace

SolverJob::SolverJob(const Draft& draft, const Catalogue& catalogue, Question question)
    : draft_stage_(DraftStage::of(with_names(draft), catalogue)), status_{.question = "Starting"} {
  task_ = Task<bool>([this, question](const Cancelled& cancelled) {
    const auto locked = [this](const auto& change) {
      const std::scoped_lock lock{mutex_};
      change();
    };
    const Listener listener{
        [&](std::string_view asked) { locked([&] { status_.question = asked; }); },
        [&](const SearchProgress& progress) { locked([&] { status_.progress = progress; }); },
        [&](Finding finding) {
          locked([&] { status_.findings.push_back(std::make_shared<const Finding>(std::move(finding))); });
        }};
    const Run start = Run::start(draft_stage_.stage, Difficulty::standard);
    question == Question::solution
        ? find_a_win(start, {}, cancelled, listener)
        : find_shortcuts(start, {.seconds = seconds_for_each_shortcut}, cancelled, listener);
    listener.on_question("");
    return true;
  });
  if (task_.is_ready()) task_.take();  // Without a thread, nothing else would run it.
}

SolverJob::Status SolverJob::status() const {
  const std::scoped_lock lock{mutex_};
  return status_;
}

Playtest SolverJob::playtest_of(const Solution& solution) const {
  return {.draft_stage = draft_stage_, .run = solution.run, .plan = proof_of(solution.plan)};
}

}  // namespace story
