// Drawing buildings and partitions, and furnishing them.
#pragma once

#include "story/drafting/catalogue.hpp"
#include "story/drafting/floor_plan.hpp"

namespace story {

/// The whole storeys nearest to a dragged rectangle, standing on the street or on the roof under it.
Box building_plot(const Level& level, const Box& dragged);

/// Walls, floors and a roof, and on each storey a room with its lamps and their switch. Where it stands
/// against another building, they share a wall. Drawn over a building, it makes that one as large.
void raise_building(Draft& draft, const Catalogue& catalogue, Box plot);

/// Moves each end wall on that side of the building.
void stretch_building(Draft& draft, const Building& building, Facing side, float by);

/// Divides each room that the upright line crosses, unless a shaft or a hole is there.
void add_partition(Draft& draft, float x, float from_y, float to_y);

/// Refurnishes the room at the point, or the roof or the street. Each `take` is another arrangement. What is
/// `kept` stays where it is.
Selection furnish(Draft& draft, const Catalogue& catalogue, Vec2 point, unsigned take,
                  const Selection& kept = {});

}  // namespace story
