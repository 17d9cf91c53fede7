#include "puzzle_pool.hpp"

namespace story {
namespace {

constexpr int tries_in_a_refill = 4000;

}  // namespace

Puzzle PuzzlePool::draw() {
  if (by_twist_.empty()) refill();
  if (!twist_ || !by_twist_.contains(*twist_))
    twist_ =
        std::next(by_twist_.begin(), static_cast<std::ptrdiff_t>(random_.below(by_twist_.size())))->first;
  std::vector<Puzzle>& puzzles = by_twist_.at(*twist_);
  Puzzle puzzle = std::move(puzzles.back());
  puzzles.pop_back();
  if (puzzles.empty()) by_twist_.erase(*twist_);
  return puzzle;
}

void PuzzlePool::refill() {
  for (int tries = 0; tries < tries_in_a_refill; ++tries) {
    if_it_fits([&] {
      const Puzzle puzzle = compose_puzzle(recipe_, random_);
      for (const Twist& twist : twists_in(puzzle)) by_twist_[twist].push_back(puzzle);
    });
  }
}

}  // namespace story
