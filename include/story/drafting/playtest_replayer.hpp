// Keeps the last playtest and the level's proof played against the draft as it changes, on another thread.
#pragma once

#include "story/drafting/playtest.hpp"

namespace story {

struct BrokenProof {
  Playtest playtest;  // Up to where it fails.
  std::string failure;
};

class PlaytestReplayer {
 public:
  /// Never waits.
  void update(const DraftStage& draft_stage);
  /// Whether the results are for that draft stage.
  bool is_settled(const DraftStage& draft_stage) const { return !task_ && asked_ == draft_stage.stage; }
  void settle(const DraftStage& draft_stage);

  void begin(std::optional<Playtest> playtest);
  /// Null if there is no playtest. It may be a few edits old.
  PlaytestReplay* replay() { return result_.replay ? &*result_.replay : nullptr; }
  /// The run that the level's proof gives, if it wins.
  const std::optional<Playtest>& proof() const { return result_.proof; }

  const std::optional<BrokenProof>& broken_proof() const { return result_.broken_proof; }
  const std::optional<Problem>& unwinnable() const { return result_.unwinnable; }

  /// Where the timeline's handle is. It stays at the end if it is past it.
  Tick cursor;
  std::vector<Vec2> deaths;

 private:
  struct Result {
    std::optional<PlaytestReplay> replay;
    std::optional<Playtest> proof;
    std::optional<BrokenProof> broken_proof;
    std::optional<Problem> unwinnable;
  };

  static Result play(const std::optional<Playtest>& playtest, const DraftStage& draft_stage,
                     const Cancelled& cancelled);
  void take_result();

  std::optional<Playtest> playtest_;
  bool has_begun_ = false;
  std::shared_ptr<const Stage> asked_;
  Result result_;
  Task<Result> task_;
};

}  // namespace story
