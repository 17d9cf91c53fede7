#include "story/drafting/placing.hpp"

#include "story/drafting/edits.hpp"
#include "story/drafting/floor_plan.hpp"
#include "story/drafting/openings.hpp"

namespace story {
namespace {

constexpr float thickest_slab = 1;

/// Calls `visit(box)` for each thing across x that could be a floor.
template <class Visit>
void for_each_slab(const Level& level, float x, Visit visit) {
  for (const Thing& thing : level.things) {
    if (!is_slab(thing.kind)) continue;
    const Box box = bounds(thing);
    if (box.low.x <= x && x <= box.high.x) visit(box);
  }
}

float top_under(const Level& level, const Catalogue& catalogue, Vec2 point, float floor) {
  float top = floor;
  for (const Thing& thing : level.things) {
    const auto prop = thing.kind == Kind::decor ? catalogue.props.find(thing.art) : catalogue.props.end();
    if (prop == catalogue.props.end() || prop->second.top == 0) continue;
    const Box box = catalogue.outline(thing);
    if (box.low.x < point.x && point.x < box.high.x && std::abs(box.low.y - floor) < 0.5F)
      top = std::max(top, static_cast<float>(thing.at[1] + prop->second.top));
  }
  return top;
}

/// Keeps something of that width out of the walls to either side.
float clear_of_walls(const Level& level, Vec2 feet, Vec2 size) {
  for (const Thing& thing : level.things) {
    if (!is_solid(thing.kind)) continue;
    const Box wall = bounds(thing);
    if (wall.width() > thickest_slab || !wall.overlaps(Box::standing(feet, size).grown(-0.01F))) continue;
    feet.x = feet.x < wall.centre().x ? wall.low.x - size.x / 2 : wall.high.x + size.x / 2;
  }
  return std::max(feet.x, size.x / 2);
}

}  // namespace

float floor_under(const Level& level, Vec2 point) {
  float floor = 0;
  for_each_slab(level, point.x, [&](const Box& box) {
    const bool is_in_it = box.low.y <= point.y && box.height() <= thickest_slab;
    if (box.high.y <= point.y || is_in_it) floor = std::max(floor, box.high.y);
  });
  return floor;
}

std::optional<float> ceiling_over(const Level& level, Vec2 point) {
  std::optional<float> ceiling;
  for_each_slab(level, point.x, [&](const Box& box) {
    if (box.low.y > point.y) ceiling = std::min(ceiling.value_or(box.low.y), box.low.y);
  });
  return ceiling;
}

std::optional<Key> thing_at(const Draft& draft, const Catalogue& catalogue, Vec2 point, float slack,
                            const Selection& ignored) {
  std::optional<Key> best;
  std::tuple<bool, bool, bool, float> best_rank;
  for (std::size_t index = 0; index < draft.keys.size(); ++index) {
    const Thing& thing = draft.level.things[index];
    const Box box = catalogue.outline(thing);
    if (distance(point, box) > slack || ignored.contains(draft.keys[index])) continue;
    const auto rank = std::tuple{is_backdrop(thing.kind), !box.contains(point), thing.kind == Kind::decor,
                                 box.width() * box.height()};
    if (best && rank > best_rank) continue;
    best = draft.keys[index];
    best_rank = rank;
  }
  return best;
}

std::optional<Key> nearest_of(const Draft& draft, Kind kind, Vec2 point, float slack) {
  std::optional<Key> nearest;
  for (std::size_t index = 0; index < draft.keys.size(); ++index) {
    const Thing& thing = draft.level.things[index];
    if (thing.kind != kind || distance(point, bounds(thing)) > slack) continue;
    slack = distance(point, bounds(thing));
    nearest = draft.keys[index];
  }
  return nearest;
}

Selection things_in(const Draft& draft, const Catalogue& catalogue, const Box& box) {
  return draft.all([&](const Thing& thing) {
    const Box outline = catalogue.outline(thing);
    const bool is_large = is_backdrop(thing.kind) || thing.kind == Kind::wall;
    return is_large ? box.joined(outline) == box : box.overlaps(outline);
  });
}

Vec2 mounted(const Level& level, const Catalogue& catalogue, const Thing& thing, Vec2 point) {
  const Placing placing = catalogue.placing(thing);
  const Vec2 size = catalogue.outline(thing).size();
  const bool sized = info(thing.kind).sized();
  const auto height = static_cast<float>(placing.height);
  Vec2 feet{snapped(point.x), std::max(point.y, 0.0F)};
  if (!sized && placing.mount != Mount::anywhere && placing.mount != Mount::opening &&
      thing.kind != Kind::hook)
    feet.x = clear_of_walls(level, feet, {std::min(size.x, 2.0F), 0.1F});
  const float floor = floor_under(level, feet);
  const std::optional<float> ceiling = ceiling_over(level, {feet.x, floor});
  const float loose = std::max(snapped(point.y - size.y / 2), 0.0F);
  switch (placing.mount) {
    case Mount::anywhere: feet.y = loose; break;
    case Mount::floor:
    case Mount::opening: feet.y = sized && size.x > size.y ? loose : floor; break;
    case Mount::wall: feet.y = point.y - floor < storey_height ? floor + height : loose; break;
    case Mount::ceiling: feet.y = ceiling ? *ceiling - height : loose; break;
    case Mount::top: feet.y = top_under(level, catalogue, feet, floor); break;
  }
  return sized ? Vec2{std::max(snapped(point.x - size.x / 2), 0.0F), feet.y}
               : Vec2{std::max(feet.x, 0.0F), feet.y};
}

Selection place(Draft& draft, const Catalogue& catalogue, Thing thing, Vec2 point, bool snap) {
  if (!snap) return place(draft, catalogue, std::vector{thing}, point, false);
  if (catalogue.placing(thing).mount == Mount::opening) {
    if (Selection cut = cut_in(draft, thing, point); !cut.empty()) return cut;
  }
  shift(thing, mounted(draft.level, catalogue, thing, point) - to_vec(thing.at));
  return draft.add({std::move(thing)});
}

Selection place(Draft& draft, const Catalogue& catalogue, std::vector<Thing> things, Vec2 point, bool snap) {
  if (snap && things.size() == 1) return place(draft, catalogue, things.front(), point);
  const Box all = catalogue.outline(things);
  Vec2 by = snap ? snapped(point - all.centre()) : point - all.centre();
  const auto stands_lowest = [&](const Thing& thing) {
    return (thing.kind == Kind::room || catalogue.placing(thing).mount == Mount::floor) &&
           bounds(thing).low.y == all.low.y;
  };
  if (snap && std::ranges::any_of(things, stands_lowest))
    by.y = floor_under(draft.level, {point.x, point.y - std::max(all.height() - storey_height, 0.0F) / 2}) -
           all.low.y;
  Selection added = draft.add(std::move(things));
  move(draft, added, by);
  return added;
}

}  // namespace story
