// Draws puzzles so that each twist is as likely as the next. Otherwise those that are easiest to compose
// would be in most jobs.
#pragma once

#include <map>

#include "puzzle.hpp"

namespace story {

class PuzzlePool {
 public:
  PuzzlePool(const Recipe& recipe, Random& random);

  /// One with the same twist as the last, while there are any. Throws DoesNotFit now and then.
  Puzzle draw();
  /// The next may have any twist.
  void change_twist() { twist_.reset(); }
  /// From now on one catch is enough, which passes vetting more often. It also changes the twist.
  void make_easier();

 private:
  void refill();

  const Recipe& recipe_;
  Random& random_;
  int catches_;
  std::map<Twist, std::vector<Puzzle>> by_twist_;
  std::optional<Twist> twist_;
};

}  // namespace story
