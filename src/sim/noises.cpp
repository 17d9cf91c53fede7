#include "crowd.hpp"
#include "guard_duties.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

void react_to_noise(Moment& now, Entity entity, Guard& guard, const Noise& noise) {
  const bool is_running = guard.duty == Duty::going_to_noise || guard.duty == Duty::going_to_alarm;
  if (!noise.loud) {
    if (guard.sighted > Tick{} || is_running) return;
    guard.heard = now.world.tick;
    guard.facing = facing_along(noise.at.x - now.world.bodies[entity].at.x, guard.facing);
  } else if (guard.duty != Duty::going_to_alarm) {
    // He is startled once, however many panes break.
    assign(guard, Duty::going_to_noise, is_running ? guard.since : now.world.tick);
    guard.goal = noise.at;
    guard.heard = long_ago;
  }
}

}  // namespace

void make_noise(Moment& now, Entity maker, Vec2 at, bool loud) {
  const float floor =
      at.y - free_travel(now.site(), Box::standing(at, {0.1F, 0.1F}), Side::down, tuning::floor_height);
  now.world.noises.push_back({at, floor, loud, maker, now.world.tick});
  if (loud) ++now.world.loud_noises;
  now.events.push_back({loud ? Happening::loud_noise : Happening::quiet_noise, maker, Entity::none, at});
}

void hear_noises(Moment& now) {
  const Site site = now.site();
  const Crowd guards{site, Kind::guard};
  for (const Noise& noise : now.world.noises) {
    if (noise.when != now.world.tick) continue;
    guards.for_each_in(area_of(noise).grown(hair), [&](Entity entity) {
      if (entity != noise.maker && is_watching(site, entity) && is_heard(noise, site.box(entity)))
        react_to_noise(now, entity, now.world.guards[entity], noise);
    });
    for (const Entity microphone : now.stage.all(Kind::microphone)) {
      if (!is_heard(noise, now.stage.box(microphone))) continue;
      now.world.devices[microphone].on = true;
      start_pulse(now, microphone);
    }
  }
}

}  // namespace story
