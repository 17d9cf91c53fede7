#include "story/drafting/rearranging.hpp"

#include "story/drafting/edits.hpp"
#include "story/drafting/openings.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/shafts.hpp"
#include "story/drafting/storeys.hpp"
#include "story/drafting/wall_line.hpp"
#include "walls.hpp"

namespace story {
namespace {

Selection with_riders(const Draft& draft, Selection things) {
  Selection floors = things;
  std::erase_if(floors,
                [&](Key key) { return draft[key].kind != Kind::wall || is_upright(bounds(draft[key])); });
  if (floors.empty()) return things;
  const ThingIndex moving{draft, floors};
  things.merge(draft.all([&](const Thing& thing) {
    const KindInfo& kind = info(thing.kind);
    if (kind.sized() || is_opening(thing.kind)) return false;
    const bool hangs = kind.placing.mount == Mount::ceiling;
    const Vec2 fixing = to_vec(thing.at) + Vec2{0, hangs ? static_cast<float>(kind.placing.height) : 0};
    return moving.any_in(Box::around(fixing, {seam, seam}));
  }));
  return things;
}

/// Returns whether the wall is a floor or the roof of a building.
bool slide_floor(Draft& draft, Key wall, float by) {
  const Box box = bounds(draft[wall]);
  const std::optional<Building> building = is_flat(box) ? building_at(draft, box.centre()) : std::nullopt;
  if (!building) return false;
  const std::size_t index = building->storey_at(box.centre().y);
  const Box storey = building->storeys[index].box;
  if (!is_level_with(box.high.y, storey.high.y)) return false;
  set_storey_height(draft, *building, index, storey.height() + by);
  return true;
}

/// Returns whether the thing is a part of a building or a shaft.
bool move_structure(Draft& draft, Key key, Vec2 by) {
  const Kind kind = draft[key].kind;
  if (is_landing(kind) && shaft_of(draft, key).size() > 1) {
    slide_shaft(draft, key, by.x);
    return true;
  }
  if (kind == Kind::room) {
    const std::optional<Building> building = building_at(draft, bounds(draft[key]).centre());
    if (!building || walls_in(draft, bounds(draft[key]).grown(seam)).empty()) return false;
    move(draft, contents_of(draft, *building), {by.x, 0});
    return true;
  }
  if (kind != Kind::wall) return false;
  const std::optional<WallLine> line = wall_line_of(draft, key);
  if (line) slide_wall(draft, *line, by.x);
  return line || slide_floor(draft, key, by.y);
}

}  // namespace

void move_freely(Draft& draft, const Selection& things, Vec2 by) {
  const Selection moving = with_riders(draft, things);
  with_walls_healed(draft, moving, [&] { move(draft, moving, by); });
}

void drag(Draft& draft, const Catalogue& catalogue, const Selection& things, Vec2 by) {
  if (things.size() != 1) return move_freely(draft, things, snapped(by));
  const Key key = *things.begin();
  if (move_structure(draft, key, snapped(by))) return;
  const Thing thing = draft[key];
  const Vec2 held = catalogue.outline(thing).centre() + by;
  if (is_opening(thing.kind)) {
    const bool was_in_wall = is_set_in_wall(draft, key);
    slide_opening(draft, key, held);
    if (was_in_wall || draft[key] != thing) return;
  }
  move_freely(draft, things,
              info(thing.kind).sized() ? snapped(by)
                                       : mounted(draft.level, catalogue, thing, held) - to_vec(thing.at));
}

void nudge(Draft& draft, const Selection& things, Vec2 by) {
  if (things.size() == 1) {
    const Key key = *things.begin();
    if (move_structure(draft, key, by)) return;
    if (is_set_in_wall(draft, key)) by = is_upright(bounds(draft[key])) ? Vec2{0, by.y} : Vec2{by.x, 0};
  }
  move_freely(draft, things, by);
}

void demolish(Draft& draft, const Selection& things) {
  if (things.size() == 1) {
    const Key key = *things.begin();
    if (is_landing(draft[key].kind)) return draft.remove(shaft_of(draft, key));
    const std::optional<WallLine> line = wall_line_of(draft, key);
    if (line && remove_partition(draft, *line)) return;
  }
  with_walls_healed(draft, things, [&] { draft.remove(things); });
}

}  // namespace story
