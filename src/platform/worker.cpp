#include "story/platform/worker.hpp"

#include <chrono>

#include "story/platform/host.hpp"

namespace story {

namespace {

/// The worker polls for jobs: waking a thread for each would cost the caller as much as twenty ticks.
constexpr std::chrono::milliseconds look_interval{50};

}  // namespace

Worker::Worker() {
  if (host::has_spare_threads) thread_ = std::thread([this] { work(); });
}

Worker::~Worker() {
  post([this] { closing_ = true; });
  drain();
  if (thread_.joinable()) thread_.join();
}

void Worker::post(std::function<void()> job) {
  if (!thread_.joinable()) return job();
  const std::scoped_lock lock{mutex_};
  jobs_.push_back(std::move(job));
}

void Worker::drain() {
  std::unique_lock lock{mutex_};
  if (!jobs_.empty()) changed_.notify_all();
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::work() {
  while (!closing_) {
    std::unique_lock lock{mutex_};
    if (!changed_.wait_for(lock, look_interval, [this] { return !jobs_.empty(); })) continue;
    const std::function<void()> job = std::move(jobs_.front());
    lock.unlock();
    job();
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace story
