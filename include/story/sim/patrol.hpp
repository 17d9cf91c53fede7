// The timing of a guard's patrol, if nothing is in his way.
#pragma once

#include "story/sim/world.hpp"

namespace story {

/// There and back, with both rests. The guard must have a patrol.
Tick round_of_patrol(const Thing& guard);
/// How far into his round he is, less the time that he has still to listen. Nothing if he is not patrolling.
std::optional<Tick> phase_of_patrol(const Site& site, Entity guard);

}  // namespace story
