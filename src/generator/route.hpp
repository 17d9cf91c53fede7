// The way from the street to the prize, and the rooms that lie off it.
#pragma once

#include "building_layout.hpp"
#include "puzzle.hpp"

namespace story {

/// One move from a room into the next.
struct Crossing {
  Room* from = nullptr;
  Room* to = nullptr;
  float x = 0;
  Thing* obstacle = nullptr;    // The device that must be pulsed first, if any.
  Thing* far_switch = nullptr;  // One beyond it that is linked to it, if any.
};

struct Route {
  Facing front = Facing::left;  // The side whose street it starts in.
  Facing way_out = Facing::left;
  bool needs_crash = false;  // The way in is glass, and it has to be heard.
  std::vector<Crossing> crossings;
  Room* strongroom = nullptr;
};

/// Gives each room on the way its zone, builds each obstacle across it, and adds the objective's way out.
Route lay_route(BuildingLayout& layout, const Puzzle& puzzle, const Recipe& recipe);

/// Joins a room that is off the route to a neighbour that can be reached. Returns its door, if it has one.
Thing* add_side_room(BuildingLayout& layout, Room& room, Room& from);

}  // namespace story
