#include "hands.hpp"
#include "story/history/pounce_arc.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

Entity nearest_on_this_floor(const Hands& hands, Entity landing) {
  const auto height_from = [&](Entity other) {
    return std::abs(hands.site().stage.box(other).low.y - hands.body().at.y);
  };
  return std::ranges::min(hands.site().stage.shaft_of(landing), {}, height_from);
}

void require_use(const Hands& hands, Entity landing) {
  if (!use_of(hands.site(), hands.run().self(), landing))
    throw StepFailed("it is out of reach, or leads nowhere");
  hands.give({.use = landing});
}

}  // namespace

void use_landing(const Hands& hands, Entity landing) {
  const Stage& stage = hands.site().stage;
  const auto would = [&](Entity target, Use use) {
    return use_of(hands.site(), hands.run().self(), target) == use;
  };
  if (would(landing, Use::leave_lift)) return require_use(hands, landing);

  if (!would(landing, Use::send_lift)) {
    wait_to_land(hands);
    const Entity here = nearest_on_this_floor(hands, landing);
    walk_to(hands, here, false);
    if (stage.kind(landing) == Kind::stairs) {
      require_use(hands, landing);
      while (hands.self().stance == Stance::inside) hands.give({});
      return;
    }
    if (!would(here, Use::enter_lift)) require_use(hands, here);
    while (!would(here, Use::enter_lift)) hands.give({});
    require_use(hands, here);
    if (here == landing) return;
  }
  require_use(hands, landing);
  while (!would(landing, Use::leave_lift)) hands.give({});
}

void fire_at(const Hands& hands, Vec2 point) {
  if (hands.run().world.pockets[hands.run().self()].rounds == 0) throw StepFailed("the pistol is empty");
  hands.give({.fire = Aim::of(normalised(point - hands.body().at - Vec2{0, tuning::gun_height}) * 100)});
}

void throw_to(const Hands& hands, Vec2 point) {
  const Run& run = hands.run();
  const Entity clacker = clacker_to_throw(run.site(), run.self());
  if (clacker == Entity::none) throw StepFailed("it has no clacker, or no charge for one");
  const Vec2 hand = run.site().box(run.self()).centre();
  for (int ticks = 2; ticks < 2 * ticks_per_second; ++ticks) {
    const Aim aim = Aim::of(launch_for(point - hand, ticks));
    if (length(trace_toss(run, aim).path.back() - point) > 0.4F) continue;
    hands.give({.toss = aim});
    while (!run.world.bodies[clacker].grounded) hands.give({});
    return;
  }
  throw StepFailed("no throw lands there");
}

}  // namespace story
