// The run in the player's words.
#pragma once

#include "story/history/schedule.hpp"
#include "story/sim/names.hpp"

namespace story {

/// "Shot by the porter." One who has no name is placed: "Shot by the guard in the lobby."
std::string describe_ending(const Run& run);
/// "Lobby", "Street" or "Outside".
std::string describe_place(const Run& run);
std::string describe_goal(const Run& run);
/// "4 seconds ago".
std::string describe_age(Tick age);
std::string circuit_name(const Level& level, int circuit);
/// "stopped by the vault door".
std::string describe_straying(const Stage& stage, StrayCause cause);
/// "presses the bell".
std::string describe_moment(const Stage& stage, const Moment& moment);
/// Its rule, and when the pulses that it holds are due.
std::string describe_delay(const Site& site, Entity delay);
/// What he is doing, and why.
std::string describe_duty(const Site& site, Entity guard);
/// Empty until a self has fired.
std::string describe_marksman(const World& world);

}  // namespace story
