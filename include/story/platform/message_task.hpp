// Long work that shares nothing with the game but messages. It runs on a thread, or in a browser in a web
// worker, which even a page that may have no threads can start.
#pragma once

#include <deque>
#include <functional>
#include <mutex>

#include "story/base/json.hpp"
#include "story/platform/task.hpp"

namespace story {

/// Destroying it cancels the work.
class MessageTask {
 public:
  using Post = std::function<void(const Json& message)>;
  /// It may read the game's data, but not the player's folder.
  using Work = void (*)(const Json& request, const Cancelled& cancelled, const Post& post);

  /// `on_start` is called on the thread, if there is one.
  MessageTask(Work work, const Json& request, std::function<void()> on_start = {});
  ~MessageTask();

  /// Passes on the messages that have come, in order, and never waits. Returns whether the work has ended.
  /// If it failed, this throws an InputError with the cause, each time.
  bool receive(const Post& take);

  /// The far side. It sends each message as text, and last how the work ended.
  static void run(Work work, const std::string& request, const Cancelled& cancelled,
                  const std::function<void(std::string)>& send);

 private:
  std::optional<std::string> next_text();

  std::optional<std::string> ending_;  // Empty, or why it failed.
  int web_worker_ = 0;
  std::mutex mutex_;
  std::deque<std::string> texts_;
  Task<bool> thread_;  // Last, so that it ends before what it writes to.
};

}  // namespace story
