// All that could ever happen from a world, in a model that allows at least all that the rules do. Almost
// nothing in it is ever undone: a door that can open is open for good, guards never stop anyone, and time has
// no limit. What is impossible here is impossible in play.
#pragma once

#include "possible_places.hpp"

namespace story {

class Possibilities {
 public:
  /// Only those selves take part. The doors in `unlocked` are taken to be open.
  Possibilities(const Site& site, const ReachGrids& grids, std::span<const Entity> selves, bool may_link,
                const std::set<Entity>& unlocked = {});

  /// False if someone starts inside a wall, which the model does not cover.
  bool is_sound() const { return is_sound_; }
  const PossiblePlaces& places() const { return *places_; }
  /// Whether a self could use the thing, or win by standing in it. A prize and an exit need a pack.
  bool can_reach(Entity thing) const;
  /// Whether the player could ever make it an end of a link.
  bool can_rewire(Entity device) const;
  bool can_pass(Entity door) const { return changes_.passable.contains(door); }
  /// The plate that a lone self would have to stay on, far away, to keep the door open. None if there is no
  /// such.
  Entity plate_holding(Entity door) const;

 private:
  void settle_plates();
  void receive(Entity device);
  void update(Entity device);
  bool can_unlock(int circuit) const;
  bool has_cargo() const;
  bool can_be_heard_by(Entity microphone) const;
  bool can_be_weighed_on(Entity plate) const;
  bool can_light_change_on(Entity cell) const;
  bool can_change(Trait trait) const;
  bool can_be_set_off(Entity device) const;
  bool can_link(Entity from, Entity to) const;
  bool can_receive(Entity device) const;
  bool can_open_by_hand(Entity door) const;
  bool always_shuts(Entity door) const;

  Site site_;
  std::span<const Entity> selves_;
  bool may_link_;
  bool is_sound_ = true;
  PossibleChanges changes_;
  std::set<Entity> fired_;  // They could send a pulse down a new link.
  std::array<bool, circuit_count + 1> unlocked_{};
  std::unique_ptr<const PossiblePlaces> places_;
};

}  // namespace story
