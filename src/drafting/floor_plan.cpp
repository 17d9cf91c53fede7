#include "story/drafting/floor_plan.hpp"

#include "walls.hpp"

namespace story {
namespace {

constexpr float lowest_storey = 2;
constexpr float widest_gap_between_rooms = 0.25F;  // Less than a wall that two buildings share.
constexpr float widest_overhang = 2.5F;
constexpr float tallest_on_roof = 8;

bool are_joined(const Box& room, const Box& other) {
  const Vec2 shared = room.clipped(other).size();
  return (shared.x > -widest_gap_between_rooms && shared.y > 1) ||
         (shared.y > -wall_thickness - seam && shared.x > wall_thickness);
}

std::vector<float> floors_of(const Draft& draft, const std::vector<Key>& rooms) {
  std::set<float> heights;
  for (const Key room : rooms) heights.insert(bounds(draft[room]).low.y);
  std::vector<float> floors;
  for (const float y : heights) {
    const float rise = floors.empty() ? INFINITY : y - floors.back();
    if (rise >= lowest_storey) floors.push_back(y);
    if (rise < wall_thickness + seam) floors.back() = y;  // The lower room runs down behind the floor.
  }
  return floors;
}

Building building_of(const Draft& draft, std::vector<Key> rooms, const ThingIndex& walls) {
  std::ranges::sort(rooms, {}, [&](Key room) { return std::pair{draft[room].at[0], room}; });
  Building building{bounds(draft[rooms.front()])};
  for (const Key room : rooms) building.box = building.box.joined(bounds(draft[room]));
  // A top room may stop under its roof, or run up behind it.
  const Box eaves{{building.box.low.x, building.box.high.y - seam}, building.box.high + Vec2{0, seam}};
  walls.for_each_in(eaves, [&](Key /*key*/, const Box& wall) {
    if (is_flat(wall) && wall.low.y > eaves.low.y)
      building.box.high.y = std::max(building.box.high.y, wall.high.y);
  });

  const std::vector<float> floors = floors_of(draft, rooms);
  building.box.low.y = floors.front();
  for (std::size_t index = 0; index < floors.size(); ++index) {
    const float top = index + 1 < floors.size() ? floors[index + 1] : building.box.high.y;
    building.storeys.push_back({{{INFINITY, floors[index]}, {-INFINITY, top}}});
  }
  for (const Key room : rooms) {
    const Box box = bounds(draft[room]);
    const std::size_t first = building.storey_at(box.low.y + wall_thickness + seam);
    building.storeys[first].rooms.push_back(room);
    const std::size_t last = std::max(first, building.storey_at(box.high.y - 1));
    for (Storey& storey : std::span(building.storeys).subspan(first, last + 1 - first))
      storey.box = storey.box.joined({{box.low.x, storey.box.low.y}, {box.high.x, storey.box.high.y}});
  }
  std::erase_if(building.storeys, [](const Storey& storey) { return storey.box.width() < 0; });
  return building;
}

}  // namespace

std::size_t Building::storey_at(float y) const {
  const auto above =
      std::ranges::upper_bound(storeys, y, {}, [](const Storey& storey) { return storey.box.low.y; });
  return static_cast<std::size_t>(std::max<std::ptrdiff_t>(above - storeys.begin() - 1, 0));
}

std::vector<Building> find_buildings(const Draft& draft) {
  Selection unvisited = draft.all([](const Thing& thing) { return thing.kind == Kind::room; });
  const ThingIndex rooms{draft, unvisited};
  const ThingIndex walls{draft, draft.all([](const Thing& thing) { return thing.kind == Kind::wall; })};
  std::vector<Building> buildings;
  while (!unvisited.empty()) {
    std::vector<Key> joined{unvisited.extract(unvisited.begin()).value()};
    for (std::size_t next = 0; next < joined.size() && !unvisited.empty(); ++next) {
      const Box room = bounds(draft[joined[next]]);
      rooms.for_each_in(room.grown(wall_thickness + seam), [&](Key other, const Box& box) {
        if (are_joined(room, box) && unvisited.erase(other) > 0) joined.push_back(other);
      });
    }
    buildings.push_back(building_of(draft, std::move(joined), walls));
  }
  std::ranges::stable_sort(buildings, {}, [](const Building& building) { return building.box.low.x; });
  return buildings;
}

std::optional<Building> building_at(const Draft& draft, Vec2 point) {
  std::vector<Building> buildings = find_buildings(draft);
  for (const float reach : {0.0F, wall_thickness + seam}) {
    for (Building& building : buildings) {
      if (building.box.grown({reach, 0}).contains(point)) return std::move(building);
    }
  }
  return std::nullopt;
}

Selection contents_of(const Draft& draft, const Building& building) {
  const Box& box = building.box;
  const Box column{box.low - Vec2{wall_thickness + seam, seam},
                   box.high + Vec2{wall_thickness + seam, tallest_on_roof}};
  std::vector<Box> neighbours;
  for (const Building& other : find_buildings(draft)) {
    if (other.box != box && other.box.grown(widest_overhang).overlaps(column))
      neighbours.push_back(other.box.grown({wall_thickness, 0}));
  }
  return draft.all([&](const Thing& thing) {
    const Box outline = bounds(thing);
    const Vec2 middle = outline.centre();
    const bool is_overhead =
        outline.low.y > box.low.y + 1 && column.grown({widest_overhang, 0}).contains(middle);
    if (!column.contains(middle) && !is_overhead) return false;
    return std::ranges::none_of(neighbours, [&](const Box& other) {
      const bool is_over_it = other.low.x <= middle.x && middle.x <= other.high.x;
      return other.contains(middle) || (is_over_it && !column.contains(middle));
    });
  });
}

}  // namespace story
