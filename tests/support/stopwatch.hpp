#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

/// For benchmarks. No test is timed.
namespace story {

inline double seconds_taken_by(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> values, std::size_t per_cent) {
  std::ranges::sort(values);
  return values.at(values.size() * per_cent / 100);
}

inline double median(std::vector<double> values) { return percentile(std::move(values), 50); }

}  // namespace story
