#include "hint_obstacles.hpp"

#include <utility>

namespace story {
namespace {

Command without_step(Command command, Tick tick, const Hint& hint) {
  if (hint.action == HintAction::stay) return {};
  if (tick != hint.tick) return command;
  if (hint.action == HintAction::use) command.use = Entity::none;
  if (hint.action == HintAction::toss) command.toss.reset();
  if (hint.action == HintAction::shoot) command.fire.reset();
  std::erase(command.rewires, Rewire{hint.thing, hint.other});
  return command;
}

/// No command trips a sensor, so it is unhooked for that one tick.
Events follow_without_pulse(Run& run, const Hint& hint) {
  if (!hint.trips_a_sensor() || run.world.tick != hint.tick) return run.follow();
  const Links links = std::exchange(run.world.devices[hint.thing].links, {});
  Events events = run.follow();
  run.world.devices[hint.thing].links = links;
  return events;
}

}  // namespace

bool is_won_without_pulse(const Run& won, const Hint& hint) {
  Run run = won;
  run.world = won.opening();
  while (run.world.tick < won.world.tick) follow_without_pulse(run, hint);
  return run.outcome() == Outcome::won;
}

bool is_out_of_the_way(const Site& site, Entity obstacle) {
  if (site.stage.is_guard(obstacle)) return site.world.guards[obstacle].condition > Condition::pinned;
  if (site.stage.is(obstacle, Emission::pull)) return !site.world.devices[obstacle].on;
  return site.stage.is(obstacle, Emission::passage) && site.world.devices[obstacle].on;
}

Entity obstacle_of(const Run& won, const Hint& hint) {
  const Stage& stage = *won.stage;
  if (hint.action == HintAction::tackle || hint.action == HintAction::hold_up) return hint.thing;
  if (hint.action == HintAction::use && hint.use != Use::press && hint.use != Use::tap) return Entity::none;

  Run with = won;
  with.world = won.opening();
  Run without = with;
  const Track& track = won.tracks[hint.self];
  without.tracks[hint.self] = {};
  for (Tick tick; tick < track.length; ++tick)
    without.tracks[hint.self].append(without_step(track.at(tick), tick, hint), {});

  while (with.world.tick < won.world.tick) {
    const Events expected = with.follow();
    const bool is_death_expected = std::ranges::count(expected, EventType::death, &Event::what) > 0;
    for (const Event& event : follow_without_pulse(without, hint)) {
      if (event.what == EventType::death && !is_death_expected)
        return stage.is_guard(event.object) ? event.object : Entity::none;
    }
    for (const Event& event : expected) {
      if (is_out_of_the_way(with.site(), event.subject) && !is_out_of_the_way(without.site(), event.subject))
        return event.subject;
    }
  }
  return Entity::none;
}

}  // namespace story
