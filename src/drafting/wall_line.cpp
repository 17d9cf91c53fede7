#include "story/drafting/wall_line.hpp"

#include <utility>

#include "walls.hpp"

namespace story {
namespace {

constexpr float tallest_hole = 3 + wall_thickness + seam;
constexpr float widest_hole = 4;
constexpr float mounting_reach = 1.2F;  // What is this near to a wall goes with it.
constexpr float least_clearance = 2;
constexpr float roof_clearance = 3;

Selection rooms_in(const Draft& draft, const Box& area) {
  return overlapping(draft, area, [](Kind kind) { return kind == Kind::room; });
}

/// Whether a floor runs on to both sides of the line, somewhere between the heights.
bool has_floor_through(const ThingIndex& solids, const Box& line, float low, float high) {
  return std::ranges::all_of(std::array{line.low.x - 1, line.high.x + 1}, [&](float x) {
    return solids.any_in({{x - seam, low + seam}, {x + seam, high - seam}},
                         [](Key /*key*/, const Box& box) { return is_flat(box); });
  });
}

/// One move of a wall. Distances are from its face, on the side that it moves to (ahead) or the other.
class WallSlide {
 public:
  WallSlide(Draft& draft, const WallLine& line, float by)
      : draft_(draft),
        line_(line),
        way_(by < 0 ? -1 : 1),
        span_(std::abs(by)),
        zone_(zone_of(draft, line.box, 2 * span_ + widest_hole)),
        walls_(draft, walls_in(draft, zone_.grown(1))),
        rooms_(draft, rooms_in(draft, zone_)),
        things_(draft.all([&](const Thing& thing) { return is_in_zone(thing); })) {}

  void apply() {
    find_limits();
    if (span_ < seam) return;
    const std::vector<Box> strips = floors_to_add();
    Selection moved;
    for (const Key key : things_) {
      const Thing before = draft_[key];
      move_thing(key);
      if (draft_[key] != before || bounds(before).overlaps(line_.box.moved({way_ * span_, 0})))
        moved.insert(key);
    }
    for (const Key key : line_.pieces) draft_[key].at[0] = tidy(draft_[key].at[0] + tidy(way_ * span_));
    find_footing(draft_, moved);
    drop_heaped_furniture(moved);
    for (const Box& strip : strips) fill_with_wall(draft_, strip);
  }

 private:
  /// From the floor under it to the ceiling over it, and on an end wall to above the roof.
  static Box zone_of(const Draft& draft, const Box& line, float reach) {
    const Box top{{line.low.x, line.high.y - 1}, {line.high.x, line.high.y - 0.5F}};
    const bool is_end = rooms_in(draft, top.moved({-thickest_wall, 0})).empty() ||
                        rooms_in(draft, top.moved({thickest_wall, 0})).empty();
    const bool is_roofed = rooms_in(draft, top.moved({0, 2}).grown({seam, 0})).empty();
    return {line.low - Vec2{reach, seam},
            line.high + Vec2{reach, is_end && is_roofed ? roof_clearance : seam}};
  }

  bool is_in_zone(const Thing& thing) const {
    const Box box = bounds(thing);
    if (is_slab(thing.kind) && !is_upright(box)) return box.overlaps(zone_);
    const bool is_tall = info(thing.kind).sized() || is_landing(thing.kind);
    if (is_tall) return box.overlaps(zone_.grown({0, -wall_thickness - 2 * seam}));
    return box.grown({static_cast<float>(thing.patrol ? widest_level : 0), 0}).overlaps(zone_) &&
           box.low.y > zone_.low.y && box.low.y < zone_.high.y - 2 * seam;
  }

  float ahead(float x) const { return way_ > 0 ? x - line_.box.high.x : line_.box.low.x - x; }
  float behind(float x) const { return -ahead(x) - line_.box.width(); }
  bool is_at_wall(float x) const { return ahead(x) < seam && behind(x) < seam; }
  bool is_underfoot(const Box& floor) const { return floor.high.y < line_.box.low.y + seam; }

  /// An end of a floor that must stay where it is: the lip of a hole, another wall, or the edge of what the
  /// wall stands on.
  bool is_fixed_end(const Box& floor, float x) const {
    if (is_at_wall(x)) return false;
    const Vec2 beyond{x + (x == floor.low.x ? -2 * seam : 2 * seam), floor.high.y - seam};
    if (is_underfoot(floor)) return std::max(ahead(x), behind(x)) > wall_thickness + seam;
    const Box probe = Box::around(beyond, {seam / 2, seam / 2});
    if (walls_.any_in(probe, [](Key /*key*/, const Box& wall) { return wall.width() > thickest_wall; }))
      return false;
    return rooms_.any_in(probe.grown({3 * seam, 1})) &&
           std::max(ahead(x), behind(x)) > (rooms_.any_in(probe.grown({0, 1})) ? 0 : wall_thickness + seam);
  }

  void stop_before(float x) {
    if (ahead(x) > -seam) free_ = std::min(free_, ahead(x));
  }

  void find_limits() {
    float edge = INFINITY;  // Of the roof that it stands on, which it may go right up to.
    stop_before(way_ > 0 ? static_cast<float>(widest_level) : 0);
    for (const Key key : things_) {
      const Thing& thing = draft_[key];
      const Box box = bounds(thing);
      if (line_.pieces.contains(key)) continue;
      const bool is_floor = thing.kind == Kind::wall && (is_flat(box) || is_underfoot(box));
      const bool is_obstacle = (is_solid(thing.kind) && !is_floor) || is_landing(thing.kind);
      for (const float x : {box.low.x, box.high.x}) {
        const bool is_fixed = is_floor && is_fixed_end(box, x);
        const bool is_outside =
            !rooms_.any_in(Box::around({x - way_ * 2 * seam, box.high.y + 1}, {seam, seam}));
        if (is_fixed && is_underfoot(box) && is_outside && ahead(x) > 0) {
          edge = std::min(edge, ahead(x) + (ends_at_wall(box, x) ? wall_thickness : 0));
        } else if (is_obstacle || is_fixed || (thing.kind == Kind::room && !is_at_wall(x))) {
          stop_before(x);
        }
      }
    }
    span_ = std::min({span_, free_ - least_clearance, edge});
    free_ = std::min(free_, edge);
  }

  bool ends_at_wall(const Box& floor, float x) const {
    return walls_.any_in(Box::around({x + way_ * 2 * seam, floor.high.y - 2 * seam}, {seam, seam}),
                         [](Key /*key*/, const Box& wall) { return is_upright(wall); });
  }

  /// What is ahead is squeezed, and not heaped against the wall.
  float moved(float x) const {
    const float room = std::min(2 * span_ + mounting_reach, free_);
    const float distance = ahead(x);
    if (behind(x) > mounting_reach + seam || distance >= room) return x;
    if (distance > seam && room < span_ + mounting_reach) return x;  // There is nowhere to push it to.
    const float share = distance <= mounting_reach ? 1 : (room - distance) / (room - mounting_reach);
    return x + way_ * span_ * share;
  }

  void move_thing(Key key) {
    Thing& thing = draft_[key];
    const Box box = bounds(thing);
    const bool is_floor = thing.kind == Kind::wall && (is_flat(box) || is_underfoot(box));
    if (line_.pieces.contains(key) || is_landing(thing.kind) || (is_solid(thing.kind) && !is_floor)) return;
    const auto follow = [&](double& x) {
      const auto from = static_cast<float>(x);
      if (moved(from) != from) x = std::max(tidy(moved(from)), 0.0);
    };
    if (thing.patrol) std::ranges::for_each(*thing.patrol, follow);
    if (!info(thing.kind).sized()) return follow(thing.at[0]);
    const auto end_at = [&](float x) {
      const bool stays = thing.kind == Kind::room ? !is_at_wall(x) : is_floor && is_fixed_end(box, x);
      return stays ? x : moved(x);
    };
    const Box stretched{{std::max(end_at(box.low.x), 0.0F), box.low.y}, {end_at(box.high.x), box.high.y}};
    if (stretched != box && stretched.width() > seam) set_bounds(thing, stretched);
  }

  /// Of two pieces that are alike and have been squeezed together, one goes.
  void drop_heaped_furniture(const Selection& moved) {
    constexpr float least_gap = 0.3F;
    Selection heaped;
    for (const Key key : moved) {
      const Thing& thing = draft_[key];
      const auto is_under_it = [&](Key other) {
        return other != key && !heaped.contains(other) && draft_[other].art == thing.art &&
               length(to_vec(draft_[other].at) - to_vec(thing.at)) < least_gap;
      };
      if (thing.kind == Kind::decor && std::ranges::any_of(things_, is_under_it)) heaped.insert(key);
    }
    draft_.remove(heaped);
  }

  /// A hole or a trapdoor that is right against the wall keeps its size, so the wall leaves new floor behind.
  std::vector<Box> floors_to_add() const {
    const float face = way_ > 0 ? line_.box.low.x : line_.box.high.x;
    std::vector<Box> strips;
    for (const Key key : things_) {
      const Box floor = bounds(draft_[key]);
      const float end = way_ > 0 ? floor.high.x : floor.low.x;
      if (!is_slab(draft_[key].kind) || !is_flat(floor) || behind(end) < -seam || behind(end) > widest_hole)
        continue;
      const Box strip =
          Box::between({face, floor.high.y - wall_thickness}, {face + way_ * span_, floor.high.y});
      const Box at_face = Box::around({face - way_ * 2 * seam, strip.centre().y}, {seam, seam});
      const auto is_its_room = [&](Key /*key*/, const Box& room) {
        return room.grown({-seam, wall_thickness}).overlaps(floor);
      };
      if (!walls_.any_in(at_face) && rooms_.any_in(at_face.grown({0, wall_thickness}), is_its_room))
        strips.push_back(strip);
    }
    return strips;
  }

  Draft& draft_;
  const WallLine& line_;
  float way_;
  float span_;
  Box zone_;
  ThingIndex walls_;
  ThingIndex rooms_;
  Selection things_;
  float free_ = INFINITY;  // Ahead of it.
};

}  // namespace

std::optional<WallLine> wall_line_of(const Draft& draft, Key wall) {
  WallLine line{bounds(draft[wall]), {wall}};
  if (draft[wall].kind != Kind::wall || !is_upright(line.box)) return std::nullopt;
  const Box column = line.box.grown({0, static_cast<float>(tallest_level)});
  const ThingIndex solids{draft, overlapping(draft, column.grown(2), is_solid)};
  const auto take_in = [&](Key key, const Box& piece) {
    const bool is_in_column = is_opening(draft[key].kind)
                                  ? is_upright(piece) && column.contains(piece.centre())
                                  : column.grown(seam).joined(piece) == column.grown(seam);
    const Box gap = line.box.clipped(piece);
    if (!is_in_column || (gap.height() < -seam && has_floor_through(solids, line.box, gap.high.y, gap.low.y)))
      return;
    line.pieces.insert(key);
    line.box = line.box.joined({{line.box.low.x, piece.low.y}, {line.box.high.x, piece.high.y}});
  };
  for (std::size_t count = 0; std::exchange(count, line.pieces.size()) != line.pieces.size();)
    solids.for_each_in(line.box.grown({0, tallest_hole}), take_in);

  // It may end over a doorway.
  float floor = 0;
  solids.for_each_in({{line.box.low.x - seam, 0}, {line.box.high.x + seam, line.box.low.y + seam}},
                     [&](Key /*key*/, const Box& box) {
                       if (box.high.y < line.box.low.y + seam) floor = std::max(floor, box.high.y);
                     });
  if (line.box.low.y - floor < tallest_hole) line.box.low.y = floor;
  return rooms_in(draft, line.box.grown({seam, -seam})).empty() ? std::nullopt : std::optional(line);
}

void slide_wall(Draft& draft, const WallLine& line, float by) { WallSlide(draft, line, by).apply(); }

bool remove_partition(Draft& draft, const WallLine& line) {
  const Selection rooms = rooms_in(draft, line.box.grown({seam, -thickest_wall}));
  Selection doomed = line.pieces;
  bool is_inside = false;
  for (const Key left : rooms) {
    const Box box = bounds(draft[left]);
    is_inside = is_inside || (box.low.x < line.box.low.x - 1 && box.high.x > line.box.high.x + 1);
    for (const Key right : rooms) {
      const Box other = bounds(draft[right]);
      if (doomed.contains(left) || !is_level_with(box.high.x, other.low.x) ||
          !is_level_with(box.low.y, other.low.y))
        continue;
      is_inside = true;
      if (std::abs(box.high.y - other.high.y) > wall_thickness + seam) continue;
      set_bounds(draft[left], box.joined(other));
      doomed.insert(right);
    }
  }
  if (is_inside) draft.remove(doomed);
  return is_inside;
}

}  // namespace story
