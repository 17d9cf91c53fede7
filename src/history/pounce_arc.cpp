#include "story/history/pounce_arc.hpp"

#include "story/sim/abilities.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr int longest_flight = 5 * ticks_per_second;

/// Glass is no obstacle, and nor is a wall that the target is on.
bool has_clear_flight(const Site& site, Box body, Vec2 velocity, int ticks, Vec2 target) {
  const auto blocks = [&](const Solid& solid) {
    return solid.material != Material::glass && distance(target, solid.box) >= 0.1F;
  };
  for (int tick = 0; tick < ticks && distance(target, body) > 0.1F; ++tick) {
    velocity.y -= tuning::gravity * tick_seconds;
    if (any_solid(site, body.swept(velocity * tick_seconds).grown(-0.01F), blocks)) return false;
    body = body.moved(velocity * tick_seconds);
  }
  return true;
}

template <class IsFlying>
PounceArc trace(const Run& run, const Command& launch, Entity flyer, IsFlying is_flying) {
  PounceArc arc{.flyer = flyer, .end = run.world};
  do {
    Commands commands = run.commands_at(arc.end.tick);
    commands[run.played] = arc.path.empty() ? launch : Command{};
    for (const Event& event : step(*run.stage, arc.end, commands)) {
      if (event.what == EventType::seen && event.subject == flyer && !arc.seen_from)
        arc.seen_from = arc.path.size();
    }
    arc.path.push_back(arc.end.bodies[flyer].at);
  } while (is_flying(arc.end) && arc.path.size() < longest_flight);
  return arc;
}

}  // namespace

PounceArc trace_pounce(const Run& run, Aim aim) {
  if (!can_pounce(run.site(), run.self())) return {.end = run.world};
  return trace(run, {.pounce = aim}, run.self(),
               [&](const World& world) { return world.selves[run.self()].stance == Stance::pouncing; });
}

PounceArc trace_toss(const Run& run, Aim aim) {
  const Entity clacker = clacker_to_throw(run.site(), run.self());
  if (clacker == Entity::none) return {.end = run.world};
  return trace(run, {.toss = aim}, clacker,
               [&](const World& world) { return !world.bodies[clacker].grounded; });
}

Vec2 launch_for(Vec2 offset, int ticks) {
  const float seconds = static_cast<float>(ticks) * tick_seconds;
  return offset / seconds + Vec2{0, tuning::gravity * (seconds + tick_seconds) / 2};
}

Vec2 offset_after(Vec2 launch, int ticks) {
  const float seconds = static_cast<float>(ticks) * tick_seconds;
  return (launch - Vec2{0, tuning::gravity * (seconds + tick_seconds) / 2}) * seconds;
}

Clearance clearance_of(const Site& site, const Box& body, Vec2 launch, int ticks) {
  const Box core = body.grown(-0.15F);
  const Box skin = body.grown(-0.04F);
  const auto is_wall = [](const Solid& solid) { return solid.material == Material::wall; };
  const auto stops = [](const Solid& solid) { return solid.material != Material::glass; };
  Clearance clearance = Clearance::clear;
  for (int flown = 2; flown < ticks; flown += 2) {
    const Vec2 offset = offset_after(launch, flown);
    const float left = length(offset_after(launch, ticks) - offset);
    if (left < 0.3F || !any_solid(site, skin.moved(offset), stops)) continue;
    if (left >= 1.5F && site.stage.any_solid(core.moved(offset), is_wall)) return Clearance::blocked;
    clearance = Clearance::doubtful;
  }
  return clearance;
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
