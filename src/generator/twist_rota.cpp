#include "twist_rota.hpp"

namespace story {
namespace {

// In puzzles.
constexpr std::size_t sample_size = 3000;
constexpr std::size_t length_of_a_turn = 1000;
constexpr std::size_t cost_of_a_failure = 400;

}  // namespace

TwistRota::TwistRota(const Recipe& recipe) {
  std::set<Twist> possible;
  Random random{0};
  for (std::size_t drawn = 0; drawn < sample_size; ++drawn)
    if_it_fits([&] { possible.merge(twists_in(compose_puzzle(recipe, random))); });
  if (possible.empty()) return;
  order_ = Random{recipe.seed / possible.size()}.shuffled(std::vector(possible.begin(), possible.end()));
  std::ranges::rotate(order_, order_.begin() + static_cast<std::ptrdiff_t>(recipe.seed % order_.size()));
}

bool TwistRota::admits(const Puzzle& puzzle) {
  const std::size_t turn = effort_++ / length_of_a_turn;
  if (turn >= order_.size()) return true;
  const std::set<Twist> twists = twists_in(puzzle);
  return twists == std::set{order_[turn]} ||
         twists == std::set{order_[turn], order_[(turn + 1) % order_.size()]};
}

void TwistRota::note_failure() { effort_ += cost_of_a_failure; }

}  // namespace story
