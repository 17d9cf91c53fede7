#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "systems.hpp"

namespace story {
namespace {

void shove_clear_of(Moment& now, Entity door) {
  const Site site = now.site();
  for (auto& [entity, body] : now.world.bodies) {
    if (site.is_present(entity) && site.box(entity).overlaps(now.stage.box(door)))
      body.at += way_out(site, site.box(entity));
  }
}

void shock_around(Moment& now, Entity socket) {
  const Site site = now.site();
  const auto is_near = [&](Entity person) {
    return distance(now.stage.box(socket).feet(), site.box(person)) <= tuning::shock_range;
  };
  now.emit(Happening::shock, socket);
  for (const Entity guard : now.stage.all(Kind::guard)) {
    if (is_near(guard)) fell_guard(now, guard, Condition::out, socket);
  }
  for (const Entity self : now.stage.selves()) {
    if (is_near(self)) kill_self(now, self, Cause::shocked, socket);
  }
}

void watch_beams(Moment& now) {
  if (now.stage.all(Kind::motion).empty()) return;
  const Site site = now.site();
  for (const Entity sensor : now.stage.all(Kind::motion)) now.world.devices[sensor].on = false;
  for (const Kind kind : {Kind::self, Kind::guard}) {
    for (const Entity person : now.stage.all(kind)) {
      if (!site.is_present(person)) continue;
      const Box box = site.box(person);
      const Box before = Box::standing(now.world.bodies[person].was, now.stage.size(person));
      now.stage.for_each_zone(Kind::motion, box.grown(-hair), [&](Entity sensor) {
        now.world.devices[sensor].on = true;
        if (!before.grown(-hair).overlaps(now.stage.zone(sensor))) start_pulse(now, sensor);
      });
    }
  }
}

void weigh_plates(Moment& now) {
  if (now.stage.all(Kind::plate).empty()) return;
  const Site site = now.site();
  std::vector<Entity> pressed;
  for (const auto& [entity, body] : now.world.bodies) {
    if (!body.grounded || !site.is_present(entity)) continue;
    const Box soles = Box::standing(body.at, {now.stage.size(entity).x, 0.1F});
    now.stage.for_each_zone(Kind::plate, soles, [&](Entity plate) { pressed.push_back(plate); });
  }
  std::ranges::sort(pressed);
  for (const Entity plate : now.stage.all(Kind::plate)) {
    Device& device = now.world.devices[plate];
    if (device.on == std::ranges::binary_search(pressed, plate)) continue;
    device.on = !device.on;
    start_pulse(now, plate);
  }
}

}  // namespace

void press_switch(Moment& now, Entity light_switch) {
  Device& device = now.world.devices[light_switch];
  device.on = !device.on;
  start_pulse(now, light_switch);
}

void trip_sensors(Moment& now) {
  watch_beams(now);
  weigh_plates(now);
  for (const Entity socket : now.stage.all(Kind::socket)) {
    Device& device = now.world.devices[socket];
    device.on = device.on && now.since(device.pulsed) < tuning::spark_time;
  }
}

void react_to_pulse(Moment& now, Entity device) {
  bool& on = now.world.devices[device].on;
  switch (now.stage.kind(device)) {
    case Kind::lamp:
      on = !on;
      if (!on) now.emit(Happening::light_out, device);
      break;
    case Kind::door:
      on = !on;
      if (!on) shove_clear_of(now, device);
      break;
    case Kind::magnet: on = !on; break;
    case Kind::socket:
      on = true;
      shock_around(now, device);
      break;
    default: break;
  }
}

}  // namespace story
