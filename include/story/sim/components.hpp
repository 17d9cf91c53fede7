#pragma once

#include "story/base/geometry.hpp"
#include "story/base/reflect.hpp"
#include "story/base/tick.hpp"
#include "story/ecs/entity.hpp"
#include "story/level/level.hpp"

namespace story {

STORY_ENUM(Side, left, right, up, down);

constexpr Vec2 direction_of(Side side) {
  constexpr std::array<Vec2, 4> directions{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
  return directions[static_cast<std::size_t>(side)];
}
constexpr Side opposite(Side side) { return static_cast<Side>(static_cast<unsigned>(side) ^ 1U); }
constexpr Side side_of(Facing facing) { return facing == Facing::left ? Side::left : Side::right; }

/// A self, a guard, a crate or a pack.
struct Body {
  Vec2 at;   // The middle of its lower edge.
  Vec2 was;  // Where it was a tick ago.
  Vec2 velocity;
  float peak = 0;  // The greatest height since something last held it.
  bool grounded = false;
  Entity carrier = Entity::none;  // The self, pack or crate that it stands on.

  STORY_FIELDS(Body, at, was, velocity, peak, grounded, carrier);
};

/// `waiting` is a self that has not been played yet: nothing touches or sees it.
STORY_ENUM(Stance, waiting, standing, hopping, falling, pouncing, clinging, pinning, hacking, hanging, dead);
STORY_ENUM(Cause, none, shot, shocked);

struct Self {
  Stance stance = Stance::waiting;
  Tick since;
  Entity target = Entity::none;  // The guard pinned, the terminal hacked, the hook hung from, or the killer.
  Facing facing = Facing::right;
  Entity pack = Entity::none;
  Cause cause = Cause::none;

  Vec2 steering;  // The directions held in the last tick.
  Tick charge;
  Tick footing = long_ago;    // When it last stood on something or clung to it.
  Tick hop_asked = long_ago;  // A hop that is waiting for the ground.
  Tick reached = long_ago;    // When it last used or punched something.
  Tick dropped_pack = long_ago;

  Side grip = Side::left;  // Where the surface is, while clinging.
  Side heading = Side::up;
  bool rounding = false;  // The keys that took it round a corner keep it going until they change.

  STORY_FIELDS(Self, stance, since, target, facing, pack, cause, steering, charge, footing, hop_asked,
               reached, dropped_pack, grip, heading, rounding);

  bool is_active() const { return stance != Stance::waiting && stance != Stance::dead; }
  bool is_airborne() const {
    return stance == Stance::hopping || stance == Stance::falling || stance == Stance::pouncing;
  }
  bool has_pack() const { return pack != Entity::none; }
};

STORY_ENUM(Condition, awake, pinned, out, dead);
STORY_ENUM(Duty, watching, getting_up, going_to_switch, pressing_switch, going_to_noise, searching, returning,
           roaming);

struct Guard {
  Condition condition = Condition::awake;
  Duty duty = Duty::watching;
  Tick since;  // When the duty or the condition began, or he last reached the end of his beat.
  Facing facing = Facing::left;
  Facing beat = Facing::left;  // The way his patrol or search is going.
  float goal = 0;
  Entity light_switch = Entity::none;
  int presses = 0;
  bool lost_light = false;
  Tick heard = long_ago;  // The last quiet noise.
  int punches = 0;

  Tick sighted;  // For how long he has had a self in sight,
  Tick close;    // and for how long at point-blank range.
  Tick fired = long_ago;
  Vec2 aim;

  STORY_FIELDS(Guard, condition, duty, since, facing, beat, goal, light_switch, presses, lost_light, heard,
               punches, sighted, close, fired, aim);
};

struct Link {
  Entity to = Entity::none;
  Tick made = long_ago;

  STORY_FIELDS(Link, to, made);
};

struct Device {
  bool on = false;
  Tick pulsed = long_ago;  // When it last sent a pulse or passed one on.
  Link link;

  STORY_FIELDS(Device, on, pulsed, link);
};

/// A pulse on its way along a link.
struct Pulse {
  Entity from = Entity::none;
  Entity to = Entity::none;
  Tick sent;
  Tick origin;  // When the first device of its chain fired.

  STORY_FIELDS(Pulse, from, to, sent, origin);
};

struct Pane {
  bool broken = false;
  Tick when = long_ago;
  Vec2 struck;  // Where, and at what velocity.
  Vec2 blow;

  STORY_FIELDS(Pane, broken, when, struck, blow);
};

struct Terminal {
  bool hacked = false;

  STORY_FIELDS(Terminal, hacked);
};

struct Prize {
  Entity pack = Entity::none;  // The pack that it has been put in.

  STORY_FIELDS(Prize, pack);
};

}  // namespace story
