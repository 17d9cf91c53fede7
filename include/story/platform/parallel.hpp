// A parallel loop.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <thread>
#include <vector>

#include "story/platform/host.hpp"

namespace story {

/// Calls `work(index)` for each index below `count`, on all cores, and returns the results in order.
template <class Work>
auto in_parallel(std::size_t count, Work work) {
  std::vector<decltype(work(count))> results(count);
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t index = next++; index < count; index = next++) results[index] = work(index);
  };
  std::vector<std::future<void>> helpers;
  const std::size_t cores = host::has_spare_threads ? std::thread::hardware_concurrency() : 1;
  while (helpers.size() + 1 < std::min(count, cores))
    helpers.push_back(std::async(std::launch::async, take_turns));
  take_turns();
  for (std::future<void>& helper : helpers) helper.get();
  return results;
}

/// The least index below `count` for which `test(index)` holds. It is the same on any number of cores.
template <class Test>
std::optional<std::size_t> find_in_parallel(std::size_t count, Test test) {
  std::atomic<std::size_t> least = count;
  in_parallel(count, [&](std::size_t index) {
    const bool holds = index < least && test(index);
    for (std::size_t seen = least; holds && index < seen && !least.compare_exchange_weak(seen, index);) {
    }
    return static_cast<char>(holds);
  });
  return least < count ? std::optional(least.load()) : std::nullopt;
}

}  // namespace story
