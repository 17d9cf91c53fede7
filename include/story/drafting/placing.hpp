// Finding things on a draft, and the places where they belong.
#pragma once

#include "story/drafting/catalogue.hpp"
#include "story/drafting/draft.hpp"

namespace story {

inline constexpr float grid_step = 0.2F;

inline float snapped(float metres, float step = grid_step) { return std::round(metres / step) * step; }
inline Vec2 snapped(Vec2 point) { return {snapped(point.x), snapped(point.y)}; }

/// The top of the wall, pane or trapdoor under the point, or of the slab that it is in. The street is 0.
float floor_under(const Level& level, Vec2 point);
std::optional<float> ceiling_over(const Level& level, Vec2 point);

/// The smallest thing within `slack` of the point. Rooms and hints come after all else.
std::optional<Key> thing_at(const Draft& draft, const Catalogue& catalogue, Vec2 point, float slack,
                            const Selection& ignored = {});
/// The nearest thing of the kind within `slack` of the point.
std::optional<Key> nearest_of(const Draft& draft, Kind kind, Vec2 point, float slack);
/// What the box touches, but only those walls, rooms and hints that it holds whole.
Selection things_in(const Draft& draft, const Catalogue& catalogue, const Box& box);

/// Where the thing's anchor goes when it is put at the point: on the floor, the wall or the ceiling there.
Vec2 mounted(const Level& level, const Catalogue& catalogue, const Thing& thing, Vec2 point);

/// Adds the thing at the point. A door, a pane or a trapdoor is cut into the wall or the floor there.
/// Unless it is to `snap`, it goes exactly where it is put.
Selection place(Draft& draft, const Catalogue& catalogue, Thing thing, Vec2 point, bool snap = true);
/// Adds things that keep their relative places. If they stood on a floor, they stand on the one there.
Selection place(Draft& draft, const Catalogue& catalogue, std::vector<Thing> things, Vec2 point,
                bool snap = true);

}  // namespace story
