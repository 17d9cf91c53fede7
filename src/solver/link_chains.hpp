// Where the links that stand in a world lead.
#pragma once

#include <set>

#include "story/sim/world.hpp"

namespace story {

/// The device and all that its links lead on to.
std::set<Entity> chain_of(const World& world, Entity device);
bool is_in_a_loop(const World& world, Entity device);
bool has_a_running_loop(const World& world);

}  // namespace story
