#include "relaxed_task.hpp"

#include <bit>
#include <utility>

#include "operator_costs.hpp"
#include "stacking.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

using Type = Operator::Type;
using enum FactKind;

/// Linking is quadratic, so a huge level's links are left to the search.
constexpr std::size_t most_rewirable = 120;

/// By a guard who stands at his post. One on the move will look away by himself.
bool is_watched(const Site& site, Vec2 feet) {
  return std::ranges::any_of(site.world.guards, [&](const auto& entry) {
    const auto& [guard, state] = entry;
    return std::abs(site.world.bodies[guard].at.y - feet.y) < 2 && state.duty == Duty::watching &&
           !site.stage.thing(guard).patrol && is_watching(site, guard) &&
           glimpse(site, eye_of(site, guard), Box::standing(feet, info(Kind::self).footprint));
  });
}

/// What would draw away or fell a guard who stands right there and cannot be pinned.
std::vector<Entity> cures_for_sentry_at(const Site& site, Vec2 feet) {
  const Stage& stage = site.stage;
  std::vector<Entity> cures;
  for (const Entity guard : stage.guards()) {
    const Box box = site.box(guard);
    if (info(stage.thing(guard).rank).can_be_pinned || !is_watching(site, guard) ||
        distance(feet, box) > tuning::sight_in_dark)
      continue;
    stage.for_each_zone(Emission::shock, box, [&](Entity socket) { cures.push_back(socket); });
    if (!cures.empty()) break;
    stage.for_each_zone(Emission::light, box, [&](Entity lamp) {
      if (!stage.thing(lamp).fixed && site.world.devices[lamp].on && shines_on(site, lamp, box))
        cures.push_back(lamp);
    });
  }
  return cures;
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

void RelaxedTask::add_with_stack(Operator op, std::vector<FactId> needs) {
  const Stage& stage = site_.stage;
  const Floor& floor = model_.graph.floors[op.spot.floor];
  const Entity self = stage.selves()[op.self.value_or(0)];
  const auto rides_it = [&](Entity other) { return site_.world.bodies[other].carrier == self; };
  if (std::ranges::any_of(stage.selves(), rides_it) &&
      has_headroom(stage, floor, site_.world.bodies[self].at.x, op.spot.x))
    return add(op, needs);
  op.seconds += to_bring_a_step;
  if (place_to_gather(site_, floor, op.spot.x))
    add_with_helpers(op, needs, 1, [&](std::size_t other) { return fact(at, other, op.spot.floor); });
  for (const NavEdge& fall : model_.falls_onto_selves) {
    if (fall.to != op.spot.floor || !has_headroom(stage, floor, fall.end, op.spot.x)) continue;
    std::vector<FactId> all = needs;
    for (const Entity obstacle : fall.obstacles) all.push_back(fact(clear, obstacle));
    add_with_helpers({.type = Type::wait,
                      .effect = op.effect,
                      .seconds = op.seconds,
                      .self = op.self,
                      .spot = {fall.from, fall.start}},
                     all, 1, [&](std::size_t other) { return fact(waits, other, fall.post.value_or(0)); });
  }
}

bool RelaxedTask::add_ways_past_sentry(const Operator& move, std::span<const FactId> others,
                                       std::size_t index) {
  const NavEdge& edge = model_.graph.edges[index];
  if (!is_watched_[index] || edge.post || edge.needs_boost()) return false;
  const std::vector<Entity> cures = cures_for_sentry_at(site_, {edge.end, model_.graph.floors[edge.to].y});
  for (const Entity cure : cures) {
    std::vector needs(others.begin(), others.end());
    needs.push_back(fact(receives, cure));
    add(move, needs);
  }
  return !cures.empty();
}

std::vector<FactId> RelaxedTask::needs_to_cross(const NavEdge& edge, std::size_t self) const {
  const Stage& stage = site_.stage;
  std::vector<FactId> needs;
  for (const Entity obstacle : edge.obstacles) {
    if (!stage.is(obstacle, Physics::glass) || !site_.world.panes[obstacle].broken)
      needs.push_back(fact(clear, obstacle, stage.is(obstacle, Emission::pull) ? self : 0));
  }
  if (edge.needs_no_pack) needs.push_back(fact(unladen, self));
  return needs;
}

void RelaxedTask::add_moves(std::size_t self) {
  const Stage& stage = site_.stage;
  for (std::size_t index = 0; index < model_.graph.edges.size(); ++index) {
    const NavEdge& edge = model_.graph.edges[index];
    const std::vector<FactId> needs = needs_to_cross(edge, self);
    Operator move{.type = Type::move,
                  .effect = fact(at, self, edge.to),
                  .seconds = edge.seconds + 0.3F + (is_watched_[index] ? to_land_in_sight : 0),
                  .self = self,
                  .travel = edge.seconds / 2,
                  .spot = {edge.from, edge.start},
                  .end = edge.end};
    if (add_ways_past_sentry(move, needs, index)) move.seconds += to_find_a_way;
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

bool will_do_to_win(const Site& site, Entity pack) {
  return std::ranges::all_of(site.world.prizes, [&](const auto& entry) {
    return entry.component.pack == Entity::none || entry.component.pack == pack;
  });
}

}  // namespace story
