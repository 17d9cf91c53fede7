#include "puzzle.hpp"

namespace story {

int least_rooms_for(const Puzzle& puzzle) {
  int rooms = 0;
  for (const Obstacle& obstacle : puzzle) {
    rooms += obstacle.partner == Partner::none && !obstacle.has_lookout() ? 1 : 2;
    for (const Relay& relay : obstacle.chain.relays) rooms += relay.rooms();
    for (const Relay& relay : obstacle.partners_release.relays) rooms += relay.rooms();
  }
  return std::max(rooms, 4);
}

std::set<Twist> twists_in(std::span<const Obstacle> obstacles) {
  std::set<Twist> twists;
  for (const Obstacle& obstacle : obstacles) {
    // A partner who times the pulse is the answer to its catch, and not a second twist.
    if (obstacle.partner != Partner::none && obstacle.partner != Partner::is_inside) {
      twists.insert(obstacle.partner);
    } else if (obstacle.catch_ != Catch::none) {
      twists.insert(obstacle.catch_);
    }
    if (obstacle.is_way_out) twists.insert(Escape::needed);
    for (const Relay& relay : obstacle.chain.relays) {
      if (relay.snag != Snag::none) twists.insert(relay.snag);
      if (relay.type == RelayType::sight || relay.is_physical()) twists.insert(relay.type);
    }
  }
  return twists;
}

int most_causes_in(const Recipe& recipe) {
  std::vector<Relay> unlike;
  for (const Relay& relay : relays_in(recipe)) {
    const auto clashes = [&](const Relay& other) {
      return relay.is_like(other) || (relay.must_come_first() && other.must_come_first());
    };
    if (!relay.is_physical() && std::ranges::none_of(unlike, clashes)) unlike.push_back(relay);
  }
  const bool can_delay = !allowed_kinds(recipe, Response::delay).empty() &&
                         std::ranges::any_of(allowed_kinds(recipe, Emission::passage),
                                             [](Kind kind) { return Obstacle{kind}.is_timed(); });
  // With partners, there may be no obstacle left for a delay.
  return static_cast<int>(unlike.size()) + (can_delay && recipe.selves == 1 ? 1 : 0);
}

}  // namespace story
