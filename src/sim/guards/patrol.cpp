#include "story/sim/patrol.hpp"

#include "story/sim/tuning.hpp"

namespace story {
namespace {

Tick time_to_walk(double from, double to) {
  return Tick::from_seconds(std::abs(to - from) / tuning::patrol_speed);
}

}  // namespace

Tick round_of_patrol(const Thing& guard) {
  const Pair& ends = guard.patrol.value();
  const Tick one_way = tuning::patrol_pause + time_to_walk(ends[0], ends[1]);
  return one_way + one_way;
}

std::optional<Tick> phase_of_patrol(const Site& site, Entity guard) {
  const Guard& state = site.world.guards[guard];
  const std::optional<Pair>& ends = site.stage.thing(guard).patrol;
  if (!ends || !state.is_up() || state.duty != Duty::watching) return std::nullopt;
  const auto [left, right] = std::ranges::minmax(*ends);
  const Tick now = site.world.tick;
  // He rests while he listens, so he waits for whichever ends later.
  const Tick sets_off =
      std::max({now, state.since + tuning::patrol_pause, state.heard + tuning::listen_time});
  const bool is_outward = state.beat == Facing::right;
  const Tick walked = time_to_walk(is_outward ? left : right, site.world.bodies[guard].at.x);
  return (is_outward ? Tick{} : tuning::patrol_pause + time_to_walk(left, right)) + walked - (sets_off - now);
}

}  // namespace story
