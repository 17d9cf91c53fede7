// Draws a puzzle at random.
#pragma once

#include "puzzle.hpp"
#include "random.hpp"

namespace story {

/// It has exactly the recipe's depth, and a twist. Throws DoesNotFit now and then.
Puzzle compose_puzzle(const Recipe& recipe, Random& random);

}  // namespace story
