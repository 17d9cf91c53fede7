// Everywhere that selves, guards, crates and packs could get to, given all that could change in the building.
// It errs only towards more.
#pragma once

#include "reach_grid.hpp"
#include "story/sim/world.hpp"

namespace story {

struct PossibleChanges {
  std::set<Entity> open;      // Doors that could be open at all,
  std::set<Entity> passable;  // and those of them that could be open with a self at them.
  std::set<Entity> pulsed;

  friend bool operator==(const PossibleChanges&, const PossibleChanges&) = default;
};

class PossiblePlaces {
 public:
  /// Only those selves take part.
  PossiblePlaces(const Site& site, const ReachGrids& grids, std::span<const Entity> selves,
                 PossibleChanges changes);

  const PossibleChanges& changes() const { return changes_; }

  /// Whether a self could use the thing, or stand in it if it is an exit.
  bool can_reach(Entity thing) const { return reaches(of_selves_, thing); }
  bool can_reach_with_pack(Entity thing) const { return reaches(of_laden_, thing); }
  bool can_guard_reach(Entity thing) const { return touches(of_guards_, thing); }
  /// Only one who has lost his light would.
  bool can_guard_press(Entity thing) const { return touches(of_guards_in_the_dark_, thing); }
  bool can_self_enter(const Box& area) const { return enters(of_selves_, area); }
  bool can_guard_enter(const Box& area) const;
  /// Crates, and packs that are not still.
  bool can_cargo_enter(const Box& area) const;
  /// Whether it is a loose pack that stays where it is until a self takes it.
  bool is_still(Entity pack) const;
  /// Light is taken for granted.
  bool can_be_seen_by(Entity camera) const;

 private:
  using Region = ReachGrid::Region;

  float jump_height(std::size_t crates) const;
  bool rests(Entity body) const;
  Region spread(std::vector<Vec2> starts, std::span<const Entity> people, const std::set<Entity>& open,
                std::optional<float> jump, std::span<const Box> no_rising = {}) const;
  void spread_selves();
  void spread_laden();
  bool spread_pack(Vec2 from, std::vector<Vec2>& starts) const;
  void spread_cargo();
  void spread_guards();
  void spread_guards_in_the_dark(std::optional<float> jump);
  bool may_be_loud() const;
  bool may_leave_his_beat(Entity guard, const Box& beat) const;
  bool reaches(const Region& region, Entity thing) const;
  bool touches(const Region& region, Entity thing) const;
  bool enters(const Region& region, const Box& area) const;
  bool is_hidden(const Box& box, Vec2 to) const;

  Site site_;
  const ReachGrids& grids_;
  const ReachGrid& grid_;  // The one for people.
  std::span<const Entity> selves_;
  PossibleChanges changes_;
  Region of_selves_;
  Region of_laden_;
  Region of_guards_;  // Those that something could send on an errand, or move.
  Region of_guards_in_the_dark_;
  std::vector<Box> beats_;          // Where the others stay.
  std::optional<Region> of_cargo_;  // If it is known not to be everywhere.
  bool can_crates_rise_ = false;
};

}  // namespace story
