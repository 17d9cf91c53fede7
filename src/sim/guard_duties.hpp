#pragma once

#include "systems.hpp"

namespace story {

/// Gives him a new duty, and makes him think again about the way.
inline void assign(Guard& guard, Duty duty, Tick when) {
  guard.duty = duty;
  guard.since = when;
  guard.has_leg = false;
  guard.detours = 0;
  guard.presses = 0;
}

}  // namespace story
