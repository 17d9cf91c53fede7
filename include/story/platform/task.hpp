// Work on another thread. Destroying it cancels the work, and waits for it to notice.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include "story/base/slices.hpp"

namespace story {

/// Set once nobody wants the result any more.
using Cancelled = std::atomic<bool>;

template <class Result>
class Task {
 public:
  Task() = default;
  /// Calls `work(const Cancelled&)`. Where no thread can be had, as on some web pages, `take` does.
  template <std::invocable<const Cancelled&> Work>
  explicit Task(Work work) : state_(std::make_unique<State>()) {
    state_->work = std::packaged_task<Result(const Cancelled&)>(std::move(work));
    state_->result = state_->work.get_future();
    try {
      state_->thread = std::thread(&State::run, state_.get());
    } catch (const std::system_error&) {
      // Not std::async, which in libc++ would now wait for ever.
    }
  }

  /// Calls `slice` until it returns something. Where there is no thread, `is_ready` makes a few of the calls.
  static Task in_slices(Slices<Result> slice) {
    const auto result = std::make_shared<std::optional<Result>>();
    const auto is_done = [result, shared = std::make_shared<decltype(slice)>(std::move(slice))] {
      return *result || (*result = (*shared)());
    };
    Task task{[=](const Cancelled& /*brief*/) {
      while (!is_done()) {
      }
      return std::move(**result);
    }};
    task.state_->next_slice = is_done;
    return task;
  }

  /// True from its start until its result is taken.
  explicit operator bool() const { return state_ != nullptr; }
  bool is_ready() const {
    if (!state_) return false;
    if (!state_->thread.joinable()) return !state_->next_slice || state_->finishes_in_a_few_slices();
    return state_->result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  void cancel() { state_->cancelled = true; }
  /// Waits for it.
  Result take() {
    const std::unique_ptr<State> state = std::move(state_);
    if (!state->thread.joinable()) state->run();
    return state->result.get();
  }

 private:
  struct State {
    Cancelled cancelled = false;
    std::packaged_task<Result(const Cancelled&)> work;
    std::future<Result> result;
    std::function<bool()> next_slice;  // Returns whether that was the last.
    std::thread thread;

    bool finishes_in_a_few_slices() const {
      const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(3);
      while (!next_slice()) {
        if (std::chrono::steady_clock::now() > end) return false;
      }
      return true;
    }
    void run() { work(cancelled); }
    ~State() {
      cancelled = true;
      if (thread.joinable()) thread.join();
    }
  };

  std::unique_ptr<State> state_;
};

/// Keeps the answer to a changing question up to date on another thread, one question at a time.
template <class Question, class Answer>
class LatestAnswer {
 public:
  /// Never waits. Returns the newest answer, which may be to an earlier question, or null. If this one is
  /// due, `begin()` is called for the work that answers it.
  template <class Begin>
  const Answer* ask(const Question& question, Begin begin) {
    if (under_way_.is_ready()) newest_ = under_way_.take();
    if (!asked_) newest_.reset();
    if (!under_way_ && asked_ != question) {
      asked_ = question;
      under_way_ = Task<Answer>(begin());
    }
    return newest_ ? &*newest_ : nullptr;
  }
  /// No answer from before is given again.
  void forget() {
    asked_.reset();
    if (under_way_) under_way_.cancel();
  }

 private:
  std::optional<Question> asked_;
  Task<Answer> under_way_;
  std::optional<Answer> newest_;
};

}  // namespace story
