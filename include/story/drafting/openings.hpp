// Doors, panes and trapdoors, and the holes that they fill. A wall heals where one leaves it.
#pragma once

#include <functional>

#include "story/drafting/draft.hpp"

namespace story {

/// Cuts a hole in the wall or the floor near the point, and sets a door, a vault door, a pane or a trapdoor
/// in it, in place of any that was there. A door in a floor is a trapdoor. Returns it, if there was a wall.
Selection cut_in(Draft& draft, Thing filling, Vec2 point);
/// Cuts an empty hole, or fills the one that the point is in.
void toggle_hole(Draft& draft, Vec2 point);

/// Moves an opening to the wall or the floor near the point, if it suits that and there is room.
void slide_opening(Draft& draft, Key opening, Vec2 point);
/// Whether it fills a hole, and does not stand alone.
bool is_set_in_wall(const Draft& draft, Key opening);

/// Makes a change to the things, which may move, resize or remove them. Each opening among them that leaves
/// its wall is walled up, and each that arrives in a wall is cut into it.
void with_walls_healed(Draft& draft, const Selection& things, const std::function<void()>& change);

}  // namespace story
