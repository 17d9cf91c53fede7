// The solver at work on one state of a draft, on other threads.
#pragma once

#include <mutex>

#include "story/drafting/playtest.hpp"
#include "story/solver/shortcuts.hpp"

namespace story {

class SolverJob {
 public:
  enum class Question { solution, shortcuts };

  struct Status {
    std::string question;  // Empty once it has finished.
    SearchProgress progress;
    std::vector<std::shared_ptr<const Finding>> findings;
  };

  /// The draft must have no errors.
  SolverJob(const Draft& draft, const Catalogue& catalogue, Question question);

  /// Never waits.
  Status status() const;
  void stop() {
    if (task_) task_.cancel();
  }
  Playtest playtest_of(const Solution& solution) const;

 private:
  DraftStage draft_stage_;
  mutable std::mutex mutex_;
  Status status_;
  Task<bool> task_;  // Last, so that it ends before what it writes to.
};

}  // namespace story
