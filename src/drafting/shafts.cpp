#include "story/drafting/shafts.hpp"

#include "story/drafting/edits.hpp"
#include "story/drafting/placing.hpp"
#include "walls.hpp"

namespace story {
namespace {

/// Where landings can go within an area.
class LandingSites {
 public:
  LandingSites(const Draft& draft, const Box& area, Selection moving = {})
      : solids_(draft, overlapping(draft, area.grown(1), is_solid)),
        landings_(draft, overlapping(draft, area.grown(1), is_landing)),
        moving_(std::move(moving)) {}

  bool has_room_for(const Box& landing) const {
    const Vec2 to_side{landing.width() / 3, 0};
    const auto stays = [&](Key key, const Box& /*box*/) { return !moving_.contains(key); };
    return landing.low.x >= 0 && !solids_.any_in(landing.grown(-seam)) &&
           !landings_.any_in(landing.grown(-seam), stays) &&
           std::ranges::all_of(std::array{-to_side, Vec2{}, to_side},
                               [&](Vec2 aside) { return has_floor(solids_, landing.feet() + aside); });
  }

 private:
  ThingIndex solids_;
  ThingIndex landings_;
  Selection moving_;
};

/// The floors of the rooms that an upright line crosses.
std::set<float> floors_across(const Draft& draft, float x, float from_y, float to_y) {
  std::set<float> floors;
  const Box line = Box::between({x, from_y}, {x, to_y}).grown(0.001F);
  for (const Key room : overlapping(draft, line, [](Kind kind) { return kind == Kind::room; }))
    floors.insert(floor_under(draft.level, {x, bounds(draft[room]).low.y + 1}));
  return floors;
}

}  // namespace

Selection shaft_of(const Draft& draft, Key landing) {
  const Thing& first = draft[landing];
  return draft.all(
      [&](const Thing& thing) { return thing.kind == first.kind && thing.shaft == first.shaft; });
}

Selection add_landing(Draft& draft, Key landing, float y) {
  Thing added = draft[landing];
  added.at[1] = tidy(y);
  added.id.clear();
  added.links.clear();
  return LandingSites(draft, bounds(added)).has_room_for(bounds(added)) ? draft.add({added}) : Selection{};
}

Selection add_shaft(Draft& draft, Kind kind, float x, float from_y, float to_y) {
  x = snapped(x);
  std::set<float> floors = floors_across(draft, x, from_y, to_y);
  const std::optional<Building> building =
      floors.size() == 1 ? building_at(draft, {x, from_y}) : std::nullopt;
  if (building) floors = floors_across(draft, x, building->box.low.y + seam, building->box.high.y - seam);
  if (floors.empty()) return {};

  const Box column =
      bounds(make_thing(kind, Vec2{x, *floors.begin()})).swept({0, *floors.rbegin() - *floors.begin()});
  const Selection there = overlapping(draft, column.grown(-seam), [&](Kind other) { return other == kind; });
  if (!there.empty()) {
    for (const Key landing : shaft_of(draft, *there.begin())) floors.erase(bounds(draft[landing]).low.y);
    Selection added;
    for (const float y : floors) added.merge(add_landing(draft, *there.begin(), y));
    return added;
  }
  const LandingSites sites{draft, column};
  std::vector<Thing> landings;
  for (const float y : floors) {
    Thing landing = make_thing(kind, Vec2{x, y});
    landing.shaft = name_of(kind);
    if (sites.has_room_for(bounds(landing))) landings.push_back(std::move(landing));
  }
  return landings.size() < 2 ? Selection{} : draft.add(std::move(landings));
}

void move_shaft_end(Draft& draft, Key landing, bool is_top, float y) {
  const Selection shaft = shaft_of(draft, landing);
  std::vector<Key> inwards(shaft.begin(), shaft.end());
  std::ranges::stable_sort(inwards, {},
                           [&](Key key) { return is_top ? -draft[key].at[1] : draft[key].at[1]; });
  const Vec2 end = to_vec(draft[inwards.front()].at);
  const float goal = floor_under(draft.level, {end.x, y});
  const auto is_beyond = [&](float height, float mark) {
    return is_top ? height > mark + seam : height < mark - seam;
  };
  for (const float floor : floors_across(draft, end.x, end.y, goal + 1)) {
    if (is_beyond(floor, end.y)) add_landing(draft, inwards.front(), floor);
  }
  Selection dropped;
  for (const Key key : inwards) {
    if (is_beyond(to_vec(draft[key].at).y, goal) && dropped.size() + 2 < shaft.size()) dropped.insert(key);
  }
  draft.remove(dropped);
}

void slide_shaft(Draft& draft, Key landing, float by) {
  const Selection shaft = shaft_of(draft, landing);
  Box area = bounds(draft[landing]);
  for (const Key key : shaft) area = area.joined(bounds(draft[key]));
  const LandingSites sites{draft, area.swept({by, 0}), shaft};
  for (auto steps = static_cast<int>(std::round(std::abs(by) / grid_step)); steps > 0; --steps) {
    const Vec2 move{std::copysign(grid_step * static_cast<float>(steps), by), 0};
    if (!std::ranges::all_of(shaft,
                             [&](Key key) { return sites.has_room_for(bounds(draft[key]).moved(move)); }))
      continue;
    for (const Key key : shaft) shift(draft[key], move);
    return;
  }
}

}  // namespace story
