// The buildings and storeys of a draft. A level's file holds only rooms and walls, so these are read off the
// rooms, and a level that was typed by hand has them too.
#pragma once

#include "story/drafting/draft.hpp"

namespace story {

inline constexpr float storey_height = 4;
inline constexpr float wall_thickness = 0.4F;

struct Storey {
  Box box;                 // Between its end walls, from its floor to the floor above.
  std::vector<Key> rooms;  // Those that stand on its floor, from the left.
};

/// Rooms that touch, or that have only a floor between them.
struct Building {
  Box box;
  std::vector<Storey> storeys;  // From the ground up.

  /// The storey at that height, or else the nearest.
  std::size_t storey_at(float y) const;
};

/// From the left.
std::vector<Building> find_buildings(const Draft& draft);
/// The building that has the point in it or in its walls.
std::optional<Building> building_at(const Draft& draft, Vec2 point);

/// All that would go with it if it were moved: what is in it, on it, and fixed to its sides.
Selection contents_of(const Draft& draft, const Building& building);

}  // namespace story
