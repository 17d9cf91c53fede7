// Draws puzzles so that each twist is as likely as the next. Otherwise those that are easiest to compose
// would be in most jobs.
#pragma once

#include <map>

#include "puzzle_composer.hpp"

namespace story {

class PuzzlePool {
 public:
  PuzzlePool(const Recipe& recipe, Random& random) : recipe_(recipe), random_(random) {}

  /// One with the same twist as the last, while there are any. Throws DoesNotFit now and then.
  Puzzle draw();
  /// The next may have any twist.
  void change_twist() { twist_.reset(); }
  /// From now on they have any twist, and are of the sort that passes vetting most often.
  void make_easier();

 private:
  void refill();

  const Recipe& recipe_;
  Random& random_;
  bool is_easy_ = false;
  std::map<Twist, std::vector<Puzzle>> by_twist_;
  std::optional<Twist> twist_;
};

}  // namespace story
