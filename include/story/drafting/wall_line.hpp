// An end wall or a partition as a whole, and what happens around it when it moves.
#pragma once

#include "story/drafting/draft.hpp"

namespace story {

/// Pieces of wall one above another, and the doors and panes between them.
struct WallLine {
  Box box;
  Selection pieces;
};

/// Nothing unless the thing is an upright wall in or beside a room.
std::optional<WallLine> wall_line_of(const Draft& draft, Key wall);

/// Moves it sideways, stopping short of other walls, shafts and holes. The rooms, floors and roof stretch,
/// what is next to it follows, and what is in its way is pushed.
void slide_wall(Draft& draft, const WallLine& line, float by);

/// If it is a partition, removes all of it and makes one room of the two. Returns whether it was.
bool remove_partition(Draft& draft, const WallLine& line);

}  // namespace story
