#include "guard_duties.hpp"

#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// A guard stands this far from a switch to press it.
constexpr float arms_length = 0.45F;

/// He never walks into anything, nor puts a foot over an edge.
bool can_step(const Site& site, const Box& box, float dx) {
  const Box next = box.moved({dx, 0});
  const Vec2 toe{dx < 0 ? next.low.x + 0.05F : next.high.x - 0.05F, next.low.y};
  return is_clear(site, next.grown(hair)) && touches(site, Box::standing(toe, {0.1F, 1}), Side::down) &&
         !meets_crate(site, next);
}

/// How far along his floor he can get, going one way.
float end_of_floor(const Site& site, Box box, Facing way) {
  const float stride = 0.1F * direction_of(way);
  while (can_step(site, box, stride)) box = box.moved({stride, 0});
  return box.centre().x;
}

class OnDuty {
 public:
  OnDuty(Moment& now, Entity entity, Guard& guard)
      : now_(now),
        entity_(entity),
        guard_(guard),
        body_(now.world.bodies[entity]),
        thing_(now.stage.thing(entity)) {}

  void act() {
    if (!body_.grounded) return;
    body_.velocity.x = 0;
    const bool distracted = guard_.sighted > Tick{} || now_.since(guard_.heard) < tuning::listen_time;
    if (distracted) return;

    switch (guard_.duty) {
      case Duty::watching: return watch();
      case Duty::getting_up: return get_up();
      case Duty::going_to_switch: return go_to_switch();
      case Duty::pressing_switch: return keep_pressing();
      case Duty::going_to_noise: return go_to_noise();
      case Duty::searching: return search();
      case Duty::returning: return go_back();
      case Duty::roaming: return roam();
    }
  }

 private:
  Tick elapsed() const { return now_.since(guard_.since); }
  void begin(Duty duty) { assign(guard_, duty, now_.world.tick); }
  bool has_light() const { return is_lit(now_.site(), now_.site().box(entity_)); }

  /// Takes a step towards x. Returns false once he is there, or can go no further.
  bool walk_towards(float x, float speed) {
    const float stride = std::clamp(x - body_.at.x, -speed * tick_seconds, speed * tick_seconds);
    if (std::abs(stride) < hair) return false;
    guard_.facing = facing_along(stride, guard_.facing);
    if (!can_step(now_.site(), now_.site().box(entity_), stride)) return false;
    body_.velocity.x = stride / tick_seconds;
    return true;
  }

  void pace_between(float left, float right) {
    if (elapsed() < tuning::patrol_pause) return;
    if (walk_towards(guard_.beat == Facing::left ? left : right, tuning::patrol_speed)) return;
    guard_.beat = opposite(guard_.beat);
    guard_.since = now_.world.tick;
  }

  Vec2 patrol() const {
    const Vec2 ends = to_vec(thing_.patrol.value_or(Pair{thing_.at[0], thing_.at[0]}));
    return {std::min(ends.x, ends.y), std::max(ends.x, ends.y)};
  }

  void watch() {
    if (thing_.patrol) return pace_between(patrol().x, patrol().y);
    guard_.facing = thing_.facing;
  }

  void get_up() {
    if (elapsed() < tuning::getting_up_time) return;
    guard_.beat = guard_.facing;
    begin(Duty::searching);
  }

  void go_to_switch() {
    if (elapsed() < tuning::startle_time) return;
    if (has_light()) return finish_errand();
    const Vec2 target = now_.stage.box(guard_.light_switch).feet();
    if (std::abs(target.x - body_.at.x) > arms_length && walk_towards(target.x, tuning::patrol_speed)) return;
    if (distance(target, now_.site().box(entity_)) > tuning::reach) return finish_errand();
    guard_.presses = 0;
    press();
  }

  void press() {
    guard_.facing = facing_along(now_.stage.box(guard_.light_switch).centre().x - body_.at.x, guard_.facing);
    ++guard_.presses;
    press_switch(now_, guard_.light_switch);
    begin(Duty::pressing_switch);
  }

  void keep_pressing() {
    if (elapsed() < tuning::press_interval) return;
    if (guard_.presses >= tuning::most_presses || has_light()) return finish_errand();
    press();
  }

  void go_to_noise() {
    if (elapsed() < tuning::startle_time || walk_towards(guard_.goal, tuning::run_speed)) return;
    guard_.beat = guard_.facing;
    begin(Duty::searching);
  }

  void search() {
    guard_.facing = elapsed() < tuning::look_time ? guard_.beat : opposite(guard_.beat);
    if (elapsed() >= tuning::look_time + tuning::look_time) finish_errand();
  }

  void finish_errand() {
    guard_.lost_light = guard_.lost_light && !has_light();
    guard_.beat = opposite(guard_.facing);
    begin(guard_.lost_light ? Duty::roaming : Duty::returning);
  }

  void go_back() {
    if (walk_towards(std::clamp(body_.at.x, patrol().x, patrol().y), tuning::patrol_speed)) return;
    guard_.beat = guard_.facing;
    begin(Duty::watching);
  }

  /// He paces the whole floor until his post has light again.
  void roam() {
    if (!is_lit(now_.site(), now_.stage.box(entity_)) || !has_light())
      return pace_between(0, now_.stage.extent().high.x);
    finish_errand();
  }

  Moment& now_;
  Entity entity_;
  Guard& guard_;
  Body& body_;
  const Thing& thing_;
};

}  // namespace

Entity nearest_switch(const Site& site, Entity guard) {
  const Box box = site.box(guard);
  const float left = end_of_floor(site, box, Facing::left);
  const float right = end_of_floor(site, box, Facing::right);
  const auto walk_to = [&](Entity thing) {
    return std::abs(site.stage.box(thing).centre().x - box.centre().x);
  };

  Entity nearest = Entity::none;
  for (const Entity candidate : site.stage.all(Kind::switch_)) {
    const Box target = site.stage.box(candidate);
    const Box there = box.moved({std::clamp(target.centre().x, left, right) - box.centre().x, 0});
    const bool reachable = distance(target.feet(), there) <= tuning::reach &&
                           is_unobstructed(site, there.centre(), target.centre());
    if (reachable && (nearest == Entity::none || walk_to(candidate) < walk_to(nearest))) nearest = candidate;
  }
  return nearest;
}

void walk_guards(Moment& now) {
  for (auto& [entity, guard] : now.world.guards) {
    if (guard.condition == Condition::awake) OnDuty(now, entity, guard).act();
  }
}

}  // namespace story
