#pragma once

#include "story/sim/world.hpp"

/// What the rules allow a self to do. The controls and the pilot ask the same questions that `step` does.
namespace story {

STORY_ENUM(Use, press, hack, take_prize, take_pack, hand_over_pack, climb_on);

/// What Use would do to the target from where the self is now, if anything.
std::optional<Use> use_of(const Site& site, Entity self, Entity target);

/// What the Use key should mean now: the nearest thing in reach, and failing that a self.
Entity nearest_usable(const Site& site, Entity self);

/// Whether a live magnet has hold of the self's pack.
bool is_held_down(const Site& site, Entity self);

/// Whether a pounce released in the next tick would leave the ground.
bool can_pounce(const Site& site, Entity self);

/// The greatest speed that a pounce has after that much charging.
float pounce_speed(const Site& site, Entity self, Tick charge);

STORY_ENUM(LinkRefusal, not_a_device, same_device, fixed, other_circuit);

/// Why the link cannot be made, or the cut if `to` is none. Nothing if it can.
std::optional<LinkRefusal> refusal_of_link(const Site& site, Entity from, Entity to);

/// The reason as a sentence for the player.
std::string_view explain(LinkRefusal refusal);

/// What a self still has to do. With nothing left, it has won.
STORY_ENUM(Goal, hack_terminals, take_prize, get_pack, get_prize_pack, reach_exit, none);

Goal next_goal(const Site& site, Entity self);

}  // namespace story
