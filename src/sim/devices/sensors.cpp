#include <utility>

#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "systems.hpp"

namespace story {
namespace {

void watch_beams(TickContext& now) {
  if (now.stage.all(Trigger::beam).empty()) return;
  const Site site = now.site();
  for (const Entity sensor : now.stage.all(Trigger::beam)) now.world.devices[sensor].on = false;
  for (const Entity person : now.stage.all(Physics::person)) {
    if (!site.is_present(person)) continue;
    const Box box = site.box(person);
    const Box before = Box::standing(now.world.bodies[person].was, now.stage.size(person));
    now.stage.for_each_zone(Trigger::beam, box.grown(-hair), [&](Entity sensor) {
      now.world.devices[sensor].on = true;
      if (!before.grown(-hair).overlaps(now.stage.zone(sensor))) start_pulse(now, sensor);
    });
  }
}

void weigh_plates(TickContext& now) {
  if (now.stage.all(Trigger::weight).empty()) return;
  const Site site = now.site();
  std::vector<Entity> pressed;
  for (const auto& [entity, body] : now.world.bodies) {
    if (!body.grounded || now.stage.physics(entity) == Physics::sticky) continue;
    const Box soles = Box::standing(body.at, {now.stage.size(entity).x, 0.1F});
    now.stage.for_each_zone(Trigger::weight, soles, [&, person = entity](Entity plate) {
      if (!site.is_present(person)) return;
      pressed.push_back(plate);
      if (now.stage.is(person, Physics::person)) touch_safely(now, person, plate);
    });
  }
  std::ranges::sort(pressed);
  for (const Entity plate : now.stage.all(Trigger::weight)) {
    Device& device = now.world.devices[plate];
    if (device.on == std::ranges::binary_search(pressed, plate)) continue;
    device.on = !device.on;
    start_pulse(now, plate);
  }
}

void watch_through_cameras(TickContext& now) {
  const Site site = now.site();
  for (const Entity camera : now.stage.all(Trigger::sight)) {
    const Eye eye = eye_of(site, camera);
    const bool sees = std::ranges::any_of(now.stage.selves(),
                                          [&](Entity self) { return glimpse(site, eye, self).has_value(); });
    const bool saw = std::exchange(now.world.devices[camera].on, sees);
    if (sees && !saw) start_pulse(now, camera);
  }
}

void measure_light(TickContext& now) {
  for (const Entity cell : now.stage.all(Trigger::light)) {
    const bool lit = is_cell_lit(now.site(), cell);
    if (std::exchange(now.world.devices[cell].on, lit) != lit) start_pulse(now, cell);
  }
}

}  // namespace

void trip_sensors(TickContext& now) {
  watch_beams(now);
  weigh_plates(now);
  watch_through_cameras(now);
  measure_light(now);
}

}  // namespace story
