#include "story/solver/hints.hpp"

#include <set>

#include "hint_obstacles.hpp"
#include "story/base/error.hpp"
#include "story/sim/sight.hpp"

namespace story {
namespace {

std::optional<Hint> hint_in(const Event& event, const Run& run, Entity self) {
  if (event.what == EventType::glass_broken && event.object == self)
    return Hint{.action = HintAction::break_in, .thing = event.subject};
  if (event.subject != self) return std::nullopt;
  switch (event.what) {
    case EventType::pin:
    case EventType::shove: return Hint{.action = HintAction::tackle, .thing = event.object};
    case EventType::toss: return Hint{.action = HintAction::toss, .thing = event.object};
    case EventType::shot: return Hint{.action = HintAction::shoot, .place = run.world.gunshots.back().to};
    case EventType::hooked: return Hint{.action = HintAction::lose_pack, .thing = event.object};
    default: return std::nullopt;
  }
}

std::vector<Hint> hints_of_events(const Events& events, const Run& run, Entity self) {
  std::vector<Hint> hints;
  for (const Event& event : events) {
    if (const std::optional<Hint> hint = hint_in(event, run, self)) hints.push_back(*hint);
  }
  return hints;
}

/// For the cameras and microphones that the self set off in the tick that has just been played. Its way shows
/// the plates and beams.
std::vector<Hint> hints_of_sensors(const Run& run, Entity self) {
  const Site site = run.site();
  const auto is_its_landing = [&](const Noise& noise) {
    return noise.maker == self && !noise.loud && noise.when == run.world.tick;
  };
  std::vector<Hint> hints;
  const auto add = [&](HintAction action, Entity sensor) {
    if (run.world.devices[sensor].pulsed == run.world.tick)
      hints.push_back({.action = action, .thing = sensor, .place = site.box(self).centre()});
  };
  for (const Entity camera : site.stage.all(Trigger::sight)) {
    if (glimpse(site, eye_of(site, camera), self)) add(HintAction::be_seen, camera);
  }
  for (const Entity microphone : site.stage.all(Trigger::noise)) {
    if (std::ranges::any_of(run.world.noises, is_its_landing)) add(HintAction::land_hard, microphone);
  }
  return hints;
}

/// Stairs and lifts are only part of the way, and laptops are not needed.
bool is_an_idea(Use use) { return use != Use::read && use < Use::take_stairs; }

bool is_rewiring(const Hint& hint) {
  return hint.action == HintAction::link || hint.action == HintAction::cut;
}

/// A clacker is marked where it ends up.
Vec2 place_of(const Hint& hint, const Run& now, const Run& won) {
  if (hint.thing == Entity::none || hint.trips_a_sensor()) return hint.place;
  return (hint.action == HintAction::toss ? won : now).site().box(hint.thing).centre();
}

void add_hints_of(const Run& won, std::size_t index, std::vector<Hint>& hints) {
  const Entity self = won.stage->selves()[index];
  const Track& track = won.tracks[index];
  Run run = won;
  run.world = run.opening();
  std::vector<Vec2> way;
  Tick now;
  const auto add = [&](Hint hint) {
    hint.self = index;
    hint.tick = now;
    if (hint.trips_a_sensor() && is_won_without_pulse(won, hint)) return;
    hint.obstacle = obstacle_of(won, hint);
    hint.place = place_of(hint, run, won);
    if (!is_rewiring(hint)) hint.way = std::exchange(way, {});
    hints.push_back(std::move(hint));
  };
  for (std::set<Entity> held_up; run.world.tick < std::min(track.length, won.world.tick);) {
    now = run.world.tick;
    const Command command = track.at(now);
    for (const auto [from, to] : command.rewires)
      add({.action = to == Entity::none ? HintAction::cut : HintAction::link, .thing = from, .other = to});
    if (const std::optional<Use> use = use_of(run.site(), self, command.use); use && is_an_idea(*use))
      add({.action = HintAction::use, .thing = command.use, .use = *use});
    const Events events = step(*run.stage, run.world, run.commands_at(run.world.tick));
    for (const Hint& hint : hints_of_events(events, run, self)) add(hint);
    for (const Hint& hint : hints_of_sensors(run, self)) add(hint);
    for (const auto& [entity, guard] : run.world.guards) {
      if (guard.at_gunpoint && command.pistol != 0 && held_up.insert(entity).second)
        add({.action = HintAction::hold_up, .thing = entity});
    }
    way.push_back(run.world.bodies[self].at);
  }
  add({.action = index == won.played ? HintAction::leave : HintAction::stay,
       .place = run.site().box(self).centre()});
}

/// Of the steps that deal with the obstacle: what sends it the pulse, or else the first thing that they work.
Entity key_thing_of(const Site& site, std::span<const Hint> steps, Entity obstacle) {
  Entity key = Entity::none;
  for (const Hint& step : steps) {
    if (step.obstacle != obstacle) continue;
    if (step.other == obstacle) return step.thing;
    if (key != Entity::none) continue;
    key = step.other != Entity::none ? step.other : step.thing;
    for (const Entity plate : site.stage.all(Trigger::weight)) {
      if (step.action == HintAction::stay && distance(step.place, site.stage.zone(plate)) < 1) key = plate;
    }
  }
  return key;
}

std::vector<Hint> with_weaker_hints(const Site& site, std::span<const Hint> steps) {
  std::vector<Hint> hints;
  std::set<Entity> told{Entity::none};
  for (const Hint& step : steps) {
    const auto point_at = [&](HintAction action, Entity thing) {
      hints.push_back({.action = action, .self = step.self, .thing = thing, .obstacle = step.obstacle});
    };
    if (told.insert(step.obstacle).second) {
      point_at(HintAction::obstacle, step.obstacle);
      const Entity key = key_thing_of(site, steps, step.obstacle);
      if (key != Entity::none && key != step.obstacle) point_at(HintAction::key_thing, key);
      if (!site.stage.thing(step.obstacle).clue.empty()) point_at(HintAction::clue, step.obstacle);
    }
    hints.push_back(step);
  }
  return hints;
}

/// Whether the action has been done, by one that cannot be undone.
bool is_milestone_passed(const Hint& hint, const World& world) {
  if (hint.action != HintAction::use) return false;
  if (hint.use == Use::hack) return world.terminals[hint.thing].hacked;
  if (hint.use == Use::tap) return world.usages[hint.thing].used;
  return hint.use == Use::take_prize && world.prizes[hint.thing].pack != Entity::none;
}

bool holds_already(const Hint& hint, const Site& site) {
  const World& world = site.world;
  const bool will_shut = site.stage.is(hint.obstacle, Response::turn_on) || hint.action == HintAction::stay;
  if (hint.obstacle != Entity::none && !will_shut && is_out_of_the_way(site, hint.obstacle)) return true;
  switch (hint.action) {
    case HintAction::link: return world.devices[hint.thing].links.lead_to(hint.other);
    case HintAction::break_in: return world.panes[hint.thing].broken;
    case HintAction::use:
      return is_milestone_passed(hint, world) ||
             (hint.use >= Use::turn_handle && world.devices[hint.thing].on);
    default: return false;
  }
}

}  // namespace

std::vector<Hint> hints_in(const Run& won) {
  std::vector<Hint> hints;
  for (std::size_t self = 0; self < won.tracks.size(); ++self) {
    if (self != won.played && won.tracks[self].length > Tick{}) add_hints_of(won, self, hints);
  }
  add_hints_of(won, won.played, hints);
  return with_weaker_hints(won.site(), hints);
}

std::size_t next_hint(std::span<const Hint> hints, std::size_t first, const Site& site) {
  std::size_t next = first;
  for (std::size_t index = first; index < hints.size(); ++index) {
    // Milestones can be taken in another order than the plan's, so only an unbroken series of them counts.
    const bool is_milestone = hints[index].action == HintAction::use &&
                              (hints[index].use == Use::hack || hints[index].use == Use::take_prize);
    if (is_milestone_passed(hints[index], site.world)) next = index + 1;
    if (is_milestone && next <= index) break;
  }
  // The weaker hints go with the step that follows them.
  for (std::size_t index = next; index < hints.size(); ++index) {
    if (hints[index].names_a_thing()) continue;
    if (!holds_already(hints[index], site)) break;
    // A catch is often met only after the obvious step has been taken.
    if (index > next && hints[index - 1].action == HintAction::clue) return index - 1;
    next = index + 1;
  }
  return next;
}

}  // namespace story
