// Stairs and lifts. Whoever is inside one is out of the world: nothing sees, touches or harms them.

#include "physics/body_contacts.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "systems.hpp"

namespace story {
namespace {

/// Returns whether it has arrived.
bool move_towards(Vec2& at, Vec2 goal, float speed) {
  const bool arrives = length(goal - at) <= speed * tick_seconds;
  at = arrives ? goal : at + normalised(goal - at) * (speed * tick_seconds);
  return arrives;
}

/// Nobody comes out inside a wall or a shut door. If a crate stands there, he comes out beside it, or on it.
std::optional<Vec2> place_to_emerge(const Site& site, Entity person, Entity landing) {
  const Box box = Box::standing(site.stage.box(landing).feet(), site.stage.size(person));
  if (!is_clear(site, box)) return std::nullopt;
  if (!meets_body(site, person, box)) return site.stage.box(landing).feet();
  std::vector<std::pair<float, Side>> steps;
  for (const Entity crate : site.stage.all(Physics::block)) {
    if (!site.box(crate).overlaps(box)) continue;
    for (const Side side : {Side::left, Side::right, Side::up})
      steps.emplace_back(-gap_towards(box, opposite(side), site.box(crate)), side);
  }
  std::ranges::sort(steps);
  for (const auto& [metres, side] : steps) {
    const Box aside = box.moved(direction_of(side) * metres);
    if (free_travel(site, box, side, metres) == metres && !meets_body(site, person, aside))
      return aside.feet();
  }
  return std::nullopt;
}

bool has_room(const Site& site, Entity person, Entity landing) {
  return place_to_emerge(site, person, landing).has_value();
}

Entity landing_in_reach(const Site& site, Entity self, std::span<const Entity> landings) {
  if (site.world.selves[self].stance != Stance::standing) return Entity::none;
  const auto found =
      std::ranges::find_if(landings, [&](Entity landing) { return is_in_reach(site, self, landing); });
  return found == landings.end() ? Entity::none : *found;
}

Entity neighbour_of(const Stage& stage, Entity landing, int way) {
  const auto shaft = stage.shaft_of(landing);
  const auto index = static_cast<std::size_t>(std::ranges::find(shaft, landing) - shaft.begin() + way);
  return index < shaft.size() ? shaft[index] : Entity::none;
}

void run_car(TickContext& now, Car& car) {
  if (car.calls.empty() || now.since(car.since) < tuning::lift_pause) return;
  if (car.landing != Entity::none) now.world.devices[car.landing].on = false;
  car.landing = Entity::none;
  const Entity landing = car.calls.front();
  if (!move_towards(car.at, now.stage.box(landing).feet(), tuning::lift_speed)) return;

  car.calls.erase(car.calls.begin());
  car.landing = landing;
  car.since = now.world.tick;
  now.world.devices[landing].on = true;
  now.emit(EventType::bell, landing);
  make_noise(now, landing, now.stage.box(landing).centre(), false);
  start_pulse(now, landing);
}

}  // namespace

Entity landing_of(const Site& site, Entity self) {
  const Entity passage = site.world.bodies[self].passage;
  return site.stage.is(passage, Emission::ride) ? site.world.cars[site.stage.car_of(passage)].landing
                                                : Entity::none;
}

Entity next_landing(const Site& site, Entity self, int way) {
  Entity here = landing_of(site, self);
  if (here == Entity::none) here = landing_in_reach(site, self, site.stage.all(Kind::stairs));
  if (here != Entity::none) return neighbour_of(site.stage, here, way);
  here = landing_in_reach(site, self, site.stage.all(Usable::lift));
  return here != Entity::none && neighbour_of(site.stage, here, way) != Entity::none ? here : Entity::none;
}

Entity stairs_destination(const Site& site, Entity self, Entity target) {
  const Entity here = landing_in_reach(site, self, site.stage.shaft_of(target));
  if (here != target) return here == Entity::none ? here : target;
  const Entity above = neighbour_of(site.stage, here, 1);
  return above != Entity::none ? above : neighbour_of(site.stage, here, -1);
}

std::optional<Use> use_of_landing(const Site& site, Entity self, Entity landing) {
  if (site.stage.kind(landing) == Kind::stairs) {
    const Entity destination = stairs_destination(site, self, landing);
    return destination != Entity::none && has_room(site, self, destination) ? std::optional(Use::take_stairs)
                                                                            : std::nullopt;
  }
  const Entity passage = site.world.bodies[self].passage;
  const Entity car_at = site.world.cars[site.stage.car_of(landing)].landing;
  if (site.stage.is(passage, Emission::ride) && site.stage.car_of(passage) == site.stage.car_of(landing)) {
    if (car_at != landing) return Use::send_lift;
    return has_room(site, self, landing) ? std::optional(Use::leave_lift) : std::nullopt;
  }
  if (landing_in_reach(site, self, {&landing, 1}) == Entity::none) return std::nullopt;
  return car_at == landing ? Use::enter_lift : Use::call_lift;
}

void call_lift(TickContext& now, Entity landing) {
  Car& car = now.world.cars[now.stage.car_of(landing)];
  if (car.calls.empty()) car.since = now.world.tick;
  if (std::ranges::count(car.calls, landing) == 0) car.calls.push_back(landing);
}

void enter_passage(TickContext& now, Entity person, Entity passage) {
  Body& body = now.world.bodies[person];
  body = {.at = body.at, .was = body.was, .passage = passage};
  if (now.world.selves.contains(person)) Actor(now, person).become(Stance::inside, now.world.tick);
}

void leave_passage(TickContext& now, Entity person, Entity landing) {
  const Vec2 at = place_to_emerge(now.site(), person, landing).value_or(now.stage.box(landing).feet());
  Body& body = now.world.bodies[person];
  body = {.at = at, .was = at, .peak = at.y};
  body.grounded = touches(now.site(), now.site().box(person), Side::down);
  if (now.world.selves.contains(person)) Actor(now, person).become(Stance::standing, now.world.tick);
  // Whoever comes out in a beam has crossed no edge of it.
  now.stage.for_each_zone(Trigger::beam, now.site().box(person).grown(-hair),
                          [&](Entity sensor) { start_pulse(now, sensor); });
}

void travel_passages(TickContext& now) {
  if (now.world.cars.size() == 0 && now.stage.all(Kind::stairs).empty()) return;
  for (auto& [shaft, car] : now.world.cars) run_car(now, car);
  for (auto& [entity, body] : now.world.bodies) {
    if (body.passage == Entity::none) continue;
    if (now.stage.is(body.passage, Emission::ride)) {
      body.at = now.world.cars[now.stage.car_of(body.passage)].at;
    } else if (move_towards(body.at, now.stage.box(body.passage).feet(), tuning::stairs_speed) &&
               has_room(now.site(), entity, body.passage)) {
      leave_passage(now, entity, body.passage);
    }
  }
}

}  // namespace story
