// Stairs and lifts, each edited as one.
#pragma once

#include "story/drafting/draft.hpp"

namespace story {

/// The landing, and all that it leads to.
Selection shaft_of(const Draft& draft, Key landing);

/// Stairs or a lift on each floor from one height to the other, or on all of the building's if that is one
/// floor. If such a shaft is already there, it gets the landings that it lacks. Returns the new ones.
Selection add_shaft(Draft& draft, Kind kind, float x, float from_y, float to_y);
/// Adds a landing to the shaft, on the floor at that height, if there is room for one.
Selection add_landing(Draft& draft, Key landing, float y);
/// Moves the shaft's top or its foot to the floor under that height. It keeps two landings at least.
void move_shaft_end(Draft& draft, Key landing, bool is_top, float y);
/// Moves all of it sideways, or as nearly that far as leaves every landing clear and on a floor.
void slide_shaft(Draft& draft, Key landing, float by);

}  // namespace story
