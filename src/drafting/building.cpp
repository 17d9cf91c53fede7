#include "story/drafting/building.hpp"

#include "rooms.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/storeys.hpp"
#include "story/drafting/wall_line.hpp"
#include "walls.hpp"

namespace story {
namespace {

constexpr float narrowest_building = 4;
constexpr float narrowest_room = 1.2F;

/// A wall or a door that is already there will do for a new building's side.
bool is_walled(const Level& level, const Box& side) {
  return std::ranges::any_of(level.things, [&](const Thing& thing) {
    return thing.kind == Kind::wall && thing.size[0] < 1 && bounds(thing).overlaps(side.grown(-0.05F));
  });
}

std::optional<WallLine> end_wall_of(const Draft& draft, const Storey& storey, Facing side) {
  const float x = side == Facing::left ? storey.box.low.x : storey.box.high.x;
  const Box edge{{x - 2 * seam, storey.box.low.y + seam},
                 {x + 2 * seam, storey.box.high.y - wall_thickness - seam}};
  for (const Key wall : walls_in(draft, edge)) {
    if (std::optional<WallLine> line = wall_line_of(draft, wall)) return line;
  }
  return std::nullopt;
}

/// It only ever grows: a slip of the hand must not demolish anything.
void redraw(Draft& draft, const Catalogue& catalogue, const Building& building, const Box& plot) {
  const Box inside = plot.grown({-wall_thickness, 0});
  const Vec2 within_it = building.storeys.front().box.centre();
  stretch_building(draft, building, Facing::left, std::min(inside.low.x - building.box.low.x, 0.0F));
  stretch_building(draft, building, Facing::right, std::max(inside.high.x - building.box.high.x, 0.0F));
  for (auto more = std::lround((plot.high.y - building.box.high.y) / storey_height); more > 0; --more) {
    if (const std::optional<Building> now = building_at(draft, within_it))
      insert_storey(draft, catalogue, *now, now->storeys.size());
  }
}

void raise_new_building(Draft& draft, const Catalogue& catalogue, const Box& plot) {
  const Box inside = plot.grown({-wall_thickness, 0});
  const auto storeys = static_cast<int>(std::round(plot.height() / storey_height));
  const auto storey = [&](int index, float left, float right) {
    return Box::at({left, plot.low.y + storey_height * static_cast<float>(index)},
                   {right - left, storey_height});
  };
  const Selection in_the_way = overlapping(draft, plot, std::not_fn(is_solid));
  for (const float x : {plot.low.x, inside.high.x}) {
    int first = 0;
    while (first < storeys && is_walled(draft.level, storey(first, x, x + wall_thickness))) ++first;
    if (first < storeys)
      draft.append(make_thing(Kind::wall, Box{storey(first, x, x).low, {x + wall_thickness, plot.high.y}}));
  }
  for (int index = 0; index < storeys; ++index) {
    const Box box = storey(index, inside.low.x, inside.high.x);
    add_lit_room(draft, catalogue, box, index >= 2 && index + 1 == storeys);
    draft.append(make_thing(Kind::wall, Box{{box.low.x, box.high.y - wall_thickness}, box.high}));
  }
  find_footing(draft, in_the_way);
  draft.level.size[1] =
      std::min(std::max(draft.level.size[1], tidy(plot.high.y) + roof_headroom), tallest_level);
}

/// The rooms that an upright line crosses with room to spare on both sides.
Selection rooms_across(const Draft& draft, float x, float from_y, float to_y, float margin) {
  const Box line = Box::between({x, from_y}, {x, to_y}).grown(0.001F);
  return draft.all([&](const Thing& thing) {
    return thing.kind == Kind::room && bounds(thing).grown({-margin, 0}).overlaps(line) &&
           thing.size[0] > 2 * margin;
  });
}

}  // namespace

Box building_plot(const Level& level, const Box& dragged) {
  const float left = std::max(snapped(dragged.low.x, 1), 1.0F);
  Box plot{{left, 0}, {std::max(snapped(dragged.high.x, 1), left + narrowest_building), 0}};
  plot.low.y = floor_under(level, {plot.centre().x, dragged.low.y + storey_height / 2});
  plot.high.y = plot.low.y + std::max(snapped(dragged.high.y - plot.low.y, storey_height), storey_height);
  for (const Thing& thing : level.things) {
    const Box wall = bounds(thing);
    if (thing.kind != Kind::wall || wall.width() > 1 || !wall.overlaps(plot.grown({1, -0.5F}))) continue;
    if (std::abs(wall.low.x - plot.low.x) <= 1.01F) plot.low.x = wall.low.x;
    if (std::abs(wall.high.x - plot.high.x) <= 1.01F) plot.high.x = wall.high.x;
  }
  return plot;
}

void raise_building(Draft& draft, const Catalogue& catalogue, Box plot) {
  for (const Building& other : find_buildings(draft)) {
    for (const Storey& storey : other.storeys) {
      const Box shared = storey.box.clipped(plot);
      if (shared.width() < seam || shared.height() < 1) continue;
      if (shared.width() > std::min(storey.box.width(), plot.width()) / 2)
        return redraw(draft, catalogue, other, plot);
      if (storey.box.centre().x < plot.centre().x) plot.low.x = storey.box.high.x;
      if (storey.box.centre().x > plot.centre().x) plot.high.x = storey.box.low.x;
    }
  }
  if (plot.width() > narrowest_building - 1) raise_new_building(draft, catalogue, plot);
}

void stretch_building(Draft& draft, const Building& building, Facing side, float by) {
  Selection seen;
  for (const Storey& storey : building.storeys) {
    const std::optional<WallLine> line = end_wall_of(draft, storey, side);
    if (!line || seen.contains(*line->pieces.begin())) continue;
    seen.insert(line->pieces.begin(), line->pieces.end());
    slide_wall(draft, *line, by);
  }
}

void add_partition(Draft& draft, float x, float from_y, float to_y) {
  x = snapped(x);
  for (const Key key : rooms_across(draft, x, from_y, to_y, narrowest_room)) {
    const Box box = bounds(draft[key]);
    const float ceiling =
        std::min(ceiling_over(draft.level, {x, box.low.y}).value_or(box.high.y), box.high.y);
    const Box wall{{x - wall_thickness / 2, box.low.y}, {x + wall_thickness / 2, ceiling}};
    const auto is_structure = [](Kind kind) { return is_solid(kind) || is_landing(kind); };
    const bool is_floored =
        box.low.y < seam || !walls_in(draft, Box::around(wall.feet(), {seam, seam})).empty();
    if (!is_floored || !overlapping(draft, wall.grown(-seam), is_structure).empty()) continue;

    const std::array halves{Box{box.low, {x, box.high.y}}, Box{{x, box.low.y}, box.high}};
    Thing other = draft[key];
    other.id.clear();
    set_bounds(other, halves[1]);
    set_bounds(draft[key], halves[0]);
    draft.add({other, make_thing(Kind::wall, wall)});
    find_footing(draft, overlapping(draft, wall, std::not_fn(is_solid)));
    for (const Box& half : halves) {
      const auto lights_it = [&](const Thing& thing) {
        return thing.kind == Kind::lamp && half.contains(to_vec(thing.at));
      };
      if (draft.all(lights_it).empty()) find_footing(draft, draft.add(lighting_for(half, ceiling)));
    }
  }
}

}  // namespace story
