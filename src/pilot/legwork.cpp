#include <fmt/format.h>

#include "hands.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr float close_enough = 0.06F;

/// The direction to hold in order to come to rest at x.
int steer_for(const Hands& hands, float x) {
  const float speed = hands.body().velocity.x;
  const float braking = hands.body().grounded ? tuning::walk_braking : tuning::air_acceleration;
  const float rest = hands.body().at.x + speed * std::abs(speed) / (2 * braking);
  return std::abs(x - rest) <= close_enough ? 0 : sign(x - rest);
}

bool is_at_rest(const Hands& hands) {
  return hands.self().stance == Stance::standing && std::abs(hands.body().velocity.x) < 0.01F;
}

void get_on_foot(const Hands& hands, int direction) {
  if (hands.self().stance == Stance::clinging) drop(hands);
  while (hands.self().stance == Stance::inside) hands.give(Command::steering(direction == 0 ? 1 : direction));
  if (hands.self().stance != Stance::pinning) return;
  hands.give({});
  hands.give(Command::steering(direction == 0 ? 1 : direction));
}

std::optional<Side> wall_within_a_step(const Hands& hands) {
  const Box box = hands.site().box(hands.run().self());
  const auto gap = [&](Side side) { return free_travel(hands.site(), box, side, 1); };
  const Side nearer = gap(Side::left) < gap(Side::right) ? Side::left : Side::right;
  return gap(nearer) < 1 ? std::optional(nearer) : std::nullopt;
}

void take_hold(const Hands& hands, Side way) {
  wait_to_land(hands);
  if (hands.self().stance == Stance::clinging) return;
  if (way == Side::down) {
    hands.give(Command::steering(0, -1));
  } else if (const std::optional<Side> wall = wall_within_a_step(hands)) {
    const int towards = sign(direction_of(*wall).x);
    for (int tick = 0; tick < ticks_per_second && hands.self().stance == Stance::standing; ++tick) {
      hands.give(Command::steering(towards, 1));
    }
  }
  if (hands.self().stance != Stance::clinging) throw StepFailed("there is nothing here to climb");
}

}  // namespace

void Hands::give(const Command& command) const {
  if (run_.world.tick >= deadline_) {
    throw StepFailed(fmt::format("unfinished after {:.0f} s, at {:.1f} {:.1f}", patience_.seconds(),
                                 body().at.x, body().at.y));
  }
  play_(command);
  if (run_.outcome() != Outcome::running) throw RunEnded();
}

void wait_to_land(const Hands& hands) {
  const auto is_in_the_air = [&] {
    const Self& self = hands.self();
    if (self.stance != Stance::pinning) return self.is_airborne() || self.stance == Stance::hanging;
    const Body& guard = hands.run().world.bodies[self.target];
    return !guard.grounded || guard.velocity.x != 0;
  };
  while (is_in_the_air()) hands.give({});
}

void walk_to(const Hands& hands, const std::function<float()>& x, bool slipping) {
  get_on_foot(hands, sign(x() - hands.body().at.x));
  for (int way = steer_for(hands, x()); way != 0 || !is_at_rest(hands); way = steer_for(hands, x())) {
    hands.give(Command::steering(way, slipping && way != 0 ? -1 : 0));
  }
}

void walk_to(const Hands& hands, Entity thing, bool slipping) {
  const Kind kind = hands.site().stage.kind(thing);
  const bool is_in_the_way = kind == Kind::crate || (kind == Kind::self && !slipping);
  walk_to(
      hands,
      [&] {
        const Box box = hands.site().box(thing);
        const float beside = is_in_the_way ? box.width() / 2 + 0.45F : 0;
        return std::clamp(hands.body().at.x, box.centre().x - beside, box.centre().x + beside);
      },
      slipping);
}

void hop(const Hands& hands, int direction) {
  wait_to_land(hands);
  Command command = Command::steering(direction);
  command.hop = true;
  hands.give(command);
  if (hands.self().stance != Stance::hopping) throw StepFailed("it cannot hop here");
  // A hop that catches a ledge goes on over it.
  const auto is_mantling = [&] {
    return hands.self().stance == Stance::clinging && hands.body().at.y > hands.body().was.y;
  };
  while (hands.self().is_airborne() || is_mantling()) hands.give(Command::steering(direction));
}

void climb(const Hands& hands, Side way, float metres) {
  take_hold(hands, way);
  const Command command = Command::steering(sign(direction_of(way).x), sign(direction_of(way).y));
  bool has_moved = false;
  for (float climbed = 0; climbed < metres && hands.self().stance == Stance::clinging;) {
    const Side grip = hands.self().grip;
    hands.give(command);
    const float stride = length(hands.body().at - hands.body().was);
    if (stride == 0 && grip == hands.self().grip) {
      if (!has_moved) throw StepFailed(fmt::format("it cannot climb {} from here", name_of(way)));
      break;
    }
    has_moved = true;
    climbed += stride;
  }
  wait_to_land(hands);
}

void drop(const Hands& hands) {
  if (hands.self().stance != Stance::clinging) throw StepFailed("it is not clinging to anything");
  hands.give({});
  while (hands.self().stance == Stance::clinging) {
    const bool is_under_ceiling = touches(hands.site(), hands.site().box(hands.run().self()), Side::up);
    hands.give(is_under_ceiling ? Command::steering(0, -1)
                                : Command::steering(-sign(direction_of(hands.self().grip).x)));
  }
  wait_to_land(hands);
}

void use(const Hands& hands, Entity target) {
  const Kind kind = hands.site().stage.kind(target);
  if (is_landing(kind)) return use_landing(hands, target);
  const auto can_use = [&] { return use_of(hands.site(), hands.run().self(), target).has_value(); };
  const auto x = [&] {
    const float beside = kind == Kind::door ? 0.6F : 0;
    const float middle = hands.site().box(target).centre().x;
    return std::clamp(hands.body().at.x, middle - beside, middle + beside);
  };
  if (!can_use()) get_on_foot(hands, sign(x() - hands.body().at.x));

  while (!can_use() || (hands.self().stance != Stance::clinging && hands.self().stance != Stance::pinning &&
                        !is_at_rest(hands))) {
    const int way = can_use() ? 0 : steer_for(hands, x());
    const bool may_come_nearer = hands.run().world.bodies.contains(target);
    if (way == 0 && is_at_rest(hands) && !may_come_nearer)
      throw StepFailed("it is out of reach, or cannot be used now");
    hands.give(Command::steering(way));
  }
  hands.give({.use = target});
  while (hands.self().stance == Stance::hacking) hands.give({});
  const Terminal* terminal = hands.run().world.terminals.find(target);
  if (terminal != nullptr && !terminal->hacked) throw StepFailed("the hack was interrupted");
}

}  // namespace story
