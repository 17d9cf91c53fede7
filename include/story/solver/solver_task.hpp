// The solver at work in the background.
#pragma once

#include "story/platform/message_task.hpp"
#include "story/solver/shortcuts.hpp"

namespace story {

class SolverTask {
 public:
  enum class Question { solution, shortcuts };

  struct Status {
    std::string question;  // Empty once it has finished.
    SearchProgress progress;
    std::vector<std::shared_ptr<const Finding>> findings;
  };

  /// The run must be new.
  SolverTask(const Run& start, Question question);

  /// Brings the status up to date, and never waits. Once it has finished, there is at least one finding.
  const Status& poll();
  const Status& status() const { return status_; }
  void stop();

 private:
  void take(const Json& message);
  void end_with(std::string words);

  std::shared_ptr<const Stage> stage_;
  Status status_{.question = "Starting"};
  std::optional<MessageTask> task_;
};

}  // namespace story
