#pragma once

#include "systems.hpp"

namespace story {

/// Whether he is on his feet, and so can see, hear and walk.
inline bool is_up(const Guard& guard) {
  return guard.condition == Condition::awake && guard.duty != Duty::getting_up;
}

inline void assign(Guard& guard, Duty duty, Tick when) {
  guard.duty = duty;
  guard.since = when;
}

/// The nearest switch that he can walk to, or none.
Entity nearest_switch(const Site& site, Entity guard);

}  // namespace story
