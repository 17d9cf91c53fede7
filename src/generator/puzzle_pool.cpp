#include "puzzle_pool.hpp"

namespace story {
namespace {

constexpr int tries_in_a_refill = 4000;

/// The twists that make the obvious links fail. The rest are seen at a glance.
int catches_in(const Puzzle& puzzle) {
  return static_cast<int>(std::ranges::count_if(twists_in(puzzle), [](const Twist& twist) {
    return std::holds_alternative<Catch>(twist) || std::holds_alternative<Snag>(twist) ||
           twist == Twist(RelayType::push) || twist == Twist(RelayType::crash);
  }));
}

/// One for every two causes that are not selves, up to two.
int catches_wanted_by(const Recipe& recipe) { return std::min((recipe.depth - recipe.selves + 2) / 2, 2); }

}  // namespace

PuzzlePool::PuzzlePool(const Recipe& recipe, Random& random)
    : recipe_(recipe), random_(random), catches_(catches_wanted_by(recipe)) {}

void PuzzlePool::make_easier() {
  if (catches_ > 1) {
    catches_ = 1;
    by_twist_.clear();
  }
  change_twist();
}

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
  std::vector<Puzzle> puzzles;
  for (int tries = 0; tries < tries_in_a_refill; ++tries)
    if_it_fits([&] { puzzles.push_back(compose_puzzle(recipe_, random_)); });
  // Few ingredients may not be enough for as many as are wanted.
  int enough = 0;
  for (const Puzzle& puzzle : puzzles) enough = std::max(enough, catches_in(puzzle));
  enough = std::min(enough, catches_);
  for (const Puzzle& puzzle : puzzles) {
    if (catches_in(puzzle) < enough) continue;
    for (const Twist& twist : twists_in(puzzle)) by_twist_[twist].push_back(puzzle);
  }
}

}  // namespace story
