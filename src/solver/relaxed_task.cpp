#include "relaxed_task.hpp"

#include <bit>
#include <utility>

#include "link_chains.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

using Type = Operator::Type;
using enum FactKind;

// What each counts as, in seconds.
constexpr float to_use = 1;
constexpr float to_link = 1.5F;
constexpr float to_cross_circuits = 14;
constexpr float to_tap_a_gun = 4;
constexpr float to_wait_for_a_guard = 5;
constexpr float to_wait_at_a_post = 4;
constexpr float to_make_a_noise = 14;
constexpr float to_lure_a_guard = 40;
constexpr float to_bring_a_step = 6;
constexpr float to_land_in_sight = 6;
constexpr float to_find_a_way = 70;

/// Linking is quadratic, so a huge level's links are left to the search.
constexpr std::size_t most_rewirable = 120;
constexpr std::size_t most_feeds = 64;

/// By a guard who stands at his post. One on the move will look away by himself.
bool is_watched(const Site& site, Vec2 feet) {
  return std::ranges::any_of(site.world.guards, [&](const auto& entry) {
    const auto& [guard, state] = entry;
    return std::abs(site.world.bodies[guard].at.y - feet.y) < 2 && state.duty == Duty::watching &&
           !site.stage.thing(guard).patrol && is_watching(site, guard) &&
           glimpse(site, eye_of(site, guard), Box::standing(feet, info(Kind::self).footprint));
  });
}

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

}  // namespace

RelaxedTask::RelaxedTask(const CausalModel& model, const Site& site, const SearchLimits& limits,
                         std::span<const std::size_t> selves)
    : model_(model), site_(site), selves_(selves) {
  const Stage& stage = site.stage;
  const std::size_t things = stage.entity_count();
  const std::size_t floors = model.graph.floors.size();
  const std::size_t cast = stage.selves().size();
  const std::array<std::size_t, 12> counts{cast,   cast,   cast,   floors,     cast,   circuit_count + 1,
                                           things, things, things, most_feeds, things, things};
  widths_.fill(1);
  widths_[static_cast<std::size_t>(at)] = floors;
  widths_[static_cast<std::size_t>(waits)] = model.graph.posts.size();
  widths_[static_cast<std::size_t>(clear)] = cast;
  for (std::size_t kind = 0; kind < counts.size(); ++kind)
    bases_[kind + 1] = bases_[kind] + counts[kind] * widths_[kind];

  for (const auto& [device, state] : site.world.devices) {
    const bool is_barred =
        stage.thing(device).fixed || (stage.is(device, Wiring::gun) && !site.world.has(Gear::gun_tap));
    if (limits.allow(Means::link) && !is_barred && site.is_present(device) &&
        rewirable_.size() < most_rewirable)
      rewirable_.push_back(device);
  }
  for (const NavEdge& edge : model.graph.edges)
    is_watched_.push_back(is_watched(site, {edge.end, model.graph.floors[edge.to].y}));
  operators.reserve(selves.size() * model.graph.edges.size() + 600);
  for (const std::size_t self : selves) {
    add_moves(self);
    add_packs(self);
    add_handovers(self);
  }
  add_goals();
  add_light_paths();
  add_influences();
  for (const auto& [device, state] : site.world.devices) {
    if (!site.is_present(device)) continue;
    add_triggers(device);
    add_unprompted(device);
    add_links(device);
    add_responses(device);
  }
  for (std::size_t first = 0; first < feeds_.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      if (feeds_[first].first == feeds_[second].first)
        add({.effect = fact(fires, feeds_[first].first), .seconds = to_use},
            {fact(feeds, first), fact(feeds, second)});
    }
  }
}

void RelaxedTask::add(Operator op, std::span<const FactId> needs) {
  op.first_need = static_cast<std::uint32_t>(needs_.size());
  if (op.self) needs_.push_back(fact(at, *op.self, op.spot.floor));
  needs_.insert(needs_.end(), needs.begin(), needs.end());
  op.need_count = static_cast<std::uint32_t>(needs_.size()) - op.first_need;
  operators.push_back(op);
}

void RelaxedTask::add_at(Entity thing, Operator op) {
  op.thing = thing;
  for (const Spot spot : model_.spots_of(site_, thing)) {
    op.spot = spot;
    for (const std::size_t self : selves_) {
      op.self = self;
      const bool needs_pack = site_.stage.is(thing, Usable::take_prize) || site_.stage.is(thing, Kind::exit);
      needs_pack ? add(op, {fact(carries, self)}) : add(op);
    }
  }
}

void RelaxedTask::add_with_helpers(const Operator& op, std::vector<FactId> needs, std::size_t count,
                                   const std::function<FactId(std::size_t)>& is_ready) {
  const std::size_t own_needs = needs.size();
  for (unsigned helpers = 1; helpers < 1U << selves_.size(); ++helpers) {
    needs.resize(own_needs);
    for (std::size_t index = 0; index < selves_.size(); ++index) {
      if ((helpers >> index & 1U) != 0 && selves_[index] != op.self)
        needs.push_back(is_ready(selves_[index]));
    }
    if (needs.size() == own_needs + count && std::cmp_equal(std::popcount(helpers), count)) add(op, needs);
  }
}

void RelaxedTask::add_moves(std::size_t self) {
  const Stage& stage = site_.stage;
  std::vector<FactId> needs;
  for (std::size_t index = 0; index < model_.graph.edges.size(); ++index) {
    const NavEdge& edge = model_.graph.edges[index];
    needs.clear();
    for (const Entity obstacle : edge.obstacles) {
      if (!stage.is(obstacle, Physics::glass) || !site_.world.panes[obstacle].broken)
        needs.push_back(fact(clear, obstacle, stage.is(obstacle, Emission::pull) ? self : 0));
    }
    if (edge.needs_no_pack) needs.push_back(fact(unladen, self));
    Operator move{.type = Type::move,
                  .effect = fact(at, self, edge.to),
                  .seconds = edge.seconds + 0.3F + (is_watched_[index] ? to_land_in_sight : 0),
                  .self = self,
                  .travel = edge.seconds / 2,
                  .spot = {edge.from, edge.start},
                  .end = edge.end};
    if (edge.post) {
      add_with_helpers(move, needs, 1, [&](std::size_t other) { return fact(waits, other, *edge.post); });
      continue;
    }
    if (!edge.needs_boost() || has_step(model_.graph, site_, stage.selves()[self], edge)) {
      add(move, needs);
      continue;
    }
    const bool has_crate = std::ranges::any_of(stage.all(Physics::block), [&](Entity crate) {
      return model_.graph.floors.under(site_.box(crate).feet()) == edge.from;
    });
    move.seconds += to_bring_a_step;
    if (has_crate) add(move, needs);
    add_with_helpers(move, needs, edge.helpers,
                     [&](std::size_t other) { return fact(at, other, edge.from); });
    move.seconds += to_find_a_way;
    move.is_guess = true;
    add(move, needs);
  }
  for (const Entity magnet : stage.all(Emission::pull))
    add({.effect = fact(clear, magnet, self)}, {fact(unladen, self)});
  for (std::size_t post = 0; post < model_.graph.posts.size(); ++post)
    add({.type = Type::wait,
         .effect = fact(waits, self, post),
         .seconds = to_wait_at_a_post,
         .self = self,
         .spot = model_.graph.posts[post]});
}

void RelaxedTask::add_landing(const CausalModel::PackDrop& drop, Operator op, std::span<const FactId> needs) {
  op.effect = fact(pack_on, drop.to.floor);
  add(op, needs);
  if (drop.plate == Entity::none) return;
  op.effect = fact(set_off, drop.plate);
  add(op, needs);
}

void RelaxedTask::add_packs(std::size_t self) {
  const Stage& stage = site_.stage;
  const FactId free_hands = fact(unladen, self);
  const Operator take{.type = Type::use, .effect = fact(carries, self), .seconds = to_use, .self = self};
  const auto taking_at = [&](Spot spot, Entity thing) {
    Operator op = take;
    op.spot = spot;
    op.thing = thing;
    return op;
  };
  for (const CausalModel::PackDrop& drop : model_.drops) {
    std::vector<FactId> needs{fact(carries, self)};
    for (const Entity trapdoor : drop.trapdoors) needs.push_back(fact(clear, trapdoor));
    add_landing(drop, {.seconds = 2, .self = self, .spot = drop.from}, needs);
    add({.effect = free_hands, .seconds = 2, .self = self, .spot = drop.from});
    add(taking_at(drop.to, Entity::none), {fact(pack_on, drop.to.floor), free_hands});
  }
  for (const Entity pack : stage.all(Physics::pack)) {
    const Entity wearer = site_.wearer_of(pack);
    if (!will_do_to_win(site_, pack) ||
        (wearer != Entity::none && site_.world.selves[wearer].stance != Stance::dead))
      continue;
    for (const Spot spot : model_.spots_of(site_, pack)) {
      add(taking_at(spot, pack), {free_hands});
      add({.effect = fact(pack_on, spot.floor)});
    }
    // It may be lying on a trapdoor.
    for (const CausalModel::PackDrop& drop : model_.drops) {
      if (!drop.trapdoors.empty() && site_.box(pack).grown(0.2F).overlaps(stage.box(drop.trapdoors.back())))
        add_landing(drop, {}, std::array{fact(clear, drop.trapdoors.back())});
    }
  }
  for (const CausalModel::Hatch& hatch : model_.hatches)
    add(taking_at(hatch.near, Entity::none),
        {fact(pack_on, model_.graph.posts[hatch.far].floor), free_hands});
}

/// Only the giver can do it, so the taker must be waiting.
void RelaxedTask::add_handovers(std::size_t self) {
  const Entity taker = site_.stage.selves()[self];
  const FactId free_hands = fact(unladen, self);
  for (const std::size_t giver : selves_) {
    if (giver == self) continue;
    Operator give{
        .type = Type::use, .effect = fact(carries, self), .seconds = to_use, .thing = taker, .self = giver};
    for (const CausalModel::Hatch& hatch : model_.hatches) {
      give.spot = hatch.near;
      add(give, {fact(carries, giver), fact(waits, self, hatch.far), free_hands});
    }
    for (const Spot spot : model_.spots_of(site_, taker)) {
      give.spot = spot;
      add(give, {fact(carries, giver), free_hands});
    }
  }
}

void RelaxedTask::add_goals() {
  const Stage& stage = site_.stage;
  for (const Trait goal : {Trait{Usable::hack}, Trait{Usable::take_prize}, Trait{Kind::exit}}) {
    for (const Entity thing : stage.all(goal)) {
      if (!is_dealt_with(site_, thing))
        add_at(thing, {.type = Type::use, .effect = fact(done, thing), .seconds = to_use});
    }
  }
  for (const Entity box : stage.all(Usable::tap))
    add_at(box, {.type = Type::use,
                 .effect = fact(unlocked, static_cast<std::size_t>(stage.thing(box).circuit)),
                 .seconds = 3 * to_use});
  for (const Entity pane : stage.all(Physics::glass))
    add({.effect = fact(clear, pane), .seconds = to_make_a_noise});
}

void RelaxedTask::add_triggers(Entity device) {
  const Stage& stage = site_.stage;
  const auto by_self = [&](Entity at_thing, float seconds) {
    add_at(at_thing, {.type = Type::trigger, .effect = fact(set_off, device), .seconds = seconds});
  };
  switch (stage.info(device).rules.trigger) {
    case Trigger::hand:
    case Trigger::beam:
    case Trigger::weight: by_self(device, to_use); break;
    case Trigger::arrival:
      for (const Entity landing : stage.shaft_of(device)) by_self(landing, 3 * to_use);
      break;
    case Trigger::noise:
      by_self(device, site_.world.has(Gear::clacker) ? 3 * to_use : to_make_a_noise);
      break;
    case Trigger::guards_aim:
      if (site_.world.guards[device].condition == Condition::awake && is_wired(site_, device))
        by_self(device, to_wait_for_a_guard);
      break;
    case Trigger::sight: add_views(device); break;
    case Trigger::none:
    case Trigger::guards_hand:
    case Trigger::light: break;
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
      is_lit ? add(op) : add(op, {fact(receives, view.lamp)});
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

void RelaxedTask::add_influences() {
  const Stage& stage = site_.stage;
  const auto has_his_light = [&](Entity lamp) {
    return std::ranges::any_of(stage.guards(), [&](Entity guard) {
      return is_watching(site_, guard) && shines_on(site_, lamp, site_.box(guard));
    });
  };
  for (const auto& [list, doubt] :
       {std::pair{&model_.influences, 0.0F}, {&model_.later_influences, 2 * to_wait_for_a_guard}}) {
    for (const auto& [from, to, carrier] : *list) {
      if (stage.is(to, Trigger::sight)) continue;  // It needs a self as well, so it is among the views.
      float seconds = doubt + (carrier == Carrier::person ? to_wait_for_a_guard : to_use);
      if (carrier == Carrier::person && stage.is(from, Emission::light)) {
        if (!has_his_light(from)) seconds += 3 * to_wait_for_a_guard;
        if (!site_.world.devices[from].on) seconds += to_wait_for_a_guard;
      }
      const std::vector<Guard> guards =
          carrier == Carrier::person ? guards_posted_by(site_, to, from) : std::vector<Guard>();
      const auto all_are = [&](auto holds) { return !guards.empty() && std::ranges::all_of(guards, holds); };
      if (stage.is(from, Emission::siren) &&
          all_are([](const Guard& guard) { return guard.duty != Duty::watching; }))
        seconds += 3 * to_wait_for_a_guard;
      add({.type = Type::influence,
           .effect = fact(set_off, to),
           .seconds = seconds,
           .thing = from,
           .other = to,
           .is_guess = all_are([](const Guard& guard) { return guard.condition != Condition::awake; })},
          {fact(receives, from)});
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
    // one.
    if (to == from || links.lead_to(to) || (crosses && !site_.world.has(Gear::bridge)) ||
        (stage.is(to, Response::coincide) && stage.is(from, Trigger::none)))
      continue;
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

bool is_his_errand(const Site& site, const Guard& guard, Entity device) {
  const bool wants_light = guard.duty == Duty::going_to_switch || guard.duty == Duty::pressing_switch;
  return guard.condition == Condition::awake && device != Entity::none &&
         ((wants_light && guard.target == device) ||
          (guard.has_leg && guard.leg.through == device && site.stage.is(device, Trigger::guards_hand)));
}

bool will_do_to_win(const Site& site, Entity pack) {
  return std::ranges::all_of(site.world.prizes, [&](const auto& entry) {
    return entry.component.pack == Entity::none || entry.component.pack == pack;
  });
}

}  // namespace story
