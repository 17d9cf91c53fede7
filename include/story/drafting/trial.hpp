#pragma once

#include "story/drafting/rehearsal.hpp"

namespace story {

/// Keeps the last playtest and the level's proof played against the sheet as it changes, on another thread.
class Trial {
 public:
  /// Never waits.
  void update(const Mockup& mockup);
  /// Whether the results are for that mockup.
  bool is_settled(const Mockup& mockup) const { return !task_ && asked_ == mockup.stage; }
  void settle(const Mockup& mockup);

  void begin(std::optional<Playtest> playtest);
  /// Null if there is no playtest. It may be a few edits old.
  Rehearsal* rehearsal() { return result_.rehearsal ? &*result_.rehearsal : nullptr; }
  /// The run that the level's proof gives, if it wins.
  const std::optional<Playtest>& proof() const { return result_.proof; }

  /// Where the timeline's handle is. It stays at the end if it is past it.
  Tick cursor;
  std::vector<Vec2> deaths;

 private:
  struct Result {
    std::optional<Rehearsal> rehearsal;
    std::optional<Playtest> proof;
  };

  void take_result();

  std::optional<Playtest> playtest_;
  bool has_begun_ = false;
  std::shared_ptr<const Stage> asked_;
  Result result_;
  Task<Result> task_;
};

}  // namespace story
