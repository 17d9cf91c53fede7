// The tick, and the events that it gives.
#pragma once

#include "story/sim/command.hpp"
#include "story/sim/world.hpp"

namespace story {

STORY_ENUM(EventType, hop, pounce, landing, cling, glass_broken, pin, shove, punch, knock_out, guard_killed,
           hack, tap, read, link, cut, pulse, press, switched_on, switched_off, kick, bell, shock, seen, shot,
           toss, death, hooked, pack_dropped, pack_taken, prize_taken, quiet_noise, loud_noise, listen);

struct Event {
  EventType what = EventType::hop;
  Entity subject = Entity::none;  // The self, guard or device that it is about.
  Entity object = Entity::none;   // What else was involved, if anything.
  Vec2 at;
};

using Events = std::vector<Event>;

/// Plays one tick. The result depends on the arguments alone, bit for bit, on every platform.
/// Foresight may name a device to be `set_off` in this tick as if a self had done it. Play never does.
Events step(const Stage& stage, World& world, const Commands& commands, Entity set_off = Entity::none);

/// Only the command's undo and links, with no time passing: the wiring that the next tick would have.
Events apply_rewires(const Stage& stage, World& world, Entity self, const Command& command);

}  // namespace story
