// All that could ever happen from a world, in a model that allows at least all that the rules do. Nothing in
// it is ever undone: a door that can open is open for good, guards never stop anyone, and time has no limit.
// What is impossible here is impossible in play.
#pragma once

#include "reach_grid.hpp"
#include "story/sim/world.hpp"

namespace story {

class Possibilities {
 public:
  /// Only those selves take part. The doors in `unlocked` are taken to be open.
  Possibilities(const Site& site, const ReachGrids& grids, std::vector<Entity> selves, bool may_link,
                std::set<Entity> unlocked = {});

  /// False if someone starts inside a wall, which the model does not cover.
  bool is_sound() const { return is_sound_; }
  /// Whether a self could use the thing, or stand in it if it is an exit.
  bool can_reach(Entity thing) const;
  /// Whether it could send a pulse, or pass one on.
  bool can_fire(Entity device) const { return fired_.contains(device); }
  bool can_unlock(int circuit) const;
  /// Whether the player could ever make it an end of a link.
  bool can_rewire(Entity device) const;
  const std::set<Entity>& open_doors() const { return open_; }

 private:
  using Region = ReachGrid::Region;

  void update(Entity device);
  float jump_height() const;
  Region spread(std::span<const Entity> people, std::optional<float> jump) const;
  std::optional<Region> spread_cargo() const;
  bool has_cargo() const;
  bool can_cargo_press(Entity plate) const;
  bool touches(const Region& region, Entity thing) const;
  bool enters(const Region& region, const Box& area) const;
  bool is_hidden(Vec2 from, Vec2 to, float vagueness) const;
  bool can_be_seen_by(Entity camera) const;
  bool can_be_heard_by(Entity microphone) const;
  bool can_change(Trait trait) const;
  bool can_be_set_off(Entity device) const;
  bool can_link(Entity from, Entity to) const;
  bool can_receive(Entity device) const;
  bool can_open(Entity door) const;

  Site site_;
  const ReachGrids& grids_;
  const ReachGrid& grid_;  // The one for people.
  std::vector<Entity> selves_;
  bool may_link_;
  bool is_sound_ = true;
  std::set<Entity> open_;
  std::set<Entity> received_;
  std::set<Entity> fired_;
  std::array<bool, circuit_count + 1> unlocked_{};
  Region of_selves_;
  Region of_guards_;
  std::optional<Region> of_cargo_;  // If it is known not to be everywhere.
};

}  // namespace story
