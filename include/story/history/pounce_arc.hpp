// Where a pounce or a throw goes, found by playing it on a copy of the world.
#pragma once

#include "story/history/run.hpp"

namespace story {

struct PounceArc {
  Entity flyer = Entity::none;
  std::vector<Vec2> path;                // Its feet, tick by tick. Empty if the rules refuse.
  std::optional<std::size_t> seen_from;  // The first place on the path where a guard would see the self.
  World end;                             // The world when the flight is over.
};

/// The pounce that would follow from releasing now, with the charge that the played self has.
PounceArc trace_pounce(const Run& run, Aim aim);
/// A clacker, until it lands.
PounceArc trace_toss(const Run& run, Aim aim);

/// The launch velocity that moves a body by `offset` in that many ticks of free flight.
Vec2 launch_for(Vec2 offset, int ticks);
/// The reverse.
Vec2 offset_after(Vec2 launch, int ticks);

/// `blocked` is deep in a wall, well before its end. `doubtful` meets anything but glass.
enum class Clearance { clear, doubtful, blocked };
/// What a flight of so many ticks would pass, if nothing stopped it.
Clearance clearance_of(const Site& site, const Box& body, Vec2 launch, int ticks);

/// The flattest launch that takes the middle of the body through `target`, at or after its highest point,
/// clearing any wall on the way if it can. If the target is out of reach, the launch that gets furthest in
/// its direction.
Aim aim_through(const Site& site, const Box& body, Vec2 target, float top_speed);

}  // namespace story
