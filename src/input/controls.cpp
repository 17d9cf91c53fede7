#include "story/input/controls.hpp"

#include <utility>

#include "story/sim/abilities.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// The arc takes the middle of the body through the pointer. Pointing at a floor means standing there.
Aim aim_at(const Run& run, Vec2 target) {
  const Site site = run.site();
  const Box body = site.box(run.self());
  const float half_height = body.height() / 2;
  target.y += half_height - free_travel(site, Box::standing(target, {0.05F, 0.05F}), Side::down, half_height);
  return aim_through(site, body, target, pounce_speed(site, run.self(), run.world.selves[run.self()].charge));
}

Aim toss_to(const Run& run, Vec2 target) {
  const Vec2 hand = run.site().box(run.self()).centre();
  return aim_through(run.site(), Box::around(hand, {0.15F, 0.15F}), target, tuning::throw_speed);
}

bool take_one(int& count) {
  if (count == 0) return false;
  --count;
  return true;
}

}  // namespace

void Controls::take(const Input& input, const Run& run, const Camera& camera) {
  const auto point_at = [&](Vec2 pixel) {
    pointer_ = camera.to_world(pixel);
    if (is_wiring_) wiring_.point_at(run, pointer_);
  };
  for (const Stroke& stroke : input.strokes()) {
    point_at(stroke.pointer);
    if (!stroke.repeat) take(stroke, run);
  }
  point_at(input.pointer());

  const auto axis = [&](Action less, Action more) {
    return static_cast<int>(input.is_held(more)) - static_cast<int>(input.is_held(less));
  };
  held_x_ = input.is_held(Action::left) && input.is_held(Action::right) ? last_x_
                                                                        : axis(Action::left, Action::right);
  held_y_ = axis(Action::down, Action::up);
}

void Controls::take(const Stroke& stroke, const Run& run) {
  if (is_wiring_) {
    if (const std::optional<Rewire> change = wiring_.take(stroke, run.site()))
      pending_.rewires.push_back(*change);
  } else if (stroke.action == Action::pounce) {
    take_pounce_button(stroke, run);
  } else {
    take_gear_key(stroke, run);
  }
  if (!stroke.down) return;

  switch (stroke.action) {
    case Action::left: pending_.x = last_x_ = -1; break;
    case Action::right: pending_.x = last_x_ = 1; break;
    case Action::down: pending_.y = -1; break;
    case Action::up: pending_.y = 1; break;
    case Action::hop: ++pending_.hops; break;
    case Action::use: ++pending_.uses; break;
    case Action::cut: charging_ = false; break;
    case Action::undo: ++pending_.undos; break;
    case Action::wires:
      is_wiring_ = !is_wiring_;
      charging_ = aiming_ = tossing_ = false;
      wiring_.cancel();
      break;
    default: break;
  }
}

void Controls::take_pounce_button(const Stroke& stroke, const Run& run) {
  if (!stroke.down) {
    if (!std::exchange(charging_, false)) return;
    pending_.pounce_at = pointer_;
    pending_.pounce_waited = {};
  } else if (aiming_) {
    pending_.fire_at = pointer_;
  } else if (run.world.selves[run.self()].stance == Stance::pinning) {
    ++pending_.punches;
  } else {
    charging_ = true;
    pending_.began_holding = true;
  }
}

void Controls::take_gear_key(const Stroke& stroke, const Run& run) {
  if (stroke.action == Action::aim && run.world.has(Gear::pistol)) {
    aiming_ = stroke.down;
  } else if (stroke.action == Action::toss && run.world.has(Gear::clacker)) {
    if (std::exchange(tossing_, stroke.down) && !stroke.down) pending_.toss_at = pointer_;
  } else {
    return;
  }
  pending_.began_holding = pending_.began_holding || stroke.down;
}

void Controls::add_gear(Command& command, const Run& run) {
  const Vec2 gun = run.world.bodies[run.self()].at + Vec2{0, tuning::gun_height};
  const std::optional<Vec2> fire_at = std::exchange(pending_.fire_at, std::nullopt);
  if (aiming_ || fire_at) command.pistol = fire_at.value_or(pointer_).x < gun.x ? -1 : 1;
  if (fire_at) command.fire = Aim::of(normalised(*fire_at - gun) * 100);
  if (const auto toss_at = std::exchange(pending_.toss_at, std::nullopt))
    command.toss = toss_to(run, *toss_at);
}

Command Controls::next(const Run& run) {
  const int tapped_x = std::exchange(pending_.x, 0);
  const int tapped_y = std::exchange(pending_.y, 0);
  Command command = Command::steering(held_x_ != 0 ? held_x_ : tapped_x, held_y_ != 0 ? held_y_ : tapped_y);
  command.hop = take_one(pending_.hops);
  command.punch = take_one(pending_.punches);
  command.charge = charging_;
  pending_.began_holding = false;
  if (take_one(pending_.uses)) command.use = nearest_usable(run.site(), run.self());
  // A fresh press of Up or Down also takes the stairs, or sends the lift.
  if (tapped_y != 0 && command.x == 0 && command.use == Entity::none)
    command.use = next_landing(run.site(), run.self(), tapped_y);
  add_gear(command, run);

  if (!pending_.rewires.empty()) {
    command.rewire = pending_.rewires.front();
    pending_.rewires.pop_front();
  } else {
    command.undo = take_one(pending_.undos);
  }
  if (pending_.pounce_at) {
    // A pounce released just before landing keeps its charge, and goes on landing.
    if (can_pounce(run.site(), run.self())) command.pounce = aim_at(run, *pending_.pounce_at);
    command.charge = !command.pounce;
    if (command.pounce || ++pending_.pounce_waited > tuning::landing_grace) pending_.pounce_at.reset();
  }
  return command;
}

bool Controls::has_fresh_input() const {
  return pending_.x != 0 || pending_.y != 0 ||
         pending_.hops + pending_.uses + pending_.punches + pending_.undos > 0 || pending_.began_holding ||
         !pending_.rewires.empty();
}

void Controls::reset() {
  pending_ = {};
  charging_ = aiming_ = tossing_ = false;
  wiring_.cancel();
}

bool Controls::cancel() {
  return wiring_.cancel() || std::exchange(charging_, false) || std::exchange(tossing_, false) ||
         std::exchange(is_wiring_, false);
}

std::optional<PounceArc> Controls::arc(const Run& run) const {
  if (charging_) return trace_pounce(run, aim_at(run, pointer_));
  if (tossing_) return trace_toss(run, toss_to(run, pointer_));
  return std::nullopt;
}

}  // namespace story
