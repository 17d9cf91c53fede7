#pragma once

#include "desk.hpp"

namespace story {

void play_from_start(Desk& desk);
/// Goes on from the timeline's handle.
void play_from_timeline(Desk& desk);
/// With the first self put where the pointer is.
void play_from_pointer(Desk& desk);

bool can_keep_as_proof(const Desk& desk);
void keep_as_proof(Desk& desk);

}  // namespace story
