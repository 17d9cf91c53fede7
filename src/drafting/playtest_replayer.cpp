#include "story/drafting/playtest_replayer.hpp"

#include "story/drafting/winnability.hpp"
#include "story/pilot/proof.hpp"

namespace story {

PlaytestReplayer::Result PlaytestReplayer::play(const std::optional<Playtest>& playtest,
                                                const DraftStage& draft_stage, const Cancelled& cancelled) {
  Result result{playtest ? replay_playtest(*playtest, draft_stage, cancelled) : std::nullopt};
  if (has_errors(draft_stage.problems)) return result;
  if (!draft_stage.stage->level().proof.empty()) {
    const auto [run, failure] = attempt_proof(draft_stage.stage, "proof", cancelled);
    if (failure) result.broken_proof = {{draft_stage, run}, *failure};
    if (!failure) result.proof = {draft_stage, run};
  }
  if (!result.proof && !cancelled) result.unwinnable = unwinnable_problem(draft_stage.stage);
  return result;
}

void PlaytestReplayer::update(const DraftStage& draft_stage) {
  if (task_.is_ready()) take_result();
  if (task_ || asked_ == draft_stage.stage) return;
  asked_ = draft_stage.stage;
  task_ = Task<Result>([draft_stage, playtest = playtest_](const Cancelled& cancelled) {
    return play(playtest, draft_stage, cancelled);
  });
}

void PlaytestReplayer::settle(const DraftStage& draft_stage) {
  for (update(draft_stage); task_; update(draft_stage)) take_result();
}

void PlaytestReplayer::take_result() {
  result_ = task_.take();
  // Until the maker has played, the timeline shows the proof.
  if (!has_begun_ && result_.proof) begin(result_.proof);
}

void PlaytestReplayer::begin(std::optional<Playtest> playtest) {
  task_ = {};
  playtest_ = std::move(playtest);
  has_begun_ = true;
  asked_.reset();
  result_.replay.reset();
  cursor = {};
}

}  // namespace story
