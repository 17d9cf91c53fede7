#include "story/history/pounce_arc.hpp"

#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr int longest_flight = 5 * ticks_per_second;

/// Glass is no obstacle, and nor is a wall that the target is on.
bool has_clear_flight(const Site& site, Box body, Vec2 velocity, int ticks, Vec2 target) {
  bool clear = true;
  for (int tick = 0; tick < ticks && clear && distance(target, body) > 0.1F; ++tick) {
    velocity.y -= tuning::gravity * tick_seconds;
    const Vec2 move = velocity * tick_seconds;
    for_each_solid(site, body.swept(move).grown(-0.01F), [&](const Solid& solid) {
      clear = clear && (solid.material == Material::glass || distance(target, solid.box) < 0.1F);
    });
    body = body.moved(move);
  }
  return clear;
}

}  // namespace

PounceArc trace_pounce(const Run& run, Aim aim) {
  PounceArc arc{.end = run.world};
  for (int flown = 0; flown < longest_flight; ++flown) {
    Commands commands = run.commands_at(arc.end.tick);
    commands[run.played] = flown == 0 ? Command{.pounce = aim} : Command{};
    const Events events = step(*run.stage, arc.end, commands);
    const auto is_launch = [&](const Event& event) {
      return event.what == Happening::pounce && event.subject == run.self();
    };
    if (flown == 0 && std::ranges::none_of(events, is_launch)) break;
    arc.path.push_back(arc.end.bodies[run.self()].at);
    if (arc.end.selves[run.self()].stance != Stance::pouncing) break;
  }
  return arc;
}

Vec2 launch_for(Vec2 offset, int ticks) {
  const float seconds = static_cast<float>(ticks) * tick_seconds;
  return offset / seconds + Vec2{0, tuning::gravity * (seconds + tick_seconds) / 2};
}

Aim aim_through(const Site& site, const Box& body, Vec2 target, float top_speed) {
  const Vec2 offset = target - body.centre();
  std::optional<Vec2> flattest;
  for (int ticks = 1; ticks < longest_flight; ++ticks) {
    const Vec2 launch = launch_for(offset, ticks);
    const bool past_peak = launch.y <= tuning::gravity * tick_seconds * static_cast<float>(ticks);
    if (!past_peak || length(launch) > top_speed) continue;
    if (has_clear_flight(site, body, launch, ticks, target)) return Aim::of(launch);
    flattest = flattest.value_or(launch);
  }
  if (flattest) return Aim::of(*flattest);
  // A projectile goes furthest along a slope when launched halfway between the slope and straight up.
  return Aim::of(normalised(normalised(offset) + Vec2{0, 1}) * top_speed);
}

}  // namespace story
