// Tries one move on a copy of the world.
#pragma once

#include "moves.hpp"

namespace story {

/// A state that a move led to.
struct Successor {
  Rollout rollout;
  Script steps;     // All that were taken, links and waits included.
  Events foreseen;  // What the pulses that delays are holding will do.
};

/// What came of trying a move on a copy of the world.
struct Attempt {
  std::vector<Successor> successors;
  std::set<Entity> sources;  // The devices that sent a pulse, or would have if they were wired to.
  std::set<Entity> touched;  // The devices that a guard laid hands on.
  std::vector<Vec2> trail;
  std::optional<std::size_t> mistimed_step;  // One that failed, or led into danger, but might not later.
};

Attempt attempt(const Rollout& from, const Move& move, const SearchLimits& limits);

}  // namespace story
