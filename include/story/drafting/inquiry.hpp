#pragma once

#include <mutex>

#include "story/drafting/rehearsal.hpp"
#include "story/solver/shortcuts.hpp"

namespace story {

/// The solver at work on one state of a sheet, on other threads.
class Inquiry {
 public:
  enum class Question { solution, shortcuts };

  struct Status {
    std::string question;  // Empty once it has finished.
    Headway headway;
    std::vector<std::shared_ptr<const Finding>> findings;
  };

  /// The sheet must have no errors.
  Inquiry(const Sheet& sheet, const Catalogue& catalogue, Question question);

  /// Never waits.
  Status status() const;
  void stop() { task_.cancel(); }
  Playtest playtest_of(const Solution& solution) const;

 private:
  Mockup mockup_;
  mutable std::mutex mutex_;
  Status status_;
  Task<bool> task_;  // Last, so that it ends before what it writes to.
};

}  // namespace story
