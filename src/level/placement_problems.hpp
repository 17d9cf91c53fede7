#pragma once

#include "story/level/problems.hpp"

namespace story {

/// Warns of what is in mid-air, what is buried in a wall, and twins on one spot.
void add_placement_problems(const Level& level, Problems& problems);

}  // namespace story
