#include "story/input/pointing.hpp"

#include "story/sim/abilities.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "story/view/mesh.hpp"

namespace story {
namespace {

constexpr float dead_zone = 0.25F;
constexpr float weakest_lean = 0.25F;
constexpr float radians_a_second = 1.1F;
constexpr float strength_a_second = 0.6F;

}  // namespace

void Pointing::steer(const Input& input) {
  place_.reset();
  const Vec2 push = input.pointing();
  is_stick_out_ = input.medium() == Medium::gamepad && length(push) > dead_zone;
  // Few sticks reach the rim in every direction, so nearly full counts as full.
  if (is_stick_out_) lean_ = normalised(push) * std::min(length(push) / 0.95F, 1.0F);
  if (input.medium() != Medium::keyboard) return;
  const float strength =
      std::clamp(length(lean_) + push.y * strength_a_second * input.elapsed(), weakest_lean, 1.0F);
  lean_ = rotated(normalised(lean_), -push.x * radians_a_second * input.elapsed()) * strength;
}

void Pointing::begin(const Self& self, bool level) {
  if (is_stick_out_) return;
  const float ahead = direction_of(self.facing);
  lean_ = level ? Vec2{ahead, 0} : Vec2{0.45F * ahead, 0.7F};
  if (self.stance != Stance::clinging) return;
  lean_ = self.grip == Side::up ? Vec2{0.6F * ahead, -0.6F} : Vec2{-0.6F * direction_of(self.grip).x, 0.6F};
}

Aim Pointing::pounce(const Run& run) const {
  const Site site = run.site();
  const float speed = pounce_speed(site, run.self(), run.world.selves[run.self()].charge);
  if (!place_) return Aim::of(lean_ * speed);
  // The arc takes the middle of the body through the pointer. Pointing at a floor means standing there.
  const Box body = site.box(run.self());
  const float half_height = body.height() / 2;
  const float clearance = free_travel(site, Box::standing(*place_, {0.05F, 0.05F}), Side::down, half_height);
  return aim_through(site, body, *place_ + Vec2{0, half_height - clearance}, speed);
}

Aim Pointing::toss(const Run& run) const {
  if (!place_) return Aim::of(lean_ * tuning::throw_speed);
  const Vec2 hand = run.site().box(run.self()).centre();
  return aim_through(run.site(), Box::around(hand, {0.15F, 0.15F}), *place_, tuning::throw_speed);
}

Vec2 Pointing::target(const Run& run) const {
  return place_.value_or(run.world.bodies[run.self()].at + Vec2{0, tuning::gun_height} +
                         normalised(lean_) * 4);
}

}  // namespace story
