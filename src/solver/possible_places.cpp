#include "possible_places.hpp"

#include <iterator>
#include <utility>

#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// How far a place may be from the middle of its cell, each way.
constexpr float cell_margin = ReachGrid::cell / 2 + 0.01F;

Box cell_around(Vec2 middle) { return Box::around(middle, {}).grown(cell_margin); }

/// The places at which a person overlaps the area.
Box feet_in(const Box& area) {
  const Vec2 person = info(Kind::self).footprint;
  return {area.low - Vec2{person.x / 2, person.y}, area.high + Vec2{person.x / 2, 0}};
}

std::size_t loose_packs_in(const Site& site) {
  return static_cast<std::size_t>(std::ranges::count_if(site.stage.all(Physics::pack),
                                                        [&](Entity pack) { return site.is_present(pack); }));
}

/// The places so deep in the field that a self with a pack cannot be rising. It flies a tick's length into a
/// field, and a tackle then puts it where the guard is. It cannot fly in through a wall.
Box core_of_field(const ReachGrid& grid, const std::set<Entity>& open, const Box& field) {
  constexpr float overshoot = 0.5F;
  const Vec2 margin = info(Kind::self).footprint + Vec2{overshoot, overshoot};
  const Box feet = feet_in(field);
  const Box core{{feet.low.x, feet.low.y + margin.y}, {feet.high.x, feet.high.y - overshoot}};
  const auto margin_at = [&](float x) {
    return grid.any_free({{x, feet.low.y}, {x, core.high.y}}, open) ? margin.x : 0;
  };
  return {core.low + Vec2{margin_at(feet.low.x), 0}, core.high - Vec2{margin_at(feet.high.x), 0}};
}

Box beat_of(const Site& site, Entity guard) {
  const Thing& thing = site.stage.thing(guard);
  const Vec2 ends = to_vec(thing.patrol.value_or(Pair{thing.at[0], thing.at[0]}));
  const Box post = site.stage.box(guard);
  return post.moved({ends.x - post.centre().x, 0})
      .joined(post.moved({ends.y - post.centre().x, 0}))
      .grown({tuning::post_radius, 0});
}

}  // namespace

PossiblePlaces::PossiblePlaces(const Site& site, const ReachGrids& grids, std::span<const Entity> selves,
                               PossibleChanges changes)
    : site_(site), grids_(grids), grid_(grids.people), selves_(selves), changes_(std::move(changes)) {
  spread_selves();
  spread_cargo();
  spread_guards();
}

/// Each body that a self could stand on gives its height, and one more jump, since it may be in the air at
/// the time.
float PossiblePlaces::jump_height(std::size_t crates) const {
  const Stage& stage = site_.stage;
  const auto lacks_pack = [&](Entity self) { return !site_.world.selves[self].has_pack(); };
  const bool may_go_light = !stage.all(Kind::hook).empty() || std::ranges::any_of(selves_, lacks_pack);
  const float own_pounce = tuning::pounce_height_unladen + site_.world.amount(Gear::pounce_strength);
  const auto pounce = static_cast<float>(stage.level().pounce.value_or(own_pounce));
  const float jump = std::max(pounce, may_go_light ? tuning::hop_height_unladen : tuning::hop_height);
  const std::size_t supports = selves_.size() - 1 + crates + loose_packs_in(site_) +
                               (may_go_light ? stage.selves().size() : 0) +
                               (pounce > 0 ? stage.guards().size() : 0);
  return jump + static_cast<float>(supports) * (jump + info(Kind::self).footprint.y);
}

/// Whoever gets to one landing gets to all of its shaft.
PossiblePlaces::Region PossiblePlaces::spread(std::vector<Vec2> starts, std::span<const Entity> people,
                                              const std::set<Entity>& open, std::optional<float> jump,
                                              std::span<const Box> no_rising) const {
  const Stage& stage = site_.stage;
  std::set<Entity> landings;
  const auto ride = [&](Entity landing) {
    for (const Entity stop : stage.shaft_of(landing)) {
      if (landings.insert(stop).second) starts.push_back(stage.box(stop).feet());
    }
  };
  for (const Entity person : people) {
    const Body& body = site_.world.bodies[person];
    body.passage == Entity::none ? starts.push_back(body.at) : ride(body.passage);
  }
  for (;;) {
    Region region = grid_.flood(starts, open, jump, no_rising);
    const std::size_t before = starts.size();
    for (const Usable way : {Usable::stairs, Usable::lift}) {
      for (const Entity landing : stage.all(way)) {
        if (!landings.contains(landing) && touches(region, landing)) ride(landing);
      }
    }
    if (starts.size() == before) return region;
  }
}

/// A crate is a step only once something could move one, or get to one.
void PossiblePlaces::spread_selves() {
  const Stage& stage = site_.stage;
  const std::span<const Entity> crates = stage.all(Physics::block);
  of_selves_ = spread({}, selves_, changes_.passable, jump_height(0));
  const bool may_be_backed_into = site_.world.has(Gear::pistol) && !stage.guards().empty();
  const auto may_be_moved = [&](Entity crate) {
    return !rests(crate) || may_be_backed_into || can_self_enter(site_.box(crate).grown({0.7F, 0.1F}));
  };
  if (std::ranges::any_of(crates, may_be_moved))
    of_selves_ = spread({}, selves_, changes_.passable, jump_height(crates.size()));
  of_laden_ = of_selves_;
  if (selves_.size() == 1 && crates.empty()) spread_laden();
}

/// A self that is alone, with nothing to stand on, is followed with its pack as well as without.
void PossiblePlaces::spread_laden() {
  const Stage& stage = site_.stage;
  std::vector<Box> fields;
  for (const Entity magnet : stage.all(Emission::pull)) {
    if (site_.world.devices[magnet].on && !changes_.pulsed.contains(magnet))
      fields.push_back(core_of_field(grid_, changes_.passable, stage.zone(magnet)));
  }
  const bool has_pack = site_.world.selves[selves_.front()].has_pack();
  if (has_pack && fields.empty()) return;
  std::vector<Vec2> starts;
  for (const Entity pack : stage.all(Physics::pack)) {
    if (site_.is_present(pack) && !spread_pack(site_.world.bodies[pack].at, starts)) return;
  }
  Region laden;
  std::set<Entity> hooks;
  for (std::size_t known = 1; std::exchange(known, hooks.size()) != hooks.size();) {
    laden = spread(starts, selves_.first(has_pack ? 1 : 0), changes_.passable, jump_height(0), fields);
    for (const Entity hook : stage.all(Kind::hook)) {
      const bool is_new =
          enters(laden, stage.box(hook).grown(tuning::hook_reach)) && hooks.insert(hook).second;
      if (is_new && !spread_pack(stage.box(hook).feet(), starts)) return;
    }
  }
  of_laden_ = std::move(laden);
  if (has_pack && hooks.empty()) of_selves_ = of_laden_;
}

/// Adds the places from which a pack that falls from about there could be taken. False if a door might shove
/// it aside.
bool PossiblePlaces::spread_pack(Vec2 from, std::vector<Vec2>& starts) const {
  const Box fall = Box::between(from, {from.x, 0}).grown(1);
  grid_.any_in(of_selves_, feet_in(fall.grown(tuning::reach)), [&](Vec2 feet) {
    starts.push_back(feet);
    return false;
  });
  return !site_.stage.any_zone(Physics::door, fall, [&](Entity door) {
    return !is_slab(site_.stage.kind(door)) && changes_.open.contains(door);
  });
}

/// On a floor that cannot open, and clear of any door.
bool PossiblePlaces::rests(Entity body) const {
  const Stage& stage = site_.stage;
  const Box box = site_.box(body);
  const auto is_wall = [](const Solid& solid) { return solid.material < Material::glass; };
  return site_.world.bodies[body].velocity == Vec2{} && stage.any_solid(face_of(box, Side::down), is_wall) &&
         !stage.any_zone(Physics::door, box, [](Entity /*door*/) { return true; });
}

bool PossiblePlaces::is_still(Entity pack) const {
  const Stage& stage = site_.stage;
  return site_.is_present(pack) && stage.all(Physics::block).empty() && stage.all(Kind::hook).empty() &&
         rests(pack);
}

/// Cargo goes wherever it fits. Only a lone crate that can never fall, and so never be struck from below, is
/// known to keep to its level.
void PossiblePlaces::spread_cargo() {
  const Stage& stage = site_.stage;
  const std::span<const Entity> crates = stage.all(Physics::block);
  can_crates_rise_ = !crates.empty();
  if (!grids_.cargo) return;
  const ReachGrid& grid = *grids_.cargo;
  std::vector<Entity> bodies(crates.begin(), crates.end());
  std::ranges::copy_if(stage.all(Physics::pack), std::back_inserter(bodies),
                       [&](Entity pack) { return site_.is_present(pack) && !is_still(pack); });
  const bool may_be_dropped = !stage.all(Kind::hook).empty();
  if (may_be_dropped) bodies.insert(bodies.end(), selves_.begin(), selves_.end());

  std::vector<Vec2> starts;
  for (const Entity entity : bodies) {
    const Body& body = site_.world.bodies[entity];
    if (body.passage != Entity::none || !grid.is_free(body.at, changes_.open)) return;
    starts.push_back(body.at);
  }
  for (const Usable way : {Usable::stairs, Usable::lift}) {
    for (const Entity landing : stage.all(way)) {
      if (may_be_dropped && touches(of_selves_, landing)) starts.push_back(stage.box(landing).feet());
    }
  }
  if (bodies.size() == 1 && crates.size() == 1 && site_.world.bodies[crates.front()].velocity.y == 0) {
    of_cargo_ = grid.flood(starts, changes_.open, std::nullopt);
    const float lower = starts.front().y - 2 * ReachGrid::cell;
    can_crates_rise_ = lower > 0 && grid.any_in(*of_cargo_, {{}, {stage.extent().high.x, lower}},
                                                [](Vec2 /*feet*/) { return true; });
    const auto may_shove_it_up = [&](Entity door) {
      return is_slab(stage.kind(door)) && changes_.open.contains(door) && can_cargo_enter(stage.box(door));
    };
    can_crates_rise_ = can_crates_rise_ || std::ranges::any_of(stage.all(Physics::door), may_shove_it_up);
    if (!can_crates_rise_) return;
  }
  of_cargo_ = grid.flood(starts, changes_.open, INFINITY);
}

bool PossiblePlaces::can_cargo_enter(const Box& area) const {
  if (!of_cargo_ || !grids_.cargo) return grids_.cargo.has_value();
  const Vec2 crate = info(Kind::crate).footprint;
  return grids_.cargo->any_in(*of_cargo_, {area.low - crate, area.high + crate / 2},
                              [](Vec2 /*feet*/) { return true; });
}

bool PossiblePlaces::may_be_loud() const {
  const Stage& stage = site_.stage;
  const auto may_break = [&](Entity pane) {
    return !site_.world.panes[pane].broken && can_self_enter(stage.box(pane).grown(1));
  };
  const auto may_be_kicked = [&](Entity door) {
    return site_.world.has(Gear::boots) && !stage.thing(door).fixed && can_reach(door);
  };
  const auto may_sound = [&](Entity device) {
    return changes_.pulsed.contains(device) || site_.world.devices[device].on;
  };
  // A guard's shot is loud, but a lone self does not outlive it.
  return selves_.size() > 1 || site_.world.has(Gear::pistol) ||
         std::ranges::any_of(stage.all(Usable::handle), may_be_kicked) ||
         std::ranges::any_of(stage.all(Physics::glass), may_break) ||
         std::ranges::any_of(stage.all(Emission::siren), may_sound) ||
         std::ranges::any_of(stage.all(Emission::bullet), may_sound);
}

bool PossiblePlaces::may_leave_his_beat(Entity guard, const Box& beat) const {
  const Stage& stage = site_.stage;
  const Guard& state = site_.world.guards[guard];
  const Box near = beat.grown({0.6F, 0});
  const auto is_floor = [&](const Solid& solid) {
    return solid.material < Material::glass && solid.box.low.x <= beat.low.x &&
           solid.box.high.x >= beat.high.x;
  };
  const bool is_on_it = state.condition == Condition::awake && state.duty == Duty::watching &&
                        !state.lost_light && site_.is_present(guard) &&
                        beat.grown(hair).contains(site_.box(guard).low) &&
                        beat.grown(hair).contains(site_.box(guard).high) &&
                        stage.any_solid(face_of(beat, Side::down), is_floor);
  return !is_on_it || can_self_enter(near) || can_cargo_enter(near) ||
         stage.any_zone(Physics::door, near.grown({0, 0.5F}),
                        [&](Entity door) { return changes_.open.contains(door); }) ||
         stage.any_zone(Emission::light, near, [&](Entity lamp) {
           return changes_.pulsed.contains(lamp) && !is_hidden(near, bulb_of(stage, lamp));
         });
}

void PossiblePlaces::spread_guards() {
  const bool is_loud = may_be_loud();
  std::vector<Entity> free;
  for (const Entity guard : site_.stage.guards()) {
    const Box beat = beat_of(site_, guard);
    is_loud || may_leave_his_beat(guard, beat) ? free.push_back(guard) : beats_.push_back(beat);
  }
  // Only a crate can lift a guard.
  const std::optional<float> jump = can_crates_rise_ ? std::optional(INFINITY) : std::nullopt;
  of_guards_ = spread({}, free, changes_.open, jump);
  spread_guards_in_the_dark(jump);
}

void PossiblePlaces::spread_guards_in_the_dark(std::optional<float> jump) {
  const Stage& stage = site_.stage;
  std::vector<Vec2> starts;
  for (const Entity lamp : stage.all(Emission::light)) {
    if (!changes_.pulsed.contains(lamp)) continue;
    grid_.any_in(of_guards_, feet_in(stage.zone(lamp)), [&](Vec2 feet) {
      const Box guard = Box::standing(feet, info(Kind::guard).footprint).grown(cell_margin);
      // Only the line up his middle counts for light, and the rest of his box may be in a wall.
      const Box middle = guard.grown({-info(Kind::guard).footprint.x / 2, 0});
      if (!is_hidden(middle, bulb_of(stage, lamp))) starts.push_back(feet);
      return false;
    });
  }
  std::vector<Entity> already;
  std::ranges::copy_if(stage.guards(), std::back_inserter(already), [&](Entity guard) {
    const Guard& state = site_.world.guards[guard];
    return state.lost_light || state.wants_switch || state.duty != Duty::watching;
  });
  of_guards_in_the_dark_ = spread(std::move(starts), already, changes_.open, jump);
}

bool PossiblePlaces::can_guard_enter(const Box& area) const {
  return enters(of_guards_, area) ||
         std::ranges::any_of(beats_, [&](const Box& beat) { return beat.grown(hair).overlaps(area); });
}

/// Whether one wall, or one door that never opens, hides all of the box from the point. Its shadow is convex,
/// so the corners decide.
bool PossiblePlaces::is_hidden(const Box& box, Vec2 to) const {
  const std::array corners{box.low, box.high, Vec2{box.low.x, box.high.y}, Vec2{box.high.x, box.low.y}};
  return site_.stage.any_solid(Box::between(box.centre(), to).grown(hair), [&](const Solid& solid) {
    const bool stands = solid.material != Material::glass && !changes_.open.contains(solid.entity);
    return stands && !solid.box.grown(hair).contains(to) && std::ranges::all_of(corners, [&](Vec2 corner) {
             return entry(corner, to, solid.box.grown(-hair)).has_value();
           });
  });
}

bool PossiblePlaces::touches(const Region& region, Entity thing) const {
  const Box target = site_.stage.box(thing);
  const Box near = feet_in(Box::around(target.feet(), {}).grown(tuning::reach));
  const Vec2 to_middle{0, info(Kind::self).footprint.y / 2};
  return grid_.any_in(region, near,
                      [&](Vec2 feet) { return !is_hidden(cell_around(feet + to_middle), target.centre()); });
}

bool PossiblePlaces::enters(const Region& region, const Box& area) const {
  return grid_.any_in(region, feet_in(area), [](Vec2 /*feet*/) { return true; });
}

bool PossiblePlaces::reaches(const Region& region, Entity thing) const {
  if (!site_.stage.is(thing, Kind::exit)) return touches(region, thing);
  return grid_.any_in(region, site_.stage.box(thing).grown(2 * hair), [](Vec2 /*feet*/) { return true; });
}

bool PossiblePlaces::can_be_seen_by(Entity camera) const {
  constexpr int points = 16;
  const Eye eye = eye_of(site_, camera);
  const float height = info(Kind::self).footprint.y;
  const float range = tuning::sight_in_light + 0.5F;
  const Box field = Box::between(eye.at, eye.at + Vec2{direction_of(eye.facing) * range, 0})
                        .grown({0, range * tuning::sight_slope});
  return grid_.any_in(of_selves_, feet_in(field), [&](Vec2 feet) {
    const float spread =
        ((feet.x - eye.at.x) * direction_of(eye.facing) + cell_margin) * tuning::sight_slope + cell_margin +
        height / points;
    for (int index = 0; index <= points; ++index) {
      const Vec2 point = feet + Vec2{0, height * static_cast<float>(index) / points};
      if (std::abs(point.y - eye.at.y) <= spread &&
          !is_hidden(cell_around(point).grown({0, height / points / 2}), eye.at))
        return true;
    }
    return false;
  });
}

}  // namespace story
