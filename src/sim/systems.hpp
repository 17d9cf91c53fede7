#pragma once

#include "story/sim/abilities.hpp"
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
void travel_passages(Moment& now);
void apply_forces(Moment& now);
void break_glass(Moment& now);
void stick_landings(Moment& now);
void move_bodies(Moment& now);
/// A solid does not stop a body that is already in it, as one is in a level too small for it.
void hold_within_edges(Moment& now);
void carry_riders(Moment& now);
void find_footing(Moment& now);
void tackle_guards(Moment& now);
void catch_on_hooks(Moment& now);
void settle_stances(Moment& now);
void trip_sensors(Moment& now);
void run_timers(Moment& now);
void deliver_pulses(Moment& now);
void aim_and_fire(Moment& now);
void cover_exits(Moment& now);
void carry_packs(Moment& now);
void notice_darkness(Moment& now);
void hear_noises(Moment& now);
void answer_alarms(Moment& now);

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
/// A self dies of anything. A guard is knocked out by a shock, and dies of the rest.
void harm(Moment& now, Entity person, Cause cause, Entity culprit);
void make_noise(Moment& now, Entity maker, Vec2 at, bool loud);
void use_gear(Moment& now, const Actor& actor, const Command& command);
/// Takes a charge from the self, if it has both that gear and a charge.
bool try_spend(Moment& now, Entity self, Gear gear);
/// Fires from the shooter's gun. The bullet hits the first person in its way.
void fire_bullet(Moment& now, Entity shooter, Vec2 direction);
void record_gunshot(Moment& now, Entity shooter, Vec2 from, Vec2 to);
/// Returns false if the device was live, and has shocked the person.
bool touch_safely(Moment& now, Entity person, Entity device);
/// What pressing a switch or a scanner, or tripping a sensor, does.
void set_off(Moment& now, Entity device, Entity by);
/// A door that would shut on someone who cannot be shoved clear stays open.
void set_door(Moment& now, Entity door, bool open, Entity by);
void call_lift(Moment& now, Entity landing);
void enter_passage(Moment& now, Entity person, Entity passage);
void leave_passage(Moment& now, Entity person, Entity landing);
/// Where the self's lift stands, or none.
Entity landing_of(const Site& site, Entity self);
std::optional<Use> use_of_landing(const Site& site, Entity self, Entity landing);
/// Where taking the stairs leads: to `target` or, if the self is there already, to the next landing.
Entity stairs_destination(const Site& site, Entity self, Entity target);
bool is_in_reach(const Site& site, Entity self, Entity target);
void start_pulse(Moment& now, Entity device);
void react_to_pulse(Moment& now, Entity device);
/// Whether gravity and collisions move the body, rather than a grip, a hook or a wearer.
bool is_loose(const Site& site, Entity body);

}  // namespace story
