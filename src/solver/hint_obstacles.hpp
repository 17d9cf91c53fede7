// Finds what a step of a win is for, by playing the win without it.
#pragma once

#include "story/solver/hints.hpp"

namespace story {

/// The first door, magnet or guard that would be in the way if the hint's step were left out, if any.
Entity obstacle_of(const Run& won, const Hint& hint);

/// Whether the door is open, the magnet off or the guard down.
bool is_out_of_the_way(const Site& site, Entity obstacle);

/// Whether the sensor that the hint trips was tripped only in passing.
bool is_won_without_pulse(const Run& won, const Hint& hint);

}  // namespace story
