#pragma once

#include "story/level/level.hpp"

namespace story {

/// A tower with a lock on each storey, and a plan that wins it. No door opens until a link is made.
struct Puzzle {
  Level level;
  std::string plan;
  int links = 0;  // In the plan: one to three.
};

Puzzle make_puzzle(unsigned seed);

}  // namespace story
