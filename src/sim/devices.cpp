#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "systems.hpp"

namespace story {
namespace {

void switch_to(Moment& now, Entity device, bool on) {
  if (now.world.devices[device].on == on) return;
  now.world.devices[device].on = on;
  now.emit(on ? Happening::switched_on : Happening::switched_off, device);
}

template <class Visit>
void for_each_person(const Moment& now, Visit visit) {
  for (const Kind kind : {Kind::guard, Kind::self}) {
    for (const Entity person : now.stage.all(kind)) visit(person, now.site().box(person));
  }
}

void swing_open(Moment& now, Entity door, Entity by) {
  switch_to(now, door, true);
  const std::optional<Facing> swing = now.stage.thing(door).swing;
  if (!swing) return;
  const Box& leaf = now.stage.box(door);
  const Box swept = leaf.swept({direction_of(*swing) * tuning::swing_reach, 0});
  for (const Entity guard : now.stage.all(Kind::guard)) {
    const Box box = now.site().box(guard);
    const bool on_that_side = (box.centre().x - leaf.centre().x) * direction_of(*swing) > 0;
    if (guard != by && on_that_side && box.overlaps(swept.grown(-hair)))
      fell_guard(now, guard, Condition::out, door);
  }
}

void shut(Moment& now, Entity door) {
  const Site site = now.site();
  const Box leaf = now.stage.box(door).grown(-2 * hair);
  if (now.stage.kind(door) == Kind::vault) {
    for_each_person(now, [&](Entity person, const Box& box) {
      if (box.overlaps(leaf)) harm(now, person, Cause::crushed, door);
    });
  }

  // Who can be shoved where depends on the door being shut.
  now.world.devices[door].on = false;
  std::vector<std::pair<Entity, Vec2>> shoves;
  for (const auto& [entity, body] : now.world.bodies) {
    if (site.is_present(entity) && site.box(entity).overlaps(leaf))
      shoves.emplace_back(entity, way_out(site, site.box(entity)));
  }
  now.world.devices[door].on = true;
  if (std::ranges::any_of(shoves, [](const auto& shove) { return shove.second == Vec2{}; })) return;
  for (const auto& [entity, shove] : shoves) now.world.bodies[entity].at += shove;
  switch_to(now, door, false);
}

void shock_around(Moment& now, Entity socket) {
  now.emit(Happening::shock, socket);
  for_each_person(now, [&](Entity person, const Box& box) {
    if (distance(now.stage.box(socket).feet(), box) <= tuning::shock_range)
      harm(now, person, Cause::shocked, socket);
  });
}

}  // namespace

void set_door(Moment& now, Entity door, bool open, Entity by) {
  const Device& device = now.world.devices[door];
  if (device.broken || device.on == open) return;
  if (open) return swing_open(now, door, by);
  shut(now, door);
}

void set_off(Moment& now, Entity device, Entity by) {
  const Kind kind = now.stage.kind(device);
  if (kind == Kind::lift) return call_lift(now, device);
  if (kind == Kind::switch_ || kind == Kind::scanner) {
    bool& on = now.world.devices[device].on;
    on = kind == Kind::scanner || !on;
    now.emit(Happening::press, device, by);
  }
  start_pulse(now, device);
}

void run_timers(Moment& now) {
  for (const Kind kind : {Kind::socket, Kind::scanner, Kind::microphone}) {
    for (const Entity entity : now.stage.all(kind)) {
      Device& device = now.world.devices[entity];
      device.on = device.on && now.since(device.pulsed) < tuning::spark_time;
    }
  }
  for (const Kind kind : {Kind::vault, Kind::trapdoor}) {
    for (const Entity door : now.stage.all(kind)) {
      if (now.since(now.world.devices[door].pulsed) >= tuning::open_time)
        set_door(now, door, false, Entity::none);
    }
  }
}

void react_to_pulse(Moment& now, Entity device) {
  const bool on = now.world.devices[device].on;
  switch (now.stage.kind(device)) {
    case Kind::lamp:
    case Kind::magnet: return switch_to(now, device, !on);
    case Kind::door: return set_door(now, device, !on, Entity::none);
    case Kind::vault:
    case Kind::trapdoor: return set_door(now, device, true, Entity::none);
    case Kind::lift: return call_lift(now, device);
    case Kind::clacker: return make_noise(now, device, now.site().box(device).centre(), false);
    case Kind::socket: now.world.devices[device].on = true; return shock_around(now, device);
    case Kind::alarm:
      if (!on) make_noise(now, device, now.stage.box(device).centre(), true);
      return switch_to(now, device, true);
    case Kind::guard: {
      const Guard& guard = now.world.guards[device];
      if (guard.condition == Condition::awake && now.site().is_present(device))
        fire_bullet(now, device, {direction_of(guard.facing), 0});
      return;
    }
    default: return;
  }
}

}  // namespace story
