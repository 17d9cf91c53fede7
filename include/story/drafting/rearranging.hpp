// What moving and deleting mean for each sort of thing, so that a building stays whole.
#pragma once

#include "story/drafting/catalogue.hpp"
#include "story/drafting/draft.hpp"

namespace story {

/// Moves just those, with whatever stands on or hangs from a floor among them. Walls heal.
void move_freely(Draft& draft, const Selection& things, Vec2 by);

/// One thing goes where it belongs: a wall stretches its rooms, a floor its storey, a room takes its
/// building, a landing its shaft, and an opening goes into the nearest wall. Several keep to the grid.
void drag(Draft& draft, const Catalogue& catalogue, const Selection& things, Vec2 by);

/// The same for a small step. An opening moves only along its wall, and a small thing is not mounted anew.
void nudge(Draft& draft, const Selection& things, Vec2 by);

/// Walls heal. One landing takes its shaft with it, and one piece of a partition all of that.
void demolish(Draft& draft, const Selection& things);

}  // namespace story
