// What the win does not need: side rooms, a patrol, and devices that look as if they might help.
#pragma once

#include "chains.hpp"

namespace story {

/// Afterwards every room has a lamp. A decoy follows the rules as any device does, and only leads nowhere.
void add_decoys(BuildingLayout& layout, const Recipe& recipe, const Puzzle& puzzle, const Route& route,
                const Chains& chains);

}  // namespace story
