// The part of a relaxed task that is about pulses: what sets a device off, what it reaches, and what it does.

#include "link_chains.hpp"
#include "operator_costs.hpp"
#include "relaxed_task.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/tuning.hpp"
#include "timed_doors.hpp"

namespace story {
namespace {

using Type = Operator::Type;
using enum FactKind;

/// The guards whose posts are on the device's storey, or failing those, on the other device's.
std::vector<Guard> guards_posted_by(const Site& site, Entity device, Entity other) {
  std::vector<Guard> guards;
  for (const Entity near : {device, other}) {
    for (const auto& [guard, state] : site.world.guards) {
      const float above = site.stage.box(near).low.y - site.stage.box(guard).low.y;
      if (above > -1 && above < tuning::floor_height) guards.push_back(state);
    }
    if (!guards.empty()) break;
  }
  return guards;
}

/// For a pulse to the device to send a guard. It is longer if it would have no effect on one just now.
float seconds_to_send(const Site& site, Entity device, std::span<const Guard> guards) {
  const auto is_lit_by_it = [&](Entity guard) {
    return is_watching(site, guard) && shines_on(site, device, site.box(guard));
  };
  float waits = 1;
  if (site.stage.is(device, Emission::light)) {
    if (std::ranges::none_of(site.stage.guards(), is_lit_by_it)) waits += 3;
    if (!site.world.devices[device].on) waits += 1;
  }
  if (site.stage.is(device, Emission::siren) && !guards.empty() &&
      std::ranges::count(guards, Duty::watching, &Guard::duty) == 0)
    waits += 3;
  return waits * to_wait_for_a_guard;
}

}  // namespace

void RelaxedTask::add_triggers(Entity device) {
  const Stage& stage = site_.stage;
  const auto by_self = [&](Entity at_thing, float seconds) {
    add_at(at_thing, {.type = Type::trigger, .effect = fact(set_off, device), .seconds = seconds});
  };
  switch (stage.info(device).rules.trigger) {
    case Trigger::hand:
    case Trigger::beam: by_self(device, to_use); break;
    case Trigger::weight:
      by_self(device, to_use);
      add_crate_gaps(device);
      break;
    case Trigger::arrival:
      for (const Entity landing : stage.shaft_of(device)) by_self(landing, 3 * to_use);
      break;
    case Trigger::noise:
      by_self(device, site_.world.has(Gear::clacker) ? 3 * to_use : to_make_a_noise);
      add_crashes(device);
      break;
    case Trigger::guards_aim:
      if (site_.world.guards[device].condition != Condition::awake || !is_wired(site_, device)) break;
      by_self(device, to_wait_for_a_guard);
      add_views(device);
      break;
    case Trigger::sight: add_views(device); break;
    case Trigger::none:
    case Trigger::guards_hand:
    case Trigger::light: break;
  }
}

void RelaxedTask::add_crashes(Entity microphone) {
  if (site_.world.has(Gear::glass_cutter)) return;
  for (const auto& [pane, state] : site_.world.panes) {
    const Noise crash{.at = site_.box(pane).centre(), .loud = true};
    if (state.broken || !is_heard(crash, site_.box(microphone))) continue;
    add({.type = Type::influence, .effect = fact(set_off, microphone), .thing = pane, .other = microphone},
        {fact(clear, pane)});
  }
}

void RelaxedTask::add_crate_gaps(Entity plate) {
  for (const CausalModel::CrateGap& gap : model_.crate_gaps) {
    if (gap.plate != plate || site_.world.devices[plate].on) continue;
    for (const std::size_t self : selves_)
      add({.type = Type::trigger,
           .effect = fact(set_off, plate),
           .seconds = to_use,
           .thing = plate,
           .self = self,
           .spot = gap.end});
  }
}

void RelaxedTask::add_views(Entity camera) {
  for (const CausalModel::View& view : model_.views) {
    if (view.camera != camera) continue;
    const bool is_lit = view.lamp == Entity::none || site_.world.devices[view.lamp].on;
    for (const std::size_t self : selves_) {
      const Operator op{.type = Type::trigger,
                        .effect = fact(set_off, camera),
                        .seconds = to_use,
                        .thing = camera,
                        .other = is_lit ? Entity::none : view.lamp,
                        .self = self,
                        .spot = view.spot};
      const std::vector needs = is_lit ? std::vector<FactId>() : std::vector{fact(receives, view.lamp)};
      view.needs_stack ? add_with_stack(op, needs) : add(op, needs);
    }
  }
}

void RelaxedTask::add_unprompted(Entity device) {
  const Stage& stage = site_.stage;
  const auto unprompted = [&](FactKind effect, float seconds, bool is_fleeting) {
    add({.type = Type::unprompted,
         .effect = fact(effect, device),
         .seconds = seconds,
         .thing = device,
         .is_fleeting = is_fleeting});
  };
  if (std::ranges::count(site_.world.pulses, device, &Pulse::to) > 0)
    unprompted(fires, to_use, !is_in_a_loop(site_.world, device));
  bool is_patrolled = false;
  for (const auto& [entity, guard] : site_.world.guards) {
    if (guard.condition != Condition::awake) continue;
    if (is_his_errand(site_, guard, device)) unprompted(set_off, to_use, true);
    is_patrolled = is_patrolled || std::abs(site_.box(entity).low.y - stage.zone(device).low.y) < 1;
    const float above_his_feet = stage.box(device).low.y - site_.box(entity).low.y;
    if (stage.is(device, Trigger::guards_hand) && above_his_feet > 0 && above_his_feet < tuning::floor_height)
      add({.type = Type::influence,
           .effect = fact(set_off, device),
           .seconds = to_lure_a_guard,
           .thing = entity,
           .other = device});
  }
  if (is_patrolled && model_.unprompted.contains(device)) unprompted(set_off, to_wait_for_a_guard, false);
}

void RelaxedTask::add_light_paths() {
  for (const auto& [lamp, cell, shutters] : model_.light_paths) {
    std::vector<FactId> needs;
    needs.reserve(shutters.size() + 1);
    for (const Entity shutter : shutters) needs.push_back(fact(clear, shutter));
    const auto is_shut = [&](Entity door) { return !site_.world.devices[door].on; };
    const auto shut = std::ranges::find_if(shutters, is_shut);
    const bool needs_pulse = !site_.world.devices[lamp].on || shut == shutters.end();
    if (needs_pulse) needs.push_back(fact(receives, lamp));
    add({.type = Type::influence,
         .effect = fact(set_off, cell),
         .seconds = to_use,
         .thing = needs_pulse ? lamp : *shut,
         .other = cell},
        needs);
  }
}

void RelaxedTask::add_influence(const Influence& influence, float doubt) {
  const Stage& stage = site_.stage;
  const auto [from, to, carrier] = influence;
  if (stage.is(to, Trigger::sight)) return;  // It needs a self as well, so it is among the views.
  Operator op{.type = Type::influence,
              .effect = fact(set_off, to),
              .seconds = doubt + to_use,
              .thing = from,
              .other = to};
  if (carrier == Carrier::person) {
    const std::vector<Guard> guards = guards_posted_by(site_, to, from);
    const auto is_awake = [](const Guard& guard) { return guard.condition == Condition::awake; };
    op.seconds = doubt + seconds_to_send(site_, from, guards);
    op.is_guess = !guards.empty() && std::ranges::none_of(guards, is_awake);
  }
  add(op, {fact(receives, from)});
}

void RelaxedTask::add_influences() {
  for (const Influence& influence : model_.influences) add_influence(influence, 0);
  for (const Influence& influence : model_.later_influences)
    add_influence(influence, 2 * to_wait_for_a_guard);
  // The model was made before any clacker was thrown.
  for (const Entity clacker : site_.stage.all(Physics::sticky)) {
    if (!site_.is_present(clacker)) continue;
    const Noise knock{site_.box(clacker).centre(), site_.box(clacker).low.y};
    for (const Entity microphone : site_.stage.all(Trigger::noise)) {
      if (is_heard(knock, site_.box(microphone))) add_influence({clacker, microphone, Carrier::noise}, 0);
    }
  }
}

void RelaxedTask::add_link(Operator link, std::initializer_list<FactId> unlocks) {
  const bool is_to_gate = site_.stage.is(link.other, Response::coincide);
  if (is_to_gate && feeds_.size() == most_feeds) return;
  if (is_to_gate) feeds_.emplace_back(link.other, link.thing);
  link.effect = is_to_gate ? fact(feeds, feeds_.size() - 1) : fact(receives, link.other);
  // Otherwise one pulse, passed on, would seem to do for both of a gate's inputs.
  const bool needs_own_trigger = is_to_gate && !site_.stage.is(link.thing, Trigger::none);
  std::array<FactId, 3> needs{fact(needs_own_trigger ? set_off : fires, link.thing)};
  std::ranges::copy(unlocks, needs.begin() + 1);
  add(link, std::span(needs).first(1 + unlocks.size()));
}

void RelaxedTask::add_links(Entity from) {
  const Stage& stage = site_.stage;
  const Links& links = site_.world.devices[from].links;
  for (const Link& link : links.both()) {
    if (link.to != Entity::none)
      add_link({.type = Type::old_link, .seconds = 0.1F, .thing = from, .other = link.to}, {});
  }
  if (!std::ranges::binary_search(rewirable_, from)) return;
  const auto circuit_of = [&](Entity device) {
    return stage.is(device, Wiring::any_circuit) ? 0 : static_cast<std::size_t>(stage.thing(device).circuit);
  };
  for (const Entity to : rewirable_) {
    const bool crosses = circuit_of(from) != circuit_of(to) && circuit_of(from) != 0 && circuit_of(to) != 0;
    // A device with one link cannot feed a gate both directly and by way of another, so only sources feed
    // one, or a splitter with both its links.
    if (to == from || links.lead_to(to) || (crosses && !site_.world.has(Gear::bridge))) continue;
    if (stage.is(to, Response::coincide) && stage.is(from, Wiring::two_links) && !crosses) {
      add({.type = Type::link, .effect = fact(fires, to), .seconds = 3 * to_link, .thing = from, .other = to},
          {fact(fires, from), fact(unlocked, circuit_of(from))});
    }
    if (stage.is(to, Response::coincide) && stage.is(from, Trigger::none)) continue;
    const auto can_pay = [&](std::size_t self) {
      return cost_of_link(site_, stage.selves()[self], {from, to}).charges <=
             site_.world.pockets[stage.selves()[self]].charges;
    };
    const bool has_gun = stage.is(from, Wiring::gun) || stage.is(to, Wiring::gun);
    if ((crosses || has_gun) && std::ranges::none_of(selves_, can_pay)) continue;
    add_link({.type = Type::link,
              .seconds = to_link + to_cross_circuits * static_cast<float>(crosses) +
                         to_tap_a_gun * static_cast<float>(has_gun),
              .thing = from,
              .other = to,
              .bridged = crosses ? stage.thing(to).circuit : 0},
             {fact(unlocked, circuit_of(from)), fact(unlocked, circuit_of(to))});
  }
}

void RelaxedTask::add_responses(Entity device) {
  const Stage& stage = site_.stage;
  const FactId pulse = fact(receives, device);
  add({.effect = fact(fires, device), .seconds = 0.1F}, {pulse});
  add({.effect = fact(fires, device)}, {fact(set_off, device)});
  if (stage.is(device, Emission::pull)) {
    for (const std::size_t self : selves_) {
      add({.effect = fact(clear, device, self), .seconds = to_use, .thing = device, .lasts = true}, {pulse});
      add({.effect = fact(clear, device, self), .seconds = to_find_a_way, .thing = device, .is_guess = true});
    }
  }
  if (!stage.is(device, Emission::passage)) return;
  const FactId open = fact(clear, device);
  add({.effect = open, .seconds = 2 * to_use, .thing = device, .lasts = stage.is(device, Response::toggle)},
      {pulse});
  add({.effect = open, .seconds = to_find_a_way, .thing = device, .is_guess = true});
  if (stage.is(device, Usable::handle) && (stage.thing(device).handle || can_kick(site_, device)))
    add_at(device, {.type = Type::use, .effect = open, .seconds = 1.5F * to_use});
}

}  // namespace story
