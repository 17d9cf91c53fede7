#include "story/drafting/trial.hpp"

#include "story/base/error.hpp"
#include "story/pilot/proof.hpp"

namespace story {
namespace {

std::optional<Playtest> winning_proof(const Mockup& mockup, const Cancelled& cancelled) {
  if (mockup.stage->level().proof.empty() || has_errors(mockup.problems)) return std::nullopt;
  try {
    return Playtest{mockup, play_proof(mockup.stage, "proof", cancelled)};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

void Trial::update(const Mockup& mockup) {
  if (task_.is_ready()) take_result();
  if (task_ || asked_ == mockup.stage) return;
  asked_ = mockup.stage;
  task_ = Task<Result>([mockup, playtest = playtest_](const Cancelled& cancelled) {
    return Result{playtest ? rehearse(*playtest, mockup, cancelled) : std::nullopt,
                  winning_proof(mockup, cancelled)};
  });
}

void Trial::settle(const Mockup& mockup) {
  for (update(mockup); task_; update(mockup)) take_result();
}

void Trial::take_result() {
  result_ = task_.take();
  // Until the maker has played, the timeline shows the proof.
  if (!has_begun_ && result_.proof) begin(result_.proof);
}

void Trial::begin(std::optional<Playtest> playtest) {
  task_ = {};
  playtest_ = std::move(playtest);
  has_begun_ = true;
  asked_.reset();
  result_.rehearsal.reset();
  cursor = {};
}

}  // namespace story
