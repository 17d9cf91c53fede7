#include "puzzle_pool.hpp"

#include <functional>
#include <utility>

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

/// The parts that need timing or have one chance. Each adds about a second to the making of a job.
int risks_in(const Puzzle& puzzle) {
  int risks = 0;
  for (const Obstacle& obstacle : puzzle) {
    risks += obstacle.needs_late_pulse() || obstacle.chain.logic ? 1 : 0;
    for (const Relay& relay : obstacle.chain.relays)
      risks += relay.needs_a_walk() || relay.is_physical() ? 1 : 0;
  }
  return risks;
}

/// Keeps those that score so much or, if none does, the most.
void keep_best(std::vector<Puzzle>& puzzles, int enough, const std::function<int(const Puzzle&)>& score) {
  if (puzzles.empty()) return;
  enough = std::min(enough, score(std::ranges::max(puzzles, {}, score)));
  std::erase_if(puzzles, [&](const Puzzle& puzzle) { return score(puzzle) < enough; });
}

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

void PuzzlePool::make_easier() {
  if (!std::exchange(is_easy_, true)) by_twist_.clear();
  change_twist();
}

void PuzzlePool::refill() {
  std::vector<Puzzle> puzzles;
  for (int tries = 0; tries < tries_in_a_refill; ++tries)
    if_it_fits([&] { puzzles.push_back(compose_puzzle(recipe_, random_)); });
  // A catch for every two causes that are not selves.
  const int catches = (recipe_.depth - recipe_.selves + 2) / 2;
  keep_best(puzzles, std::min(catches, is_easy_ ? 1 : 2), catches_in);
  keep_best(puzzles, is_easy_ ? -1 : -3, [](const Puzzle& puzzle) { return -risks_in(puzzle); });
  for (const Puzzle& puzzle : puzzles) {
    for (const Twist& twist : twists_in(puzzle)) by_twist_[twist].push_back(puzzle);
  }
}

}  // namespace story
