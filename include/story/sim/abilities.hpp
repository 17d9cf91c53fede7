// What the rules allow a self to do. The controls and the pilot ask the same questions that `step` does.
#pragma once

#include <set>

#include "story/sim/command.hpp"
#include "story/sim/world.hpp"

namespace story {

STORY_ENUM(Use, press, hack, read, tap, take_prize, take_pack, hand_over_pack, climb_on, turn_handle, kick,
           take_stairs, call_lift, enter_lift, send_lift, leave_lift);

/// What Use would do to the target from where the self is now, if anything. For stairs and lifts, the target
/// may also be the landing to go to.
std::optional<Use> use_of(const Site& site, Entity self, Entity target);

/// What the Use key should mean now: the nearest thing in reach, and failing that a self.
Entity nearest_usable(const Site& site, Entity self);

/// The landing one above (`way` 1) or below (-1) the stairs that the self is at, or the lift that it is in.
/// At the door of a lift that goes that way, it is that landing, to call the car or to step in.
Entity next_landing(const Site& site, Entity self, int way);

/// Whether a live magnet has hold of the self's pack.
bool is_held_down(const Site& site, Entity self);

/// Whether the selves have the boots, and the door is shut and would give.
bool can_kick(const Site& site, Entity door);

/// Whether a pounce released in the next tick would leave the ground.
bool can_pounce(const Site& site, Entity self);

/// How long the pounce button must be held for a full pounce.
Tick full_charge(const World& world);

/// The greatest speed that a pounce has after that much charging.
float pounce_speed(const Site& site, Entity self, Tick charge);

/// The next clacker that the self could throw now, if any.
Entity clacker_to_throw(const Site& site, Entity self);

/// How long until the marksman covers the exits: zero once he does, and nothing if no self has fired.
std::optional<Tick> time_to_marksman(const World& world);

/// What the selves have that can do anything in this level.
std::set<Gear> useful_gear(const Site& site);

/// A circuit that has a box is locked until one is tapped.
bool is_locked(const Site& site, int circuit);

/// Whether it takes part in wiring at all: a gun needs the gun-tap or a link, and a clacker must be thrown.
bool is_wired(const Site& site, Entity device);

STORY_ENUM(LinkRefusal, not_a_device, same_device, fixed, locked, other_circuit, no_gun_tap, no_charges);

/// Why the self cannot make the link, or the cut if `to` is none. Nothing if it can.
std::optional<LinkRefusal> refusal_of_link(const Site& site, Entity self, Rewire link);

struct LinkCost {
  int charges = 0;
  bool live = false;  // One of them is for the live wire.
};

/// For a link that is not refused.
LinkCost cost_of_link(const Site& site, Entity self, Rewire link);

/// The reason as a sentence for the player.
std::string_view explain(LinkRefusal refusal);

/// Whether a self has got past the thing, or made use of it: hacked, tapped, read, taken, broken, felled,
/// rewired or, for a device that cannot go off by itself, pulsed or opened.
bool is_dealt_with(const Site& site, Entity thing);

/// What a self still has to do. With nothing left, it has won.
STORY_ENUM(Goal, hack_terminals, take_prize, get_pack, get_prize_pack, reach_exit, none);

Goal next_goal(const Site& site, Entity self);

}  // namespace story
