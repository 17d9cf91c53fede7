#include "walls.hpp"

#include <utility>

#include "story/drafting/edits.hpp"
#include "story/drafting/placing.hpp"

namespace story {
namespace {

bool continues(const Thing& wall, const Thing& other, bool upwards) {
  if (wall.slick != other.slick || (!wall.id.empty() && !other.id.empty())) return false;
  const Box a = bounds(wall);
  const Box b = bounds(other);
  const bool in_column = is_level_with(a.low.x, b.low.x) && is_level_with(a.high.x, b.high.x);
  const bool in_row = is_level_with(a.low.y, b.low.y) && is_level_with(a.high.y, b.high.y);
  return (upwards ? in_column && a.width() <= thickest_wall : in_row && a.height() <= thickest_wall) &&
         a.grown(seam).overlaps(b);
}

void join_walls_along(Draft& draft, const Box& area, bool upwards) {
  const Selection walls = walls_in(draft, area.grown(seam));
  Selection gone;
  for (const Key key : walls) {
    for (auto other = walls.upper_bound(key); other != walls.end() && !gone.contains(key);) {
      if (gone.contains(*other) || !continues(draft[key], draft[*other], upwards)) {
        ++other;
        continue;
      }
      set_bounds(draft[key], bounds(draft[key]).joined(bounds(draft[*other])));
      if (draft[key].id.empty()) draft[key].id = draft[*other].id;
      gone.insert(*other);
      other = walls.upper_bound(key);  // It may now reach one that it did not.
    }
  }
  draft.remove(gone);
}

bool needs_floor(Kind kind) {
  return info(kind).placing.mount == Mount::floor && kind != Kind::hook &&
         info(kind).shelf != Shelf::dressing;
}

}  // namespace

void set_bounds(Thing& thing, const Box& box) {
  const Thing shaped = make_thing(thing.kind, box);
  thing.at = shaped.at;
  thing.size = shaped.size;
}

ThingIndex::ThingIndex(const Draft& draft, const Selection& things) : keys_(things.begin(), things.end()) {
  boxes_.reserve(keys_.size());
  for (const Key key : keys_) boxes_.push_back(bounds(draft[key]));
  tree_ = BoxTree(boxes_);
}

Selection walls_in(const Draft& draft, const Box& area) {
  return overlapping(draft, area, [](Kind kind) { return kind == Kind::wall; });
}

void carve(Draft& draft, const Box& hole, Selection& walls) {
  Selection gone;
  for (const Key key : Selection(walls)) {
    const Box box = bounds(draft[key]);
    if (draft[key].kind != Kind::wall || !box.overlaps(hole.grown(-seam / 2))) continue;
    const Box cut = box.clipped(hole);
    std::vector<Box> pieces{{box.low, {cut.low.x, box.high.y}},
                            {{cut.high.x, box.low.y}, box.high},
                            {{cut.low.x, box.low.y}, {cut.high.x, cut.low.y}},
                            {{cut.low.x, cut.high.y}, {cut.high.x, box.high.y}}};
    std::erase_if(pieces,
                  [](const Box& piece) { return std::min(piece.width(), piece.height()) < seam / 2; });
    if (pieces.empty()) gone.insert(key);
    for (const Box& piece : pieces) {
      if (&piece == &pieces.front()) {
        set_bounds(draft[key], piece);
        continue;
      }
      Thing rest = make_thing(Kind::wall, piece);
      rest.slick = draft[key].slick;
      walls.insert(draft.append(std::move(rest)));
    }
  }
  for (const Key key : gone) walls.erase(key);
  draft.remove(gone);
}

void carve(Draft& draft, const Box& hole) {
  Selection walls = walls_in(draft, hole);
  carve(draft, hole, walls);
}

void fill_with_wall(Draft& draft, const Box& box, bool slick) {
  carve(draft, box);
  Thing wall = make_thing(Kind::wall, box);
  wall.slick = slick;
  draft.append(std::move(wall));
  join_walls(draft, box);
}

void join_walls(Draft& draft, const Box& area) {
  // A corner belongs to its wall, and not to its floor.
  join_walls_along(draft, area, true);
  join_walls_along(draft, area, false);
}

Box across(const Box& wall, const Box& opening) {
  return opening.height() > opening.width() ? Box{{wall.low.x, opening.low.y}, {wall.high.x, opening.high.y}}
                                            : Box{{opening.low.x, wall.low.y}, {opening.high.x, wall.high.y}};
}

std::optional<Slot> slot_of(const Draft& draft, const ThingIndex& solids, const Box& opening) {
  const bool stands = opening.height() > opening.width();
  // One that reaches from floor to ceiling has a floor between it and the rest of its wall.
  const Box line =
      Box::around(opening.centre(), stands ? Vec2{seam, opening.height() / 2 + wall_thickness + seam}
                                           : Vec2{opening.width() / 2 + seam, seam});
  std::optional<Slot> slot;
  float nearest = INFINITY;
  solids.for_each_in(line, [&](Key key, const Box& wall) {
    const bool is_in_line = stands ? wall.width() <= thickest_wall : is_flat(wall);
    if (draft[key].kind != Kind::wall || !is_in_line || distance(wall, opening) >= nearest) return;
    nearest = distance(wall, opening);
    slot = {across(wall, opening), key};
  });
  if (slot || stands) return slot;

  // It may be all of a floor from one wall or trapdoor to the next.
  const Box floor{{opening.low.x, opening.high.y - wall_thickness}, opening.high};
  const auto beyond = [&](float x) { return Box::around({x, opening.centre().y}, {seam / 2, seam / 2}); };
  solids.for_each_in(beyond(opening.low.x - seam), [&](Key key, const Box& /*box*/) { slot = {floor, key}; });
  return solids.any_in(beyond(opening.high.x + seam)) ? slot : std::nullopt;
}

std::optional<Slot> slot_of(const Draft& draft, const Box& opening) {
  return slot_of(draft, {draft, overlapping(draft, opening.grown(thickest_wall), is_solid)}, opening);
}

bool has_floor(const ThingIndex& solids, Vec2 feet) {
  return feet.y < seam || solids.any_in(Box::around(feet, {seam, seam}), [&](Key /*key*/, const Box& box) {
    return is_level_with(box.high.y, feet.y);
  });
}

namespace {

constexpr int most_steps = 40;

/// Ever further to each side in turn, and last straight down, for what hung in a hall that a floor now
/// crosses.
Vec2 nudge_for(int step, const Box& box) {
  if (step > 2 * most_steps) return {0, -box.height() - wall_thickness};
  const int steps_across = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
  return {grid_step * static_cast<float>(steps_across), 0};
}

}  // namespace

void find_footing(Draft& draft, const Selection& things) {
  if (things.empty()) return;
  Box area = bounds(draft[*things.begin()]);
  for (const Key key : things) area = area.joined(bounds(draft[key]));
  area = area.grown(most_steps * grid_step);
  const ThingIndex solids{draft, overlapping(draft, area, is_solid)};
  const ThingIndex others{draft, overlapping(draft, area, std::not_fn(is_backdrop))};
  std::vector<Key> shifted;  // The index has them where they were.
  for (const Key key : things) {
    Thing& thing = draft[key];
    if (info(thing.kind).sized() || is_opening(thing.kind) || info(thing.kind).shelf == Shelf::dressing)
      continue;
    const Box box = bounds(thing);
    const bool is_on_crate = others.any_in(
        Box::around(box.feet(), {seam, seam}),
        [&](Key other, const Box& /*box*/) { return other != key && draft[other].kind == Kind::crate; });
    const auto is_good = [&](const Box& place) {
      const auto is_twin = [&](Key other) {
        return other != key && draft[other].kind == thing.kind &&
               length(to_vec(draft[other].at) - place.feet()) < grid_step - seam;
      };
      const Box core = is_landing(thing.kind) || is_body(thing.kind)
                           ? place.grown(-seam / 4)
                           : Box::around(place.centre(), {0.1F, seam});
      return place.low.x >= 0 && !solids.any_in(core) &&
             !others.any_in(place, [&](Key other, const Box& /*box*/) { return is_twin(other); }) &&
             std::ranges::none_of(shifted, is_twin) &&
             (!needs_floor(thing.kind) || is_on_crate || has_floor(solids, place.feet()));
    };
    for (int step = 0; step <= 2 * most_steps + 1; ++step) {
      const Vec2 by = nudge_for(step, box);
      if (!is_good(box.moved(by))) continue;
      shift(thing, by);
      if (step > 0) shifted.push_back(key);
      break;
    }
  }
}

}  // namespace story
