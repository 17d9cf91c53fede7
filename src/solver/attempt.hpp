#pragma once

#include "moves.hpp"

namespace story {

/// A state that a move led to.
struct Arrival {
  Flight flight;
  Script steps;     // All that were taken, links and waits included.
  Events foreseen;  // What the pulses that delays are holding will do.
};

/// What came of trying a move on a copy of the world.
struct Attempt {
  std::vector<Arrival> arrivals;
  std::set<Entity> sources;  // The devices that sent a pulse, or would have if they were wired to.
  std::set<Entity> touched;  // The devices that a guard laid hands on.
  std::vector<Vec2> trail;
};

Attempt attempt(const Flight& from, const Move& move, const Terms& terms);

}  // namespace story
