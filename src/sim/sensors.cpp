#include <utility>

#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "systems.hpp"

namespace story {
namespace {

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
    if (!body.grounded || !site.is_present(entity) || now.stage.kind(entity) == Kind::clacker) continue;

    const bool is_person = now.world.selves.contains(entity) || now.world.guards.contains(entity);
    const Box soles = Box::standing(body.at, {now.stage.size(entity).x, 0.1F});
    now.stage.for_each_zone(Kind::plate, soles, [&, person = entity](Entity plate) {
      pressed.push_back(plate);
      if (is_person) touch_safely(now, person, plate);
    });
  }
  std::ranges::sort(pressed);
  for (const Entity plate : now.stage.all(Kind::plate)) {
    Device& device = now.world.devices[plate];
    if (device.on == std::ranges::binary_search(pressed, plate)) continue;
    device.on = !device.on;
    start_pulse(now, plate);
  }
}

void watch_through_cameras(Moment& now) {
  const Site site = now.site();
  for (const Entity camera : now.stage.all(Kind::camera)) {
    const Eye eye = eye_of(site, camera);
    const bool sees = std::ranges::any_of(now.stage.selves(),
                                          [&](Entity self) { return glimpse(site, eye, self).has_value(); });
    const bool saw = std::exchange(now.world.devices[camera].on, sees);
    if (sees && !saw) start_pulse(now, camera);
  }
}

}  // namespace

void trip_sensors(Moment& now) {
  watch_beams(now);
  weigh_plates(now);
  watch_through_cameras(now);
}

}  // namespace story
