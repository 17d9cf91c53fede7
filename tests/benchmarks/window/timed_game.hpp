#pragma once

#include <chrono>

#include <benchmark/benchmark.h>

#include "support/files.hpp"
#include "support/puppet/puppet.hpp"

namespace story {

/// The real window and its sound, at 60 frames a second of real time, with each frame timed from its input to
/// its present. It needs a display.
class TimedGame {
 public:
  /// The height is that of a 16:9 window. `prepare` may write into the player's folder.
  TimedGame(Opening opening, const std::function<Path(const TempFolder&)>& prepare, int height = 720);

  Puppet* operator->() { return &puppet_; }

  /// Only the frames that `play` draws are counted.
  void time(const std::function<void()>& play);
  /// The median, the 99th percentile and the worst, each against two full-screen copies.
  void report(benchmark::State& state) const;

 private:
  using Clock = std::chrono::steady_clock;

  void end_frame();
  void time_two_copies();

  TempFolder home_;
  Puppet puppet_;
  Image picture_;
  Clock::time_point began_ = Clock::now();
  bool is_timing_ = false;
  std::vector<double> frames_;
  std::vector<double> copies_;
};

}  // namespace story
