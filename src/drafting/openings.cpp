#include "story/drafting/openings.hpp"

#include <utility>

#include "story/drafting/placing.hpp"
#include "walls.hpp"

namespace story {
namespace {

constexpr float pointing_slack = 0.8F;
constexpr float pane_thickness = 0.1F;
constexpr Vec2 largest_hole{4, 3};

/// The nearest wall, counting the openings in it as wall.
std::optional<Box> wall_near(const Draft& draft, Vec2 point) {
  std::optional<Box> nearest;
  for (const Key key : overlapping(draft, Box{point, point}.grown(pointing_slack), is_solid)) {
    std::optional<Box> box = bounds(draft[key]);
    if (draft[key].kind != Kind::wall) {
      const std::optional<Slot> slot = slot_of(draft, *box);
      box = slot ? std::optional(slot->box) : std::nullopt;
    }
    if (box && (!nearest || distance(point, *box) < distance(point, *nearest))) nearest = box;
  }
  return nearest;
}

/// The piece of floor with those that continue it, as far as the nearest walls to either side of x.
Box open_floor(const Draft& draft, Box floor, float x) {
  const ThingIndex solids{draft, overlapping(draft, floor.grown({2 * largest_hole.x, seam}), is_solid)};
  for (float width = 0; std::exchange(width, floor.width()) != floor.width();) {
    solids.for_each_in(floor.grown({seam, -seam}), [&](Key /*key*/, const Box& piece) {
      if (is_flat(piece)) floor = floor.joined({{piece.low.x, floor.low.y}, {piece.high.x, floor.high.y}});
    });
  }
  solids.for_each_in(floor.grown(seam), [&](Key /*key*/, const Box& wall) {
    if (!is_upright(wall)) return;
    const float half =
        std::max(wall.width(), wall_thickness) / 2;  // A door or a pane is thinner than its wall.
    if (wall.centre().x < x) floor.low.x = std::max(floor.low.x, wall.centre().x + half);
    if (wall.centre().x >= x) floor.high.x = std::min(floor.high.x, wall.centre().x - half);
  });
  return floor;
}

/// A hole of that width in the floor near the point, or of that height in the upright wall.
std::optional<Box> hole_at(const Draft& draft, Vec2 point, Vec2 size) {
  const std::optional<Box> wall = wall_near(draft, point);
  if (!wall) return std::nullopt;
  if (wall->width() > wall->height() || is_flat(*wall)) {
    const Box floor = open_floor(draft, *wall, point.x);
    if (floor.width() <= thickest_wall) return std::nullopt;
    const float width = std::min(floor.width(), size.x);
    const float left = std::max(std::min(snapped(point.x - width / 2), floor.high.x - width), floor.low.x);
    return Box::at({left, floor.low.y}, {width, floor.height()});
  }
  const float y = std::min(point.y, wall->high.y - wall_thickness - seam);
  const float floor = std::max(floor_under(draft.level, {wall->low.x - 0.1F, y}),
                               floor_under(draft.level, {wall->high.x + 0.1F, y}));
  const float sill = floor + std::floor(std::max(y - floor, 0.0F) / storey_height) * storey_height;
  const float ceiling = std::min(ceiling_over(draft.level, {wall->low.x - 0.1F, floor}).value_or(INFINITY),
                                 ceiling_over(draft.level, {wall->high.x + 0.1F, floor}).value_or(INFINITY));
  // In a tall room, the last step up may be too near the ceiling.
  return Box::at({wall->low.x, sill + size.y > ceiling + seam ? floor : sill}, {wall->width(), size.y});
}

void set_in(Thing& filling, const Box& hole) {
  Box box = hole;
  if (filling.kind == Kind::glass)
    box = is_upright(hole) ? hole.grown({(pane_thickness - hole.width()) / 2, 0})
                           : Box{{hole.low.x, hole.high.y - pane_thickness}, hole.high};
  if (info(filling.kind).sized()) return set_bounds(filling, box);
  filling.at = to_pair(box.feet());
}

Vec2 usual_hole(Kind filling) { return {2, filling == Kind::glass ? 3 : info(Kind::door).footprint.y}; }

Selection openings_in(const Draft& draft, const Box& hole) {
  return overlapping(draft, hole.grown(-seam / 2), is_opening);
}

void wall_up(Draft& draft, const Selection& openings) {
  with_walls_healed(draft, openings, [&] { draft.remove(openings); });
}

/// The empty stretch of a wall or a floor that has the point in it.
std::optional<Slot> gap_at(const Draft& draft, Vec2 point) {
  const ThingIndex solids{draft, overlapping(draft, Box::around(point, largest_hole), is_solid)};
  std::optional<Slot> gap;
  const auto consider = [&](Key key, const Box& wall) {
    const bool is_lintel = is_upright(wall) && wall.low.y > point.y;
    if (draft[key].kind != Kind::wall || (!is_lintel && !is_flat(wall))) return;
    const Vec2 way = is_lintel ? Vec2{0, -1} : Vec2{wall.centre().x < point.x ? 1.0F : -1.0F, 0};
    const Vec2 half = is_lintel ? Vec2{wall.width() / 2, 0} : Vec2{0, wall.height() / 2};
    const Vec2 end = wall.nearest_to(wall.centre() + way * static_cast<float>(widest_level));
    const float longest = (is_lintel ? largest_hole.y : largest_hole.x) + 2 * seam;
    float span = is_lintel ? end.y : INFINITY;
    solids.for_each_in(Box::between(end + way * seam, end + way * longest).grown(seam / 2),
                       [&](Key /*key*/, const Box& other) { span = std::min(span, distance(end, other)); });
    if (span < seam || span >= longest) return;
    const Box box = Box::between(end - half, end + half + way * span);
    if (distance(point, box) < wall_thickness) gap = {box, key};
  };
  solids.for_each_in(Box::around(point, largest_hole), consider);
  return solids.any_in(Box::around(point, {seam, seam})) ? std::nullopt : gap;
}

}  // namespace

Selection cut_in(Draft& draft, Thing filling, Vec2 point) {
  const std::optional<Box> hole = hole_at(draft, point, usual_hole(filling.kind));
  if (!hole) return {};
  const bool is_in_floor = hole->width() > hole->height();
  if (filling.kind == Kind::trapdoor && !is_in_floor) return {};
  if (is_in_floor && !info(filling.kind).sized()) filling = info(Kind::trapdoor).defaults;
  set_in(filling, *hole);
  wall_up(draft, openings_in(draft, *hole));
  carve(draft, *hole);
  return draft.add({std::move(filling)});
}

void toggle_hole(Draft& draft, Vec2 point) {
  if (const std::optional<Slot> gap = gap_at(draft, point))
    return fill_with_wall(draft, gap->box, draft[gap->wall].slick);
  const std::optional<Box> hole = hole_at(draft, point, usual_hole(Kind::door));
  if (!hole) return;
  wall_up(draft, openings_in(draft, *hole));
  carve(draft, *hole);
}

void slide_opening(Draft& draft, Key opening, Vec2 point) {
  const Kind kind = draft[opening].kind;
  const Box box = bounds(draft[opening]);
  const bool stands = box.height() > box.width();
  const Vec2 usual = usual_hole(kind);
  const std::optional<Box> hole =
      hole_at(draft, point, stands ? Vec2{usual.x, box.height()} : Vec2{box.width(), usual.y});
  if (!hole || (kind != Kind::glass && stands != (hole->height() > hole->width()))) return;
  Selection others = openings_in(draft, *hole);
  others.erase(opening);
  if (others.empty()) with_walls_healed(draft, {opening}, [&] { set_in(draft[opening], *hole); });
}

bool is_set_in_wall(const Draft& draft, Key opening) {
  return is_opening(draft[opening].kind) && slot_of(draft, bounds(draft[opening]));
}

void with_walls_healed(Draft& draft, const Selection& things, const std::function<void()>& change) {
  struct Before {
    Key key;
    Box box;
    std::optional<Slot> slot;
    bool slick = false;
  };
  if (std::ranges::none_of(things, [&](Key key) { return is_opening(draft[key].kind); })) return change();
  const ThingIndex solids{draft, draft.all([](const Thing& thing) { return is_solid(thing.kind); })};
  std::vector<Before> openings;
  for (const Key key : things) {
    if (!is_opening(draft[key].kind)) continue;
    const Box box = bounds(draft[key]);
    const std::optional<Slot> slot = slot_of(draft, solids, box);
    if (!slot || !things.contains(slot->wall))
      openings.push_back({key, box, slot, slot && draft[slot->wall].slick});
  }
  change();

  // Healing adds walls, which may take the keys of removed things.
  std::erase_if(openings, [&](const Before& was) {
    return draft.index_of(was.key) && bounds(draft[was.key]) == was.box;
  });
  std::vector<Box> arrivals;
  for (const Before& was : openings) {
    if (draft.index_of(was.key)) arrivals.push_back(bounds(draft[was.key]));
  }
  for (const Before& was : openings) {
    if (was.slot) fill_with_wall(draft, was.slot->box, was.slick);
  }
  for (const Box& box : arrivals) {
    const Selection around = walls_in(draft, Box::around(box.centre(), {seam, seam}));
    const std::optional<Slot> slot = slot_of(draft, box);
    if (slot) {
      carve(draft, slot->box);
    } else if (!around.empty()) {
      carve(draft, across(bounds(draft[*around.begin()]), box));  // It is in a block.
    }
  }
}

}  // namespace story
