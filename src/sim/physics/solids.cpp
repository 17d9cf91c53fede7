#include "story/sim/solids.hpp"

namespace story {
namespace {

Vec2 travel_along(const Site& site, const Box& box, Side ahead, float by) {
  if (by == 0) return {};
  const Side side = by > 0 ? ahead : opposite(ahead);
  return direction_of(side) * free_travel(site, box, side, std::abs(by));
}

template <class Blocks>
bool is_line_free(const Site& site, Vec2 from, Vec2 to, Blocks blocks) {
  return !any_solid(site, Box::between(from, to).grown(hair),
                    [&](const Solid& solid) { return blocks(solid) && entry(from, to, solid.box); });
}

bool has_solid(const Site& site, const Box& area) {
  return any_solid(site, area, [](const Solid& /*solid*/) { return true; });
}

template <class Test>
float travel_among(const Stage& stage, const Box& box, Side side, float most, Test counts) {
  float travel = most;
  stage.for_each_solid(face_of(box, side).swept(direction_of(side) * most), [&](const Solid& solid) {
    if (!counts(solid)) return;
    const float gap = gap_towards(box, side, solid.box);
    if (gap > -10 * hair) travel = std::min(travel, std::max(gap, 0.0F));
  });
  return travel;
}

}  // namespace

bool is_clear(const Site& site, const Box& box) { return !has_solid(site, box.grown(-2 * hair)); }

bool meets_crate(const Site& site, const Box& box) {
  return std::ranges::any_of(site.stage.all(Physics::block),
                             [&](Entity crate) { return site.box(crate).overlaps(box.grown(-2 * hair)); });
}

float gap_towards(const Box& box, Side side, const Box& other) {
  switch (side) {
    case Side::left: return box.low.x - other.high.x;
    case Side::right: return other.low.x - box.high.x;
    case Side::up: return other.low.y - box.high.y;
    case Side::down: return box.low.y - other.high.y;
  }
  return 0;
}

Box face_of(const Box& box, Side side) {
  // Its ends are drawn in, so that a floor does not count as touching a side.
  constexpr float end = 2 * hair;
  switch (side) {
    case Side::left: return {{box.low.x - hair, box.low.y + end}, {box.low.x, box.high.y - end}};
    case Side::right: return {{box.high.x, box.low.y + end}, {box.high.x + hair, box.high.y - end}};
    case Side::up: return {{box.low.x + end, box.high.y}, {box.high.x - end, box.high.y + hair}};
    case Side::down: return {{box.low.x + end, box.low.y - hair}, {box.high.x - end, box.low.y}};
  }
  return box;
}

bool touches(const Site& site, const Box& box, Side side) { return has_solid(site, face_of(box, side)); }

float free_travel(const Site& site, const Box& box, Side side, float most) {
  return travel_among(site.stage, box, side, most,
                      [&](const Solid& solid) { return is_standing(site, solid); });
}

float least_travel(const Stage& stage, const Box& box, Side side, float most) {
  return travel_among(stage, box, side, most, [](const Solid& /*solid*/) { return true; });
}

Vec2 slide(const Site& site, const Box& box, Vec2 by) {
  Vec2 across_first = travel_along(site, box, Side::right, by.x);
  across_first += travel_along(site, box.moved(across_first), Side::up, by.y);
  if (across_first == by) return by;

  Vec2 up_first = travel_along(site, box, Side::up, by.y);
  up_first += travel_along(site, box.moved(up_first), Side::right, by.x);
  return length(by - up_first) < length(by - across_first) ? up_first : across_first;
}

std::vector<Vec2> ways_out(const Site& site, const Box& box) {
  constexpr float furthest = 2;
  std::vector<Vec2> moves;
  for_each_solid(site, box.grown(-2 * hair), [&](const Solid& solid) {
    for (const Side side : {Side::up, Side::left, Side::right, Side::down}) {
      const float depth = -gap_towards(box, opposite(side), solid.box);
      const Vec2 move = direction_of(side) * depth;
      const bool is_open =
          is_clear(site, box.moved(move)) && free_travel(site, box, side, depth) > depth - hair;
      if (depth < furthest && is_open) moves.push_back(move);
    }
  });
  std::ranges::stable_sort(moves, {}, [](Vec2 move) { return length(move); });
  return moves;
}

bool is_in_view(const Site& site, Vec2 from, Vec2 to) {
  return is_line_free(site, from, to, [](const Solid& solid) { return solid.material != Material::glass; });
}

std::optional<std::vector<Entity>> doors_in_view(const Stage& stage, Vec2 from, Vec2 to) {
  std::vector<Entity> doors;
  const bool meets_wall = stage.any_solid(Box::between(from, to).grown(hair), [&](const Solid& solid) {
    if (solid.material == Material::glass || !entry(from, to, solid.box)) return false;
    if (solid.material == Material::door) doors.push_back(solid.entity);
    return solid.material != Material::door;
  });
  return meets_wall ? std::nullopt : std::optional(std::move(doors));
}

bool is_unobstructed(const Site& site, Vec2 from, Vec2 to) {
  return is_line_free(site, from, to, [&](const Solid& solid) { return !solid.box.contains(to); });
}

}  // namespace story
