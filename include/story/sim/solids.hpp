// Questions about the walls, panes and doors as they stand.
#pragma once

#include "story/sim/world.hpp"

namespace story {

/// Faces closer than this are touching. It is well above a float's error at the far end of the widest level.
inline constexpr float hair = 0.001F;

/// False for an open door and for broken glass.
inline bool is_standing(const Site& site, const Solid& solid) {
  if (solid.material == Material::glass) return !site.world.panes[solid.entity].broken;
  return solid.material != Material::door || !site.world.devices[solid.entity].on;
}

template <class Test>
bool any_solid(const Site& site, const Box& area, Test test) {
  return site.stage.any_solid(area,
                              [&](const Solid& solid) { return is_standing(site, solid) && test(solid); });
}

template <class Visit>
void for_each_solid(const Site& site, const Box& area, Visit visit) {
  site.stage.for_each_solid(area, [&](const Solid& solid) {
    if (is_standing(site, solid)) visit(solid);
  });
}

/// Whether the box overlaps no solid. It may touch them.
bool is_clear(const Site& site, const Box& box);

/// Calls `visit(box)` with a self's box at each step along every floor in view.
template <class Visit>
void for_each_foothold(const Site& site, const Box& view, float stride, Visit visit) {
  site.stage.for_each_solid(view, [&](const Solid& solid) {
    const Box floor = solid.box.clipped(site.stage.extent().grown({0, 1})).clipped(view.grown({0, 100}));
    if (solid.box.high.y > view.high.y) return;
    for (auto step = static_cast<int>(floor.low.x / stride); static_cast<float>(step) * stride < floor.high.x;
         ++step) {
      const Vec2 feet{(static_cast<float>(step) + 0.5F) * stride, solid.box.high.y};
      const Box self = Box::standing(feet, info(Kind::self).footprint);
      if (feet.x > floor.low.x && feet.x < floor.high.x && is_clear(site, self.grown({-0.25F, -0.01F})))
        visit(self);
    }
  });
}

/// Whether the box overlaps a crate.
bool meets_crate(const Site& site, const Box& box);

/// From the box's face on that side to the nearest face of `other`.
float gap_towards(const Box& box, Side side, const Box& other);

/// A sliver along one face of the box, which overlaps whatever that face touches.
Box face_of(const Box& box, Side side);

bool touches(const Site& site, const Box& box, Side side);

/// How far the box can go towards `side`, up to `most`. A solid that it is already inside does not stop it.
float free_travel(const Site& site, const Box& box, Side side, float most);
/// The same, with every door shut and every pane whole.
float least_travel(const Stage& stage, const Box& box, Side side, float most);

/// As much of the move as solids allow, made along one axis and then the other.
Vec2 slide(const Site& site, const Box& box, Vec2 by);

/// The straight moves that would free a box which is inside a solid, shortest first.
std::vector<Vec2> ways_out(const Site& site, const Box& box);

/// Whether light, sight or a bullet gets from one point to the other. Glass stops none of them.
bool is_in_view(const Site& site, Vec2 from, Vec2 to);
/// Those that must be open for that to hold. Nothing if it never does.
std::optional<std::vector<Entity>> doors_in_view(const Stage& stage, Vec2 from, Vec2 to);

/// Whether nothing solid, glass included, lies between the points, apart from what `to` is set into.
bool is_unobstructed(const Site& site, Vec2 from, Vec2 to);

}  // namespace story
