#include "possibilities.hpp"

#include <utility>

#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// How far a place may be from the middle of its cell, each way.
constexpr float cell_margin = ReachGrid::cell / 2 + 0.01F;

/// The places at which a person overlaps the area.
Box feet_in(const Box& area) {
  const Vec2 person = info(Kind::self).footprint;
  return {area.low - Vec2{person.x / 2, person.y}, area.high + Vec2{person.x / 2, 0}};
}

std::size_t loose_packs_in(const Site& site) {
  return static_cast<std::size_t>(std::ranges::count_if(site.stage.all(Physics::pack),
                                                        [&](Entity pack) { return site.is_present(pack); }));
}

}  // namespace

Possibilities::Possibilities(const Site& site, const ReachGrids& grids, std::vector<Entity> selves,
                             bool may_link, std::set<Entity> unlocked)
    : site_(site),
      grids_(grids),
      grid_(grids.people),
      selves_(std::move(selves)),
      may_link_(may_link),
      open_(std::move(unlocked)) {
  const World& world = site.world;
  for (const Entity door : site.stage.all(Emission::passage)) {
    if (world.devices[door].on) open_.insert(door);
  }
  for (const Pulse& pulse : world.pulses) received_.insert(pulse.to);
  for (const std::span<const Entity> people : {std::span<const Entity>(selves_), site.stage.guards()}) {
    for (const Entity person : people) {
      const Box box = site.box(person);
      is_sound_ = is_sound_ && (world.bodies[person].passage != Entity::none ||
                                (grid_.is_free(box.feet(), open_) && is_clear(site, box.grown(-0.02F))));
    }
  }

  // Each round finds at least one thing more, or is the last.
  for (std::size_t doors = open_.size() + 1, known = 0;;) {
    if (std::exchange(doors, open_.size()) != open_.size()) {
      of_selves_ = spread(selves_, jump_height());
      // Only a crate can lift a guard.
      of_guards_ = spread(site.stage.guards(),
                          site.stage.all(Physics::block).empty() ? std::nullopt : std::optional(INFINITY));
      of_cargo_ = spread_cargo();
      for (int circuit = 1; circuit <= circuit_count; ++circuit) unlocked_[circuit] = can_unlock(circuit);
    }
    for (const auto& [device, state] : world.devices) update(device);
    const std::size_t count = open_.size() + received_.size() + fired_.size();
    if (std::exchange(known, count) == count && doors == open_.size()) return;
  }
}

void Possibilities::update(Entity device) {
  if (!received_.contains(device) && can_receive(device)) received_.insert(device);
  if (!fired_.contains(device) && (received_.contains(device) || can_be_set_off(device)))
    fired_.insert(device);
  if (site_.stage.is(device, Emission::passage) && !open_.contains(device) && can_open(device))
    open_.insert(device);
}

/// Each body that a self could stand on gives its height, and one more jump, since it may be in the air at
/// the time.
float Possibilities::jump_height() const {
  const Stage& stage = site_.stage;
  const auto lacks_pack = [&](Entity self) { return !site_.world.selves[self].has_pack(); };
  const bool may_go_light = !stage.all(Kind::hook).empty() || std::ranges::any_of(selves_, lacks_pack);
  const float own_pounce = tuning::pounce_height_unladen + site_.world.amount(Gear::pounce_strength);
  const auto pounce = static_cast<float>(stage.level().pounce.value_or(own_pounce));
  const float jump = std::max(pounce, may_go_light ? tuning::hop_height_unladen : tuning::hop_height);
  const std::size_t supports = selves_.size() - 1 + stage.all(Physics::block).size() + loose_packs_in(site_) +
                               (may_go_light ? stage.selves().size() : 0) +
                               (pounce > 0 ? stage.guards().size() : 0);
  return jump + static_cast<float>(supports) * (jump + info(Kind::self).footprint.y);
}

/// Whoever gets to one landing gets to all of its shaft.
Possibilities::Region Possibilities::spread(std::span<const Entity> people, std::optional<float> jump) const {
  const Stage& stage = site_.stage;
  std::vector<Vec2> starts;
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
    Region region = grid_.flood(starts, open_, jump);
    const std::size_t before = starts.size();
    for (const Usable way : {Usable::stairs, Usable::lift}) {
      for (const Entity landing : stage.all(way)) {
        if (!landings.contains(landing) && touches(region, landing)) ride(landing);
      }
    }
    if (starts.size() == before) return region;
  }
}

bool Possibilities::has_cargo() const {
  return !site_.stage.all(Physics::block).empty() || !site_.stage.all(Kind::hook).empty() ||
         loose_packs_in(site_) > 0;
}

/// Crates and packs go wherever they fit, from where they are or wherever a self could take them.
std::optional<Possibilities::Region> Possibilities::spread_cargo() const {
  if (!grids_.cargo || !has_cargo()) return std::nullopt;
  const Stage& stage = site_.stage;
  std::vector<Vec2> starts;
  for (const auto bodies :
       {stage.all(Physics::block), stage.all(Physics::pack), std::span<const Entity>(selves_)}) {
    for (const Entity entity : bodies) {
      const Body& body = site_.world.bodies[entity];
      if (body.passage != Entity::none || !grids_.cargo->is_free(body.at, open_)) return std::nullopt;
      starts.push_back(body.at);
    }
  }
  for (const Usable way : {Usable::stairs, Usable::lift}) {
    for (const Entity landing : stage.all(way)) {
      if (touches(of_selves_, landing)) starts.push_back(stage.box(landing).feet());
    }
  }
  return grids_.cargo->flood(starts, open_, INFINITY);
}

bool Possibilities::can_cargo_press(Entity plate) const {
  if (!of_cargo_ || !grids_.cargo) return has_cargo();
  return grids_.cargo->any_in(*of_cargo_, site_.stage.zone(plate).grown(info(Kind::crate).footprint.x / 2),
                              [](Vec2 /*feet*/) { return true; });
}

/// Whether a wall or a door that never opens is surely between the points, if `from` may be a cell's margin
/// out, and `vagueness` more up or down.
bool Possibilities::is_hidden(Vec2 from, Vec2 to, float vagueness) const {
  return site_.stage.any_solid(Box::between(from, to).grown(hair), [&](const Solid& solid) {
    const Box core = solid.box.grown(-Vec2{cell_margin, cell_margin + vagueness});
    const bool stands = solid.material != Material::glass && !open_.contains(solid.entity);
    return stands && core.width() > 0 && core.height() > 0 && !solid.box.grown(hair).contains(to) &&
           entry(from, to, core);
  });
}

bool Possibilities::touches(const Region& region, Entity thing) const {
  const Box target = site_.stage.box(thing);
  const Box near = feet_in(Box::around(target.feet(), {}).grown(tuning::reach));
  const Vec2 to_middle{0, info(Kind::self).footprint.y / 2};
  return grid_.any_in(region, near,
                      [&](Vec2 feet) { return !is_hidden(feet + to_middle, target.centre(), 0); });
}

bool Possibilities::enters(const Region& region, const Box& area) const {
  return grid_.any_in(region, feet_in(area), [](Vec2 /*feet*/) { return true; });
}

bool Possibilities::can_reach(Entity thing) const {
  if (!site_.stage.is(thing, Kind::exit)) return touches(of_selves_, thing);
  return grid_.any_in(of_selves_, site_.stage.box(thing).grown(2 * hair), [](Vec2 /*feet*/) { return true; });
}

bool Possibilities::can_unlock(int circuit) const {
  const auto unlocks = [&](Entity box) {
    return site_.stage.thing(box).circuit == circuit && can_reach(box);
  };
  return !is_locked(site_, circuit) || std::ranges::any_of(site_.stage.all(Usable::tap), unlocks);
}

/// Light is taken for granted.
bool Possibilities::can_be_seen_by(Entity camera) const {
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
      if (std::abs(point.y - eye.at.y) <= spread && !is_hidden(point, eye.at, height / points / 2))
        return true;
    }
    return false;
  });
}

/// Anyone near enough might make a loud noise. Crates, packs and clackers may land anywhere.
bool Possibilities::can_be_heard_by(Entity microphone) const {
  const Stage& stage = site_.stage;
  const Box earshot = stage.box(microphone).grown(tuning::loud_noise_range + 2);
  return site_.world.has(Gear::clacker) || has_cargo() || enters(of_selves_, earshot) ||
         enters(of_guards_, earshot) || can_change(Emission::siren) || can_change(Emission::quiet_noise) ||
         std::ranges::any_of(stage.all(Emission::ride), [&](Entity lift) { return can_fire(lift); });
}

bool Possibilities::can_change(Trait trait) const {
  return std::ranges::any_of(site_.stage.all(trait),
                             [&](Entity device) { return received_.contains(device); });
}

bool Possibilities::can_be_set_off(Entity device) const {
  const Stage& stage = site_.stage;
  const auto any_guard = [&](auto holds) {
    return std::ranges::any_of(site_.world.guards, [&](const auto& entry) { return holds(entry.component); });
  };
  const auto is_crossed = [&] {
    return enters(of_selves_, stage.zone(device)) || enters(of_guards_, stage.zone(device));
  };
  switch (stage.info(device).rules.trigger) {
    case Trigger::none: return false;
    case Trigger::hand: {
      const bool may_lose_light =
          can_change(Emission::light) || any_guard([](const Guard& guard) { return guard.lost_light; });
      return can_reach(device) || (may_lose_light && touches(of_guards_, device));
    }
    case Trigger::guards_hand: return touches(of_guards_, device);
    case Trigger::beam: return is_crossed();
    case Trigger::weight: return is_crossed() || can_cargo_press(device);
    case Trigger::sight: return can_be_seen_by(device);
    case Trigger::noise: return can_be_heard_by(device);
    case Trigger::light: return can_change(Emission::light) || !open_.empty();
    case Trigger::arrival:
      return !site_.world.cars[stage.car_of(device)].calls.empty() ||
             std::ranges::any_of(stage.shaft_of(device), [&](Entity landing) { return can_reach(landing); });
    case Trigger::guards_aim: return true;
  }
  return true;
}

bool Possibilities::can_rewire(Entity device) const {
  const Stage& stage = site_.stage;
  if (!may_link_ || stage.thing(device).fixed ||
      (stage.is(device, Wiring::gun) && !site_.world.has(Gear::gun_tap)))
    return false;
  if (stage.is(device, Wiring::any_circuit))
    return site_.is_present(device) || site_.world.has(Gear::clacker);
  return unlocked_[stage.thing(device).circuit];
}

bool Possibilities::can_link(Entity from, Entity to) const {
  const Stage& stage = site_.stage;
  const auto undoes = [&](const auto& entry) {
    return entry.component.rewired == from && entry.component.undone.lead_to(to);
  };
  if (site_.world.devices[from].links.lead_to(to) || std::ranges::any_of(site_.world.pockets, undoes))
    return true;
  const bool share_a_circuit = stage.thing(from).circuit == stage.thing(to).circuit ||
                               site_.world.has(Gear::bridge) || stage.is(from, Wiring::any_circuit) ||
                               stage.is(to, Wiring::any_circuit);
  return from != to && share_a_circuit && can_rewire(from) && can_rewire(to);
}

bool Possibilities::can_receive(Entity device) const {
  const Gate* gate = site_.world.gates.find(device);
  const std::ptrdiff_t needed = gate != nullptr && gate->from == Entity::none ? 2 : 1;
  return std::ranges::count_if(fired_, [&](Entity from) { return can_link(from, device); }) >= needed;
}

bool Possibilities::can_open(Entity door) const {
  if (received_.contains(door)) return true;
  if (!site_.stage.is(door, Usable::handle)) return false;
  if (site_.stage.thing(door).handle) return can_reach(door) || touches(of_guards_, door);
  return can_kick(site_, door) && can_reach(door);
}

}  // namespace story
