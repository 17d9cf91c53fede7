#pragma once

#include "easel.hpp"

namespace story {

/// Shards, casings and papers, tumbling in Box2D worlds of their own that never touch the real one. What is
/// flying follows from the world, and each flight is recorded as it is simulated, so it can be shown at any
/// age and backwards.
class Debris {
 public:
  Debris();
  ~Debris();
  Debris(Debris&& other) noexcept;
  Debris& operator=(Debris&& other) noexcept;

  /// Always for the same stage.
  void draw(const Easel& easel);

 private:
  struct Outburst;
  class Tumble;

  static std::vector<Outburst> outbursts_in(const Easel& easel);

  std::map<std::tuple<int, Entity, Tick>, std::unique_ptr<Tumble>> tumbles_;
};

}  // namespace story
