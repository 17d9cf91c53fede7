#include "guard_duties.hpp"
#include "routes.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

struct Sighting {
  Entity nearest = Entity::none;
  Vec2 point;
  float range = 0;
  bool gun_on_him = false;
};

Sighting look(const Site& site, Entity guard) {
  const Eye eye = eye_of(site, guard);
  Sighting seen;
  for (const auto& [entity, self] : site.world.selves) {
    const std::optional<Vec2> point = glimpse(site, eye, entity);
    if (!point) continue;
    const float range = distance(eye.at, silhouette_of(site, entity));
    if (seen.nearest == Entity::none || range < seen.range) seen = {entity, *point, range, seen.gun_on_him};
    seen.gun_on_him = seen.gun_on_him || (self.aiming && self.facing != eye.facing);
  }
  return seen;
}

void pull_trigger(Moment& now, Entity guard, const Sighting& seen) {
  if (now.world.devices[guard].links.first.to != Entity::none) return start_pulse(now, guard);
  record_gunshot(now, guard, now.world.bodies[guard].at + Vec2{0, tuning::gun_height}, seen.point);
  kill_self(now, seen.nearest, Cause::shot, guard);
}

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

/// Of those offered, the one with the shortest way, and of equals the first in the level.
struct Nearest {
  Entity entity = Entity::none;
  float metres = std::numeric_limits<float>::max();

  void offer(Entity candidate, const std::optional<Routes::Way>& way) {
    if (way && std::tie(way->metres, candidate) < std::tie(metres, entity)) *this = {candidate, way->metres};
  }
};

/// The guards who could answer an alarm. Finding a guard's routes is dear, so it is done once at most.
class Responders {
 public:
  explicit Responders(const Site& site) : site_(site), crates_(site, Kind::crate) {}

  /// None if one is on his way already.
  Entity nearest_to(Entity alarm) {
    std::vector<std::pair<float, Entity>> free;
    for (const auto& [entity, guard] : site_.world.guards) {
      if (guard.duty == Duty::going_to_alarm && guard.is_up() && guard.target == alarm) return Entity::none;
      if (guard.duty != Duty::going_to_alarm && is_watching(site_, entity) &&
          guard.gave_up < site_.world.devices[alarm].pulsed)
        free.emplace_back(length(site_.world.bodies[entity].at - site_.stage.box(alarm).feet()), entity);
    }
    std::ranges::sort(free);
    Nearest nearest;
    for (const auto& [straight_line, entity] : free) {
      if (straight_line - Routes::longest_reach > nearest.metres) break;
      nearest.offer(entity,
                    routes_.try_emplace(entity, site_, crates_, entity).first->second.to_thing(alarm));
    }
    return nearest.entity;
  }

 private:
  Site site_;
  Crowd crates_;
  std::map<Entity, Routes> routes_;
};

void go_for_light(Moment& now, const Crowd& crates, Entity entity, Guard& guard) {
  const Routes routes{now.site(), crates, entity};
  Nearest nearest;
  for (const Entity candidate : routes.things_near(Kind::switch_))
    nearest.offer(candidate, routes.to_thing(candidate));
  guard.lost_light = true;
  guard.dark_at = now.world.bodies[entity].at;
  guard.target = nearest.entity;
  assign(guard, guard.target == Entity::none ? Duty::roaming : Duty::going_to_switch, now.world.tick);
}

}  // namespace

void aim_and_fire(Moment& now) {
  for (auto& [entity, guard] : now.world.guards) {
    const Sighting seen = is_watching(now.site(), entity) ? look(now.site(), entity) : Sighting{};
    const bool sees_someone = seen.nearest != Entity::none;
    if (sees_someone && guard.sighted == Tick{} && !guard.at_gunpoint)
      now.emit(Happening::seen, seen.nearest, entity);
    guard.witness = guard.witness || sees_someone;
    guard.at_gunpoint = seen.gun_on_him && now.stage.thing(entity).rank != Rank::specialist;

    const bool takes_aim = sees_someone && !guard.at_gunpoint;
    guard.sighted = takes_aim ? guard.sighted + Tick{1} : Tick{};
    guard.close = takes_aim && seen.range <= tuning::sight_in_dark ? guard.close + Tick{1} : Tick{};
    if (guard.sighted < tuning::aim_time && guard.close < tuning::point_blank_time) continue;
    guard.sighted = Tick{1};
    guard.close = {};
    pull_trigger(now, entity, seen);
  }
}

void notice_darkness(Moment& now) {
  const Site site = now.site();
  const Crowd guards{site, Kind::guard};
  const Crowd crates{site, Kind::crate};
  for (const Event& event : now.events) {
    if (event.what != Happening::switched_off || now.stage.kind(event.subject) != Kind::lamp) continue;
    guards.for_each_in(now.stage.zone(event.subject).grown(hair), [&](Entity entity) {
      Guard& guard = now.world.guards[entity];
      const bool is_busy = guard.duty == Duty::going_to_switch || guard.duty == Duty::pressing_switch ||
                           guard.duty == Duty::going_to_alarm;
      const bool has_noticed = guard.duty == Duty::roaming && guard.since == now.world.tick &&
                               guard.dark_at == now.world.bodies[entity].at;
      if (is_busy || has_noticed || !is_watching(site, entity)) return;
      if (shines_on(site, event.subject, site.box(entity)) && !is_lit(site, site.box(entity)))
        go_for_light(now, crates, entity, guard);
    });
  }
}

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

void answer_alarms(Moment& now) {
  Responders responders{now.site()};
  for (const Entity alarm : now.stage.all(Kind::alarm)) {
    // Once a second, in case whoever was coming has been stopped.
    const Device& device = now.world.devices[alarm];
    if (!device.on || !now.since(device.pulsed).is_multiple_of(1.0_s)) continue;
    const Entity nearest = responders.nearest_to(alarm);
    if (nearest == Entity::none) continue;
    assign(now.world.guards[nearest], Duty::going_to_alarm, now.world.tick);
    now.world.guards[nearest].target = alarm;
    now.world.guards[nearest].heard = long_ago;
  }
}

}  // namespace story
