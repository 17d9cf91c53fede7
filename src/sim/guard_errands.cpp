#include "guard_duties.hpp"
#include "routes.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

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
