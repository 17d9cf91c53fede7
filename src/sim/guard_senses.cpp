#include "guard_duties.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

struct Sighting {
  Entity self = Entity::none;
  Vec2 point;
  float range = 0;
};

std::optional<Sighting> nearest_in_sight(const Site& site, Entity guard) {
  const Eye eye = eye_of(site, guard);
  std::optional<Sighting> nearest;
  for (const auto& [entity, self] : site.world.selves) {
    const std::optional<Vec2> point = self.is_active() ? glimpse(site, eye, entity) : std::nullopt;
    if (!point) continue;
    const float range = distance(eye.at, silhouette_of(site, entity));
    if (!nearest || range < nearest->range) nearest = {entity, *point, range};
  }
  return nearest;
}

void fire(Moment& now, Entity entity, Guard& guard, Entity victim) {
  guard.fired = now.world.tick;
  guard.sighted = {};
  guard.close = {};
  now.emit(Happening::shot, entity, victim);
  now.emit(Happening::loud_noise, entity);
  kill_self(now, victim, Cause::shot, entity);
}

void hear(Moment& now, Entity entity, Guard& guard, const Event& noise) {
  const Box box = now.site().box(entity);
  const float range = distance(noise.at, box);
  if (noise.what == Happening::loud_noise) {
    if (range > tuning::loud_noise_range) return;
    guard.goal = noise.at.x;
    guard.heard = long_ago;
    // He is startled once, however many panes break.
    if (guard.duty != Duty::going_to_noise) assign(guard, Duty::going_to_noise, now.world.tick);
  } else if (range <= tuning::quiet_noise_range &&
             std::abs(noise.at.y - box.centre().y) <= tuning::same_floor) {
    if (guard.sighted > Tick{} || guard.duty == Duty::going_to_noise) return;
    guard.heard = now.world.tick;
    guard.facing = facing_along(noise.at.x - box.centre().x, guard.facing);
  }
}

}  // namespace

void aim_and_fire(Moment& now) {
  for (auto& [entity, guard] : now.world.guards) {
    const std::optional<Sighting> seen = is_up(guard) ? nearest_in_sight(now.site(), entity) : std::nullopt;
    if (!seen) {
      guard.sighted = {};
      guard.close = {};
      continue;
    }
    if (guard.sighted == Tick{}) now.emit(Happening::seen, seen->self, entity);
    ++guard.sighted;
    guard.close = seen->range <= tuning::sight_in_dark ? guard.close + Tick{1} : Tick{};
    guard.aim = seen->point;
    if (guard.sighted >= tuning::aim_time || guard.close >= tuning::point_blank_time)
      fire(now, entity, guard, seen->self);
  }
}

void notice_darkness(Moment& now) {
  const Site site = now.site();
  for (const Event& event : now.events) {
    if (event.what != Happening::light_out) continue;
    for (auto& [entity, guard] : now.world.guards) {
      const bool seeing_to_it = guard.duty == Duty::going_to_switch || guard.duty == Duty::pressing_switch;
      if (!is_up(guard) || seeing_to_it) continue;
      if (!shines_on(site, event.subject, site.box(entity)) || is_lit(site, site.box(entity))) continue;
      guard.lost_light = true;
      guard.light_switch = nearest_switch(site, entity);
      assign(guard, guard.light_switch == Entity::none ? Duty::roaming : Duty::going_to_switch,
             now.world.tick);
    }
  }
}

void hear_noises(Moment& now) {
  for (const Event& event : now.events) {
    if (event.what != Happening::quiet_noise && event.what != Happening::loud_noise) continue;
    for (auto& [entity, guard] : now.world.guards) {
      if (is_up(guard) && entity != event.subject) hear(now, entity, guard, event);
    }
  }
}

}  // namespace story
