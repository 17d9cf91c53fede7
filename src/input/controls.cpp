#include "story/input/controls.hpp"

#include <utility>

#include "story/input/refusals.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

bool take_one(int& count) {
  if (count == 0) return false;
  --count;
  return true;
}

/// Whether something that is held, or else toggled, is on after the stroke.
bool is_on_after(const Stroke& stroke, bool was_on, const Input& input) {
  return input.toggles(stroke.action) ? was_on != stroke.down : stroke.down;
}

Vec2 way_of(Action action) {
  const auto is = [=](Action move) { return action == move ? 1.0F : 0.0F; };
  return {is(Action::right) - is(Action::left), is(Action::up) - is(Action::down)};
}

}  // namespace

void Controls::take(const Input& input, const Run& run, const Camera& camera,
                    const std::optional<Box>& area) {
  constexpr Vec2 nowhere{-1e6F, -1e6F};
  const bool has_mouse = input.medium() == Medium::mouse;
  const bool is_zooming = input.is_held(Action::whole_level);  // The view has the directions.
  bool is_laid_out = false;
  const auto point_at = [&](Vec2 pixel) {
    if (has_mouse) pointing_.point_at(camera.to_world(pixel));
    if (!is_wiring_) return;
    if (!std::exchange(is_laid_out, true)) wiring_.lay_out(run.site(), camera);
    if (!has_mouse) return wiring_.hop(run, {});
    const bool is_on_world = !area || area->contains(pixel) || wiring_.cursor().source != Entity::none;
    wiring_.point_at(run, is_on_world ? camera.to_world(pixel) : nowhere);
  };
  if (!has_mouse) pointing_.steer(input);
  for (const Stroke& stroke : input.strokes()) {
    point_at(stroke.pointer);
    const bool is_direction = way_of(stroke.action) != Vec2{};
    if (is_direction && is_zooming) continue;
    // With no mouse, wiring view takes the directions for its cursor, and a gamepad's hop button for linking.
    if (is_wiring_ && !has_mouse && (is_direction || stroke.action == Action::hop)) {
      if (stroke.down) wiring_.hop(run, way_of(stroke.action));
    } else if (!stroke.repeat) {
      note_refusal(stroke, run);
      take(stroke, input, run);
    }
  }
  point_at(input.pointer());
  if (const std::string_view refusal = wiring_.take_refusal(); !refusal.empty()) refusal_ = refusal;
  take_held_directions(input);
}

void Controls::take_held_directions(const Input& input) {
  const auto axis = [&](Action less, Action more) {
    return static_cast<int>(input.is_held(more)) - static_cast<int>(input.is_held(less));
  };
  held_x_ = input.is_held(Action::left) && input.is_held(Action::right) ? last_x_
                                                                        : axis(Action::left, Action::right);
  held_y_ = axis(Action::down, Action::up);
  if (input.is_held(Action::whole_level) || (is_wiring_ && input.medium() != Medium::mouse))
    held_x_ = held_y_ = 0;
}

void Controls::note_refusal(const Stroke& stroke, const Run& run) {
  // Those controls mean something else just now: link, cut, undo, punch, fire or cancel.
  const bool is_weapon =
      stroke.action == Action::pounce || stroke.action == Action::aim || stroke.action == Action::toss;
  const bool is_busy = is_wiring_ || is_aiming() || run.world.selves[run.self()].stance == Stance::pinning;
  if (!stroke.down) return;
  if (aiming_ && stroke.action == Action::pounce && run.world.pockets[run.self()].rounds == 0)
    refusal_ = "No rounds left";
  if (is_weapon && is_busy) return;
  if (const std::string_view why = why_refused(run, stroke.action); !why.empty()) refusal_ = why;
}

void Controls::take(const Stroke& stroke, const Input& input, const Run& run) {
  if (stroke.action == Action::wires) {
    is_wiring_ = is_on_after(stroke, is_wiring_, input);
    if (stroke.down) charging_ = aiming_ = tossing_ = false;
    if (stroke.down || !is_wiring_) wiring_.cancel();
  } else if (is_wiring_) {
    if (const std::optional<Rewire> change = wiring_.take(stroke, run.site())) rewires_.push_back(change);
    if (stroke.action == Action::undo && stroke.down) rewires_.emplace_back();
  } else if (stroke.action == Action::pounce) {
    take_pounce_button(stroke, input, run);
  } else {
    take_gear_key(stroke, input, run);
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
    default: break;
  }
}

void Controls::take_pounce_button(const Stroke& stroke, const Input& input, const Run& run) {
  const Self& self = run.world.selves[run.self()];
  if (!is_on_after(stroke, charging_, input)) {
    if (!std::exchange(charging_, false)) return;
    pending_.pounce = pointing_;
    pending_.pounce_waited = {};
  } else if (charging_) {
    return;
  } else if (aiming_) {
    pending_.fire_at = pointing_.target(run);
  } else if (self.stance == Stance::pinning) {
    ++pending_.punches;
  } else {
    charging_ = true;
    pending_.began_holding = true;
    pointing_.begin(self, false);
  }
}

void Controls::take_gear_key(const Stroke& stroke, const Input& input, const Run& run) {
  const bool is_pistol = stroke.action == Action::aim && run.world.has(Gear::pistol);
  if (!is_pistol && (stroke.action != Action::toss || !run.world.has(Gear::clacker))) return;
  bool& is_on = is_pistol ? aiming_ : tossing_;
  const bool was_on = std::exchange(is_on, is_on_after(stroke, is_on, input));
  if (was_on && !is_on && !is_pistol) pending_.toss = pointing_;
  if (was_on || !is_on) return;
  pending_.began_holding = true;
  pointing_.begin(run.world.selves[run.self()], is_pistol);
}

void Controls::add_gear(Command& command, const Run& run) {
  const Vec2 gun = run.world.bodies[run.self()].at + Vec2{0, tuning::gun_height};
  const std::optional<Vec2> fire_at = std::exchange(pending_.fire_at, std::nullopt);
  if (aiming_ || fire_at) command.pistol = fire_at.value_or(pointing_.target(run)).x < gun.x ? -1 : 1;
  if (fire_at) command.fire = Aim::of(normalised(*fire_at - gun) * 100);
  if (const auto toss = std::exchange(pending_.toss, std::nullopt)) command.toss = toss->toss(run);
}

Command Controls::next(const Run& run) {
  const int tapped_x = std::exchange(pending_.x, 0);
  const int tapped_y = std::exchange(pending_.y, 0);
  Command command =
      climbing_.steer(run, held_x_ != 0 ? held_x_ : tapped_x, held_y_ != 0 ? held_y_ : tapped_y);
  command.hop = take_one(pending_.hops);
  command.punch = take_one(pending_.punches);
  command.charge = charging_;
  pending_.began_holding = false;
  if (take_one(pending_.uses)) command.use = nearest_usable(run.site(), run.self());
  // A fresh press of Up or Down also takes the stairs, or the lift.
  if (tapped_y != 0 && held_x_ == 0 && tapped_x == 0 && command.use == Entity::none) {
    command.use = next_landing(run.site(), run.self(), tapped_y);
    if (command.use != Entity::none) command.x = command.y = 0;
    // The same press sends the car, once the self is in it.
    if (use_of(run.site(), run.self(), command.use) == Use::enter_lift) pending_.y = tapped_y;
  }
  add_gear(command, run);

  if (pending_.pounce) {
    // A pounce released just before landing keeps its charge, and goes on landing.
    if (can_pounce(run.site(), run.self())) command.pounce = pending_.pounce->pounce(run);
    command.charge = !command.pounce;
    if (command.pounce || ++pending_.pounce_waited > tuning::landing_grace) pending_.pounce.reset();
  }
  return command;
}

bool Controls::has_fresh_input() const {
  return pending_.x != 0 || pending_.y != 0 || pending_.hops + pending_.uses + pending_.punches > 0 ||
         pending_.began_holding;
}

void Controls::reset() {
  pending_ = {};
  climbing_ = {};
  rewires_.clear();
  charging_ = aiming_ = tossing_ = false;
  wiring_.cancel();
}

bool Controls::cancel() {
  return wiring_.cancel() || std::exchange(charging_, false) || std::exchange(tossing_, false) ||
         std::exchange(is_wiring_, false);
}

std::optional<PounceArc> Controls::arc(const Run& run) const {
  if (charging_) return trace_pounce(run, pointing_.pounce(run));
  if (tossing_) return trace_toss(run, pointing_.toss(run));
  return std::nullopt;
}

}  // namespace story
