#include "possibilities.hpp"

#include <utility>

#include "link_chains.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {

namespace {

bool lies_on(const Site& site, Entity pack, Entity plate) {
  return site.is_present(pack) && Box::standing(site.box(pack).feet(), {site.box(pack).width(), 0.1F})
                                      .overlaps(site.stage.zone(plate));
}

bool is_under_a_pack(const Site& site, Entity plate) {
  return std::ranges::any_of(site.stage.all(Physics::pack),
                             [&](Entity pack) { return lies_on(site, pack, plate); });
}

}  // namespace

Possibilities::Possibilities(const Site& site, const ReachGrids& grids, std::span<const Entity> selves,
                             bool may_link, const std::set<Entity>& unlocked)
    : site_(site), selves_(selves), may_link_(may_link), changes_{unlocked} {
  const World& world = site.world;
  for (const Entity door : site.stage.all(Emission::passage)) {
    if (world.devices[door].on) changes_.open.insert(door);
  }
  changes_.passable = changes_.open;
  for (const Pulse& pulse : world.pulses) receive(pulse.to);
  settle_plates();
  for (const std::span<const Entity> people : {selves_, site.stage.guards()}) {
    for (const Entity person : people) {
      const Box box = site.box(person);
      is_sound_ = is_sound_ &&
                  (world.bodies[person].passage != Entity::none ||
                   (grids.people.is_free(box.feet(), changes_.open) && is_clear(site, box.grown(-0.02F))));
    }
  }

  // Each round finds at least one thing more, or is the last.
  while (!places_ || places_->changes() != changes_) {
    places_ = std::make_unique<const PossiblePlaces>(site, grids, selves_, changes_);
    for (int circuit = 1; circuit <= circuit_count; ++circuit) unlocked_[circuit] = can_unlock(circuit);
    const auto count = [&] { return changes_.open.size() + changes_.pulsed.size() + fired_.size(); };
    for (std::size_t known = count() + 1; std::exchange(known, count()) != count();) {
      for (const auto& [device, state] : world.devices) update(device);
    }
  }
}

void Possibilities::settle_plates() {
  for (const Entity plate : site_.stage.all(Trigger::weight)) {
    if (site_.world.devices[plate].on || !is_under_a_pack(site_, plate)) continue;
    // It goes down on the next tick, and its pulse follows no link that is made later.
    for (const Entity device : chain_of(site_.world, plate)) {
      changes_.pulsed.insert(device);
      if (site_.stage.is(device, Response::coincide)) fired_.insert(plate);
    }
  }
}

void Possibilities::receive(Entity device) {
  changes_.pulsed.insert(device);
  fired_.insert(device);
}

void Possibilities::update(Entity device) {
  if ((!changes_.pulsed.contains(device) || !fired_.contains(device)) && can_receive(device)) receive(device);
  if (!fired_.contains(device) && can_be_set_off(device)) fired_.insert(device);
  const bool is_pulsed = changes_.pulsed.contains(device);
  if (!site_.stage.is(device, Emission::passage) || can_pass(device)) return;
  const bool by_hand = can_open_by_hand(device);
  if (is_pulsed || by_hand) changes_.open.insert(device);
  if (by_hand || (is_pulsed && plate_holding(device) == Entity::none)) changes_.passable.insert(device);
}

bool Possibilities::can_reach(Entity thing) const {
  const bool needs_pack = site_.stage.is(thing, Usable::take_prize) || site_.stage.is(thing, Kind::exit);
  return needs_pack ? places_->can_reach_with_pack(thing) : places_->can_reach(thing);
}

bool Possibilities::has_cargo() const {
  const Stage& stage = site_.stage;
  return !stage.all(Physics::block).empty() || !stage.all(Kind::hook).empty() ||
         std::ranges::any_of(stage.all(Physics::pack), [&](Entity pack) { return site_.is_present(pack); });
}

bool Possibilities::can_unlock(int circuit) const {
  const auto unlocks = [&](Entity box) {
    return site_.stage.thing(box).circuit == circuit && can_reach(box);
  };
  return !is_locked(site_, circuit) || std::ranges::any_of(site_.stage.all(Usable::tap), unlocks);
}

/// Anyone near enough might make a loud noise. Crates, packs and clackers may land anywhere.
bool Possibilities::can_be_heard_by(Entity microphone) const {
  const Stage& stage = site_.stage;
  const Box earshot = stage.box(microphone).grown(tuning::loud_noise_range + 2);
  return site_.world.has(Gear::clacker) || has_cargo() || places_->can_self_enter(earshot) ||
         places_->can_guard_enter(earshot) || can_change(Emission::siren) ||
         can_change(Emission::quiet_noise) ||
         std::ranges::any_of(stage.all(Emission::ride), [&](Entity lift) {
           return fired_.contains(lift) || changes_.pulsed.contains(lift);
         });
}

bool Possibilities::can_be_weighed_on(Entity plate) const {
  const Stage& stage = site_.stage;
  const Box zone = stage.zone(plate);
  for (const Entity pack : stage.all(Physics::pack)) {
    if (!places_->is_still(pack) || !lies_on(site_, pack, plate)) continue;
    // It stays down until the pack is taken. If it has yet to go down, that is too soon for a box.
    return places_->can_self_enter(site_.box(pack).grown(tuning::reach)) ||
           (!site_.world.devices[plate].on && !is_locked(site_, stage.thing(plate).circuit));
  }
  return places_->can_self_enter(zone) || places_->can_guard_enter(zone) || places_->can_cargo_enter(zone);
}

bool Possibilities::can_light_change_on(Entity cell) const {
  const Stage& stage = site_.stage;
  World opened = site_.world;
  for (const Entity door : changes_.open) opened.devices[door].on = true;
  return std::ranges::any_of(stage.all(Emission::light), [&](Entity lamp) {
    const Box between = stage.box(lamp).joined(stage.box(cell)).grown(0.5F);
    const auto is_between = [&](Entity door) { return stage.box(door).overlaps(between); };
    return (changes_.pulsed.contains(lamp) || std::ranges::any_of(changes_.open, is_between)) &&
           shines_on({stage, opened}, lamp, stage.box(cell));
  });
}

bool Possibilities::can_change(Trait trait) const {
  return std::ranges::any_of(site_.stage.all(trait),
                             [&](Entity device) { return changes_.pulsed.contains(device); });
}

bool Possibilities::can_be_set_off(Entity device) const {
  const Stage& stage = site_.stage;
  switch (stage.info(device).rules.trigger) {
    case Trigger::none: return false;
    case Trigger::hand: return can_reach(device) || places_->can_guard_press(device);
    case Trigger::guards_hand: return places_->can_guard_reach(device);
    case Trigger::beam:
      return places_->can_self_enter(stage.zone(device)) || places_->can_guard_enter(stage.zone(device));
    case Trigger::weight: return can_be_weighed_on(device);
    case Trigger::sight: return places_->can_be_seen_by(device);
    case Trigger::noise: return can_be_heard_by(device);
    case Trigger::light: return can_light_change_on(device);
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

bool Possibilities::can_open_by_hand(Entity door) const {
  if (!site_.stage.is(door, Usable::handle)) return false;
  if (site_.stage.thing(door).handle) return can_reach(door) || places_->can_guard_reach(door);
  return can_kick(site_, door) && can_reach(door);
}

/// Whoever is in the doorway can be shoved clear, so it never misses a pulse.
bool Possibilities::always_shuts(Entity door) const {
  const Box leaf = site_.stage.box(door).grown(-2 * hair);
  const auto has_room_on = [&](float side) {
    return !site_.stage.any_solid(leaf.swept({side, 0}),
                                  [&](const Solid& solid) { return solid.entity != door; });
  };
  return !places_->can_cargo_enter(leaf.grown({2, 0})) && has_room_on(-1) && has_room_on(1);
}

/// Each step on and each step off toggles such a door, so it is open only while the plate is pressed.
Entity Possibilities::plate_holding(Entity door) const {
  const Stage& stage = site_.stage;
  const auto feeds_it = [&](Entity from) { return can_link(from, door); };
  const auto leads_to_it = [&](const auto& entry) { return entry.component.links.lead_to(door); };
  if (selves_.size() > 1 || !stage.is(door, Response::toggle) || !site_.world.pulses.empty() ||
      std::ranges::count_if(fired_, feeds_it) != 1 ||
      std::ranges::count_if(site_.world.devices, leads_to_it) != 1)
    return Entity::none;
  const Entity plate = *std::ranges::find_if(fired_, feeds_it);
  const Device& state = site_.world.devices[plate];
  if (!stage.is(plate, Trigger::weight) || state.on || state.links.first.made != long_ago ||
      can_rewire(plate) || changes_.pulsed.contains(plate))
    return Entity::none;
  const Box zone = stage.zone(plate);
  const bool is_his_alone =
      !places_->can_guard_enter(zone) && !places_->can_cargo_enter(zone) && !is_under_a_pack(site_, plate);
  const auto dash = static_cast<float>((tuning::pulse_time + Tick{2}).seconds()) * tuning::top_speed;
  return is_his_alone && distance(zone, stage.box(door)) > dash + 2 && always_shuts(door) ? plate
                                                                                          : Entity::none;
}

}  // namespace story
