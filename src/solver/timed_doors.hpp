// How long what is under way in a world could keep a timed door open.
#pragma once

#include "story/sim/world.hpp"

namespace story {

/// Whether the guard is on his way to lay a hand on the device.
bool is_his_errand(const Site& site, const Guard& guard, Entity device);

/// The seconds until all the timed doors that pulses and errands under way could open have shut again.
float seconds_until_all_shut(const Site& site);

}  // namespace story
