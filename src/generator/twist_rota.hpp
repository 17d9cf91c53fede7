// Left to chance, most jobs would have whichever twist is easiest to build. So seeds take them in turn.
#pragma once

#include "puzzle.hpp"

namespace story {

class TwistRota {
 public:
  explicit TwistRota(const Recipe& recipe);

  /// Whether it has the twist whose turn it is, and no other but the next. A turn ends after enough puzzles,
  /// and once each twist has had one, any puzzle will do.
  bool admits(const Puzzle& puzzle);
  /// A puzzle was built in vain, which shortens the turn.
  void note_failure();

 private:
  std::vector<Twist> order_;  // All that the recipe allows, with its seed's first.
  std::size_t effort_ = 0;    // In puzzles.
};

}  // namespace story
