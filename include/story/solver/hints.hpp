// Hints, made from a winning run.
#pragma once

#include "story/history/run.hpp"
#include "story/sim/abilities.hpp"

namespace story {

/// The first three give no step away: what is in the way, the thing that matters, and the level's own clue.
STORY_ENUM(HintAction, obstacle, key_thing, clue, link, cut, use, tackle, break_in, hold_up, shoot, toss,
           lose_pack, land_hard, be_seen, stay, leave);

/// One idea of a win, for a player who has asked for a hint.
struct Hint {
  HintAction action = HintAction::leave;
  std::size_t self = 0;
  Entity thing = Entity::none;
  Entity other = Entity::none;  // Where a link goes.
  Use use = Use::press;
  Tick tick;
  Entity obstacle = Entity::none;  // What this step gets out of the way.
  Vec2 place;
  std::vector<Vec2> way;  // The self's feet, since its last hint.

  bool trips_a_sensor() const { return action == HintAction::land_hard || action == HintAction::be_seen; }
  bool names_a_thing() const { return action <= HintAction::clue; }
};

/// The ideas of a won run: each earlier self's in turn, and then the played one's. The steps that deal with
/// an obstacle come after the weaker hints about it.
std::vector<Hint> hints_in(const Run& won);

/// The first hint, from `first` on, that the player has neither done nor got beyond, or else the count.
/// A clue stays until a later terminal, box or prize has been reached.
std::size_t next_hint(std::span<const Hint> hints, std::size_t first, const Site& site);

}  // namespace story
