#pragma once

#include "story/sim/step.hpp"

namespace story {

/// The tick being played. Later systems read the events of earlier ones; none outlives the tick.
struct Moment {
  const Stage& stage;
  World& world;
  Events events;

  Site site() const { return {stage, world}; }
  Tick since(Tick then) const { return world.tick - then; }
  void emit(Happening what, Entity subject, Entity object = Entity::none) {
    events.push_back({what, subject, object, site().box(subject).centre()});
  }
};

/// One self, for the systems that work on it.
struct Actor {
  Entity entity;
  Self& self;
  Body& body;

  Actor(Moment& now, Entity id) : entity(id), self(now.world.selves[id]), body(now.world.bodies[id]) {}

  void become(Stance stance, Tick when, Entity target = Entity::none) const {
    self.stance = stance;
    self.since = when;
    self.target = target;
  }

  /// Puts it somewhere, at rest and standing on nothing.
  void place(Vec2 at) const { body = {.at = at, .was = body.was, .peak = at.y}; }
};

// The systems, in the order that `step` calls them.
void rewire(Moment& now, Entity self, const Command& command);
void control_self(Moment& now, const Actor& actor, const Command& command);
void walk_guards(Moment& now);
void apply_forces(Moment& now);
void break_glass(Moment& now);
void stick_landings(Moment& now);
void move_bodies(Moment& now);
void carry_riders(Moment& now);
void find_footing(Moment& now);
void tackle_guards(Moment& now);
void catch_on_hooks(Moment& now);
void settle_stances(Moment& now);
void carry_packs(Moment& now);
void trip_sensors(Moment& now);
void deliver_pulses(Moment& now);
void aim_and_fire(Moment& now);
void notice_darkness(Moment& now);
void hear_noises(Moment& now);

// What one system asks of another.
void climb(Moment& now, const Actor& actor, const Command& command);
bool try_cling(Moment& now, const Actor& actor, Side side);
bool try_climb_down(Moment& now, const Actor& actor);
void use(Moment& now, const Actor& actor, Entity target);
void keep_hacking(Moment& now, const Actor& actor);
void keep_hanging(Moment& now, const Actor& actor);
void punch(Moment& now, const Actor& actor);
void let_go_of_guard(Moment& now, const Actor& actor);
void kill_self(Moment& now, Entity self, Cause cause, Entity killer);
/// Knocks him out or kills him, unless he is already worse off.
void fell_guard(Moment& now, Entity guard, Condition condition, Entity culprit);
void press_switch(Moment& now, Entity light_switch);
void start_pulse(Moment& now, Entity device);
void react_to_pulse(Moment& now, Entity device);
/// Whether gravity and collisions move the body, rather than a grip, a hook or a wearer.
bool is_loose(const Site& site, Entity body);

}  // namespace story
