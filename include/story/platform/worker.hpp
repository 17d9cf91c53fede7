// One thread that does jobs in the order they were posted. Destroying it finishes them first.
// In a browser each is done as it is posted, since the files are in memory and a tab closes without waiting.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace story {

class Worker {
 public:
  Worker();
  ~Worker();

  /// The job starts within a twentieth of a second. It must not throw.
  void post(std::function<void()> job);

  /// Waits until every job has been done.
  void drain();

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;  // The first is under way.
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace story
