// Finding, cutting and joining loose walls. Every building tool ends in these.
#pragma once

#include <functional>

#include "story/base/box_tree.hpp"
#include "story/drafting/floor_plan.hpp"

namespace story {

/// Edges that are this close are one edge.
inline constexpr float seam = 0.02F;
/// Anything thicker is a block.
inline constexpr float thickest_wall = 1;

inline bool is_level_with(float a, float b) { return std::abs(a - b) < seam; }
/// A stub that is no taller than a floor is thick counts as floor.
inline bool is_upright(const Box& box) {
  return box.width() <= thickest_wall && box.height() > std::max(box.width(), wall_thickness + seam);
}
inline bool is_flat(const Box& box) { return box.height() <= thickest_wall && !is_upright(box); }
inline bool is_opening(Kind kind) { return info(kind).placing.mount == Mount::opening; }

/// Gives a thing that has a size those bounds.
void set_bounds(Thing& thing, const Box& box);

/// Some things' bounds, as they were when it was made.
class ThingIndex {
 public:
  ThingIndex(const Draft& draft, const Selection& things);

  /// Whether `test(key, box)` holds for one that overlaps the area.
  template <class Test>
  bool any_in(const Box& area, Test test) const {
    return tree_.any_in(area, [&](std::size_t index) { return test(keys_[index], boxes_[index]); });
  }
  bool any_in(const Box& area) const {
    return tree_.any_in(area, [](std::size_t /*index*/) { return true; });
  }
  template <class Visit>
  void for_each_in(const Box& area, Visit visit) const {
    tree_.for_each_in(area, [&](std::size_t index) { visit(keys_[index], boxes_[index]); });
  }

 private:
  std::vector<Key> keys_;
  std::vector<Box> boxes_;
  BoxTree tree_;
};

/// The things that overlap the area and whose kind passes the test.
template <class Test>
Selection overlapping(const Draft& draft, const Box& area, Test is_wanted) {
  return draft.all([&](const Thing& thing) { return is_wanted(thing.kind) && bounds(thing).overlaps(area); });
}
Selection walls_in(const Draft& draft, const Box& area);

/// Takes the hole out of those walls. The selection follows their pieces.
void carve(Draft& draft, const Box& hole, Selection& walls);
/// Takes it out of every wall.
void carve(Draft& draft, const Box& hole);
/// Makes the box wall, in one piece with any that it continues.
void fill_with_wall(Draft& draft, const Box& box, bool slick = false);
/// Makes one wall of each two in the area that continue each other.
void join_walls(Draft& draft, const Box& area);

/// The part of a wall that an opening takes the place of.
struct Slot {
  Box box;
  Key wall{};  // That it continues.
};

/// As thick as the wall, and as long as the opening.
Box across(const Box& wall, const Box& opening);
/// Nothing for an opening that stands alone.
std::optional<Slot> slot_of(const Draft& draft, const ThingIndex& solids, const Box& opening);
std::optional<Slot> slot_of(const Draft& draft, const Box& opening);

/// Whether a floor among the solids, or the street, is under those feet.
bool has_floor(const ThingIndex& solids, Vec2 feet);
/// Slides each small thing sideways, if it is in a wall or has lost its floor, to the nearest good place.
void find_footing(Draft& draft, const Selection& things);

}  // namespace story
