#include "story/solver/dependence.hpp"

#include "story/history/influences.hpp"
#include "story/history/score.hpp"
#include "story/sim/sight.hpp"

namespace story {
namespace {

bool is_self_on(const Site& site, Entity sensor) {
  return std::ranges::any_of(site.stage.selves(), [&](Entity self) {
    return site.is_present(self) && site.box(self).grown(0.2F).overlaps(site.stage.zone(sensor));
  });
}

/// Whether the device's part in this event is anything but a self's own hand or body, or the passing on of a
/// pulse.
bool is_indirect(const Site& site, const Event& event, bool has_been_sent_a_pulse) {
  const KindInfo& kind = site.stage.info(event.subject);
  if (event.what == EventType::press) return site.stage.is_guard(event.object);
  if (event.what != EventType::pulse) return false;
  if (kind.is(Response::delay) || kind.is(Response::coincide)) return true;
  if (has_been_sent_a_pulse || kind.is(Trigger::none) || kind.is(Trigger::hand) || kind.is(Trigger::arrival))
    return false;
  return !(kind.is(Trigger::beam) || kind.is(Trigger::weight)) || !is_self_on(site, event.subject);
}

bool lights_a_guard_or_self(const Site& site, Entity lamp) {
  return std::ranges::any_of(site.stage.all(Physics::person), [&](Entity person) {
    return site.is_present(person) && shines_on(site, lamp, site.box(person));
  });
}

}  // namespace

Level without_device(Level level, Entity device) {
  Thing& dead = level.things.at(index_of(device));
  for (Thing& thing : level.things) std::erase(thing.links, dead.id);
  dead.links.clear();
  dead.fixed = true;
  dead.handle = false;
  const bool is_box = has_trait(dead.kind, Usable::tap);
  const auto unlocks_too = [&](const Thing& thing) {
    return thing.kind == dead.kind && thing.circuit == dead.circuit;
  };
  if (is_box && std::ranges::count_if(level.things, unlocks_too) == 1) {
    for (Thing& thing : level.things) thing.fixed = thing.fixed || thing.circuit == dead.circuit;
  }
  if (is_box || has_trait(dead.kind, Physics::person) || is_landing(dead.kind))
    dead = {.kind = Kind::decor, .id = dead.id, .at = dead.at};
  return level;
}

std::shared_ptr<const Stage> take_out(const Stage& stage, std::span<const Entity> things,
                                      SolverOptions& options) {
  Level level = stage.level();
  for (const Entity thing : things) {
    if (stage.is_self(thing)) {
      options.unplayed.insert(thing);
    } else {
      level = without_device(std::move(level), thing);
    }
  }
  return std::make_shared<const Stage>(std::move(level));
}

Run replayed_on(std::shared_ptr<const Stage> stage, Run win) {
  const Tick end = win.world.tick;
  win.stage = std::move(stage);
  win.world = win.opening();
  while (win.world.tick < end && win.outcome() == Outcome::running) win.follow();
  return win;
}

bool depends_on(const Run& win, Entity device) {
  return replayed_on(std::make_shared<const Stage>(without_device(win.stage->level(), device)), win)
             .outcome() != Outcome::won;
}

std::set<Entity> indirect_causes_of(const Run& win) {
  const Stage& stage = *win.stage;
  Run run = win;
  run.world = run.opening();
  std::set<Entity> causes;
  std::map<Entity, Tick> distractions;  // With the tick before each first happened.
  while (run.world.tick < win.world.tick) {
    const std::vector<Pulse> arriving = run.world.pulses;
    for (const Event& event : run.follow()) {
      if (index_of(event.subject) >= stage.level().things.size()) continue;
      if (is_indirect(run.site(), event, std::ranges::count(arriving, event.subject, &Pulse::to) > 0))
        causes.insert(event.subject);
      const bool is_blackout = event.what == EventType::switched_off &&
                               stage.is(event.subject, Emission::light) &&
                               lights_a_guard_or_self(run.site(), event.subject);
      if (is_blackout || (event.what == EventType::loud_noise && stage.is(event.subject, Emission::siren)))
        distractions.emplace(event.subject, run.world.tick - Tick{1});
    }
  }
  // Killing a guard to test his gun would take away his eyes as well, so a gun that sent a pulse always
  // counts.
  std::erase_if(causes, [&](Entity device) { return !stage.is_guard(device) && !depends_on(win, device); });
  // A lamp that sends a guard to a switch is one cause with it, not two.
  const auto leads_to_a_cause = [&](Entity device, Tick when) {
    for (run.world = run.opening(); run.world.tick < when;) run.follow();
    return std::ranges::any_of(influenced_by(run.site(), device),
                               [&](Entity to) { return causes.contains(to); });
  };
  std::erase_if(distractions, [&](const auto& entry) {
    const auto [device, when] = entry;
    return !depends_on(win, device) ||
           (!causes.empty() && (leads_to_a_cause(device, {}) || leads_to_a_cause(device, when)));
  });
  for (const auto& [device, when] : distractions) causes.insert(device);
  return causes;
}

int depth_of(const Run& win) {
  return static_cast<int>(indirect_causes_of(win).size()) + std::max(score_of(win).selves - 1, 0);
}

}  // namespace story
