#include "guards/guard_duties.hpp"
#include "physics/body_index.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"

namespace story {
namespace {

void react_to_noise(TickContext& now, Entity entity, Guard& guard, const Noise& noise) {
  const bool is_running = guard.duty == Duty::going_to_noise || guard.duty == Duty::going_to_alarm;
  if (!noise.loud) {
    if (guard.is_aiming() || is_running) return;
    guard.heard = now.world.tick;
    now.emit(EventType::listen, entity, noise.maker);
    guard.facing = facing_along(noise.at.x - now.world.bodies[entity].at.x, guard.facing);
  } else if (guard.duty != Duty::going_to_alarm) {
    // He is startled once, however many panes break.
    assign(guard, Duty::going_to_noise, is_running ? guard.since : now.world.tick);
    guard.goal = noise.at;
    guard.failed_scanners.clear();
    guard.heard = long_ago;
  }
}

}  // namespace

void make_noise(TickContext& now, Entity maker, Vec2 at, bool loud) {
  now.world.noises.push_back(noise_at(now.site(), maker, at, loud));
  if (loud) ++now.world.loud_noises;
  now.events.push_back({loud ? EventType::loud_noise : EventType::quiet_noise, maker, Entity::none, at});
}

void hear_noises(TickContext& now) {
  const Site site = now.site();
  const BodyIndex guards{site, Kind::guard};
  for (const Noise& noise : now.world.noises) {
    if (noise.when != now.world.tick) continue;
    guards.for_each_in(area_of(noise).grown(hair), [&](Entity entity) {
      if (entity != noise.maker && is_watching(site, entity) && is_heard(noise, site.box(entity)))
        react_to_noise(now, entity, now.world.guards[entity], noise);
    });
    for (const Entity microphone : now.stage.all(Trigger::noise)) {
      if (!is_heard(noise, now.stage.box(microphone))) continue;
      now.world.devices[microphone].on = true;
      start_pulse(now, microphone);
    }
  }
}

}  // namespace story
