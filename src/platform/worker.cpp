#include "story/platform/worker.hpp"

namespace story {

Worker::Worker() : thread_([this] { work(); }) {}

Worker::~Worker() {
  post([this] { closing_ = true; });
  thread_.join();
}

void Worker::post(std::function<void()> job) {
  {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back(std::move(job));
  }
  changed_.notify_all();
}

void Worker::drain() {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::work() {
  while (!closing_) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return !jobs_.empty(); });
    const std::function<void()> job = std::move(jobs_.front());
    lock.unlock();
    job();
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace story
