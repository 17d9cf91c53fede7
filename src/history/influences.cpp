#include "story/history/influences.hpp"

#include <map>

#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "story/sim/wiring_roles.hpp"

namespace story {
namespace {

constexpr Tick longest_errand = 25.0_s;

/// A guard needs his scanners to get anywhere. Any other link would pass off its own effects as the
/// building's.
World without_links(const Site& site) {
  World world = site.world;
  world.pulses.clear();
  for (auto& [entity, device] : world.devices) {
    if (!site.stage.is(entity, Trigger::guards_hand)) device.links = {};
  }
  return world;
}

/// The devices that go off of their own accord, with nobody playing.
std::set<Entity> set_off_in(const Stage& stage, World world, const Cancelled& cancelled) {
  std::set<Entity> fired;
  for (Tick after; after < longest_errand && !cancelled; ++after) {
    const std::vector<Pulse> arriving = world.pulses;
    for (const Event& event : step(stage, world, {})) {
      if (event.what == EventType::pulse && std::ranges::count(arriving, event.subject, &Pulse::to) == 0)
        fired.insert(event.subject);
    }
  }
  return fired;
}

Carrier carrier_to(const Stage& stage, Entity device) {
  if (stage.is(device, Trigger::noise)) return Carrier::noise;
  return depends_on_light(stage.info(device).rules.trigger) ? Carrier::light : Carrier::person;
}

/// A camera needs a self to see, and the trials have none in front of it.
bool lights_its_view(const Site& site, Entity lamp, Entity camera) {
  Eye eye = eye_of(site, camera);
  eye.sees_in_dark = true;
  bool lights = false;
  const Box field = Box::around(eye.at, {tuning::sight_in_light, 5});
  if (!field.overlaps(site.stage.zone(lamp))) return false;
  for_each_foothold(site, field, 0.5F, [&](const Box& self) {
    lights = lights || (distance(eye.at, self) > tuning::sight_in_dark && shines_on(site, lamp, self) &&
                        glimpse(site, eye, self));
  });
  return lights;
}

/// One that starts with a weight on it goes off in the first tick, which would hide what else sets it off.
World once_plates_have_settled(const Stage& stage, World world) {
  if (world.tick == Tick{}) step(stage, world, {});
  return world;
}

/// Pulses devices on copies of the world.
class Prober {
 public:
  Prober(const Site& site, const Cancelled& cancelled)
      : site_(site),
        cancelled_(cancelled),
        start_(once_plates_have_settled(site.stage, without_links(site))),
        anyway_(set_off_in(site.stage, start_, cancelled)) {}

  std::set<Entity> set_off_by(Entity device) const {
    const Stage& stage = site_.stage;
    if (stage.is(device, Emission::none) || !is_wired(site_, device)) return {};
    World trial = start_;
    trial.pulses.push_back({device, device, long_ago, start_.tick});
    std::set<Entity> fired = set_off_in(stage, std::move(trial), cancelled_);
    std::erase_if(fired, [&](Entity to) { return to == device || anyway_.contains(to); });
    for (const Entity camera : stage.all(Trigger::sight)) {
      if (stage.is(device, Emission::light) && lights_its_view(site_, device, camera)) fired.insert(camera);
    }
    return fired;
  }

 private:
  Site site_;
  const Cancelled& cancelled_;
  World start_;
  std::set<Entity> anyway_;
};

std::set<Entity> reachable(const std::multimap<Entity, Entity>& edges, Entity start) {
  std::set<Entity> reached;
  for (std::vector<Entity> open{start}; !open.empty();) {
    const auto [first, last] = edges.equal_range(open.back());
    open.pop_back();
    for (auto edge = first; edge != last; ++edge) {
      if (reached.insert(edge->second).second) open.push_back(edge->second);
    }
  }
  return reached;
}

}  // namespace

std::set<Entity> set_off_unprompted(const Site& site, const Cancelled& cancelled) {
  // A plate that starts with something on it goes off once, too soon for any link.
  World settled = without_links(site);
  step(site.stage, settled, {});
  return set_off_in(site.stage, std::move(settled), cancelled);
}

std::vector<Influence> influences_in(const Site& site, const Cancelled& cancelled) {
  const Prober prober{site, cancelled};
  std::vector<Influence> influences;
  for (const auto& [device, state] : site.world.devices) {
    if (cancelled) break;
    for (const Entity to : prober.set_off_by(device))
      influences.push_back({device, to, carrier_to(site.stage, to)});
  }
  return influences;
}

std::set<Entity> influenced_by(const Site& site, Entity device) {
  const Cancelled never = false;
  return Prober(site, never).set_off_by(device);
}

std::vector<Influence> live_influences_in(const Site& site, const Cancelled& cancelled) {
  const WiringRoles roles{site};
  std::vector<Influence> influences = influences_in(site, cancelled);
  std::erase_if(influences, [&](const Influence& influence) {
    return roles[influence.from] == WiringRole::idle && site.stage.is(influence.from, Usable::none);
  });
  return influences;
}

Trace trace_of(const World& world, std::span<const Influence> influences, Entity device) {
  std::multimap<Entity, Entity> forwards;
  std::multimap<Entity, Entity> backwards;
  const auto add = [&](Entity from, Entity to) {
    forwards.emplace(from, to);
    backwards.emplace(to, from);
  };
  for (const auto& [from, state] : world.devices) {
    for (const Link& link : state.links.both()) {
      if (link.to != Entity::none) add(from, link.to);
    }
  }
  for (const Influence& influence : influences) add(influence.from, influence.to);
  Trace trace{device, reachable(backwards, device), reachable(forwards, device)};
  for (const Influence& influence : influences) {
    if (trace.follows(influence.from, influence.to)) trace.influences.push_back(influence);
  }
  return trace;
}

}  // namespace story
