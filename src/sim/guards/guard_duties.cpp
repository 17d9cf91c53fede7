#include "guards/guard_duties.hpp"

#include "guards/routes.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

class GuardBehaviour {
 public:
  GuardBehaviour(TickContext& now, const BodyIndex& crates, Entity entity, Guard& guard)
      : now_(now),
        crates_(crates),
        entity_(entity),
        guard_(guard),
        body_(now.world.bodies[entity]),
        thing_(now.stage.thing(entity)) {}

  void act() {
    if (!body_.grounded) return lose_the_way();
    if (!guard_.is_up()) return recover();
    // At gunpoint he does not look where he is going.
    body_.velocity.x = guard_.at_gunpoint ? -direction_of(guard_.facing) * tuning::backing_speed : 0;
    if (guard_.at_gunpoint && guard_.duty == Duty::watching) begin(Duty::returning);
    if (guard_.at_gunpoint) guard_.has_leg = false;
    if (guard_.at_gunpoint || guard_.is_aiming() || now_.since(guard_.heard) < tuning::listen_time) return;

    switch (guard_.duty) {
      case Duty::watching: return watch();
      case Duty::going_to_switch: return go_to_switch();
      case Duty::pressing_switch: return keep_pressing();
      case Duty::going_to_noise: return go_to_noise();
      case Duty::going_to_alarm: return go_to_alarm();
      case Duty::searching: return search();
      case Duty::returning: return go_back();
      case Duty::roaming: return roam();
      case Duty::getting_up:
      case Duty::staggering: return;
    }
  }

 private:
  enum class Progress { going, arrived, thwarted };

  Tick elapsed() const { return now_.since(guard_.since); }
  void begin(Duty duty) { assign(guard_, duty, now_.world.tick); }

  /// He has been moved, and what he meant to touch may be out of reach.
  void lose_the_way() {
    guard_.has_leg = false;
    if (guard_.duty == Duty::pressing_switch) begin(Duty::going_to_switch);
  }
  bool is_at_end_of_leg() const { return std::abs(guard_.leg.x - body_.at.x) < 0.2F; }

  /// Takes a step towards x. Returns false once he is there, or can go no further.
  bool walk_towards(float x, float speed) {
    const float stride = std::clamp(x - body_.at.x, -speed * tick_seconds, speed * tick_seconds);
    if (std::abs(stride) < hair) return false;
    guard_.facing = facing_along(stride, guard_.facing);
    if (!can_step(now_.site(), crates_, now_.site().box(entity_), stride)) return false;
    body_.velocity.x = stride / tick_seconds;
    return true;
  }

  /// Returns false if it was live.
  bool lay_hand_on(Entity thing) {
    guard_.facing = facing_along(now_.stage.box(thing).centre().x - body_.at.x, guard_.facing);
    guard_.pressed = now_.world.tick;
    return touch_safely(now_, entity_, thing);
  }

  /// Presses it if a second has passed. Returns false once he has tried often enough.
  bool keep_trying(Entity device) {
    if (guard_.presses > 0 && now_.since(guard_.pressed) < tuning::press_interval) return true;
    if (guard_.presses == tuning::most_presses) return false;
    ++guard_.presses;
    if (lay_hand_on(device)) set_off(now_, device, entity_);
    return true;
  }

  /// One tick of an errand's way. `find_way` is asked again after each door and each flight of stairs.
  template <class FindWay>
  Progress travel(float speed, FindWay find_way) {
    if (!guard_.has_leg) {
      const std::optional<Routes::Way> way = find_way(Routes(now_.site(), crates_, entity_));
      if (!way || ++guard_.detours > tuning::most_detours) return Progress::thwarted;
      guard_.leg = way->first;
      guard_.has_leg = true;
      guard_.presses = 0;
    }
    const Leg leg = guard_.leg;
    const Device* door = now_.world.devices.find(leg.onto);
    const bool is_open = door != nullptr && door->on;
    if (!is_open && walk_towards(leg.x, speed)) return Progress::going;

    const bool is_there = !is_open && is_at_end_of_leg();
    if (is_there && leg.through == Entity::none) return Progress::arrived;
    if (is_there && now_.stage.is(leg.through, Trigger::guards_hand)) {
      if (keep_trying(leg.through)) return Progress::going;
      guard_.failed_scanners.push_back(leg.through);
      return Progress::thwarted;
    }
    if (is_there && door == nullptr) enter_passage(now_, entity_, leg.onto);
    if (is_there && door != nullptr && lay_hand_on(leg.onto)) set_door(now_, leg.onto, true, entity_);
    guard_.has_leg = false;
    return Progress::going;
  }

  Progress travel_to_target(float speed) {
    return travel(speed, [&](const Routes& routes) { return routes.to_thing(guard_.target); });
  }
  Progress travel_towards(Vec2 place, float speed) {
    return travel(speed, [&](const Routes& routes) { return routes.towards(place); });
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

  Vec2 post() const { return {std::clamp(body_.at.x, patrol().x, patrol().y), to_vec(thing_.at).y}; }
  bool is_retry_due() const { return now_.world.tick.is_multiple_of(tuning::retry_interval); }

  /// He has been cut off from his post, or moved from it, and the way is open now.
  bool can_regain_post() const {
    const bool is_there =
        std::abs(post().x - body_.at.x) <= tuning::post_radius && is_on_floor_at(post(), body_.at.y);
    return !is_there && Routes(now_.site(), crates_, entity_).reaches(post());
  }

  void watch() {
    if (is_retry_due() && can_regain_post()) return begin(Duty::returning);
    if (thing_.patrol) return pace_between(patrol().x, patrol().y);
    guard_.facing = thing_.facing;
  }

  void recover() {
    if (elapsed() >= (guard_.duty == Duty::getting_up ? tuning::getting_up_time : tuning::stagger_time))
      look_round();
  }

  void go_to_switch() {
    if (elapsed() < tuning::startle_time) return;
    if (has_his_light_back()) return finish_errand();
    const Progress progress = travel_to_target(tuning::patrol_speed);
    if (progress == Progress::thwarted) finish_errand();
    if (progress != Progress::arrived) return;
    begin(Duty::pressing_switch);
    keep_trying(guard_.target);
  }

  void keep_pressing() {
    if (!is_at_end_of_leg()) return lose_the_way();
    const bool has_waited = now_.since(guard_.pressed) >= tuning::press_interval;
    if (!(has_waited && has_his_light_back()) && keep_trying(guard_.target)) return;
    guard_.wants_switch = false;
    finish_errand();
  }

  /// The light is his if it shines where it went out on him. He may well be standing in another.
  bool has_his_light_back() const {
    return is_lit(now_.site(), Box::standing(guard_.dark_at, now_.stage.size(entity_)));
  }

  void go_to_noise() {
    if (elapsed() >= tuning::startle_time &&
        travel_towards(guard_.goal, tuning::run_speed) != Progress::going)
      look_round();
  }

  void go_to_alarm() {
    if (elapsed() < tuning::startle_time) return;
    const Progress progress = travel_to_target(tuning::run_speed);
    if (progress == Progress::going) return;
    if (progress == Progress::arrived && lay_hand_on(guard_.target)) {
      now_.world.devices[guard_.target].on = false;
      now_.emit(EventType::switched_off, guard_.target, entity_);
    }
    if (guard_.condition == Condition::awake) look_round();
  }

  void look_round() {
    guard_.beat = guard_.facing;
    begin(Duty::searching);
  }

  void search() {
    guard_.facing = elapsed() < tuning::look_time ? guard_.beat : opposite(guard_.beat);
    if (elapsed() >= tuning::look_time + tuning::look_time) finish_errand();
  }

  void finish_errand() {
    guard_.lost_light = guard_.lost_light && !has_his_light_back();
    guard_.wants_switch = guard_.wants_switch && guard_.lost_light;
    guard_.beat = opposite(guard_.facing);
    const bool on_that_floor = std::abs(body_.at.y - guard_.dark_at.y) < 1;
    begin(guard_.lost_light && on_that_floor ? Duty::roaming : Duty::returning);
  }

  void go_back() {
    if (travel_towards(post(), tuning::patrol_speed) == Progress::going) return;
    guard_.beat = guard_.facing;
    begin(guard_.lost_light ? Duty::roaming : Duty::watching);
  }

  /// He paces the whole floor until his light is back.
  void roam() {
    if (has_his_light_back()) return finish_errand();
    if (guard_.wants_switch && is_retry_due() && send_to_switch(now_, crates_, entity_)) return;
    pace_between(0, now_.stage.extent().high.x);
  }

  TickContext& now_;
  const BodyIndex& crates_;
  Entity entity_;
  Guard& guard_;
  Body& body_;
  const Thing& thing_;
};

}  // namespace

void walk_guards(TickContext& now) {
  const BodyIndex crates{now.site(), Physics::block};
  for (auto& [entity, guard] : now.world.guards) {
    if (guard.condition == Condition::awake) GuardBehaviour(now, crates, entity, guard).act();
  }
}

}  // namespace story
