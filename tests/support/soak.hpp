#pragma once

#include "story/history/run.hpp"

namespace story {

/// A building of a few storeys with every kind of thing strewn through it and wired at random. It need not be
/// winnable.
Level random_level(unsigned seed);

struct SoakResult {
  long ticks = 0;
  std::string fault;  // Empty if there was none.
};

/// Plays that seed's level at random as each of its selves, and then leaves the guards in peace. Looks for
/// numbers that are not finite, bodies inside or through walls, and guards who never finish an errand.
SoakResult soak(unsigned seed);

}  // namespace story
