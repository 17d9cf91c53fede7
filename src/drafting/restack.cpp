#include "restack.hpp"

#include <utility>

#include "rooms.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/openings.hpp"
#include "story/drafting/shafts.hpp"
#include "walls.hpp"

namespace story {
namespace {

/// The roof is handled as one more storey.
class Restack {
 public:
  Restack(Draft& draft, const Building& building, std::vector<Layer> layers)
      : draft_(draft), building_(building), layers_(std::move(layers)), roof_(building.storeys.size()) {
    if (!layers_.empty()) layers_.push_back({roof_});
    for (const Building& other : find_buildings(draft)) {
      if (other.box == building.box) continue;
      for (const Storey& storey : other.storeys) {
        const Box walled = storey.box.grown({wall_thickness, 0});
        if (walled.overlaps(building.box.grown({wall_thickness, static_cast<float>(tallest_level)})))
          neighbours_.push_back(walled);
      }
    }
  }

  void apply() {
    float top = building_.box.low.y;
    for (const Layer& layer : layers_) top += layer.height;
    if (top + storey_height > tallest_level) return;
    meant_across_walls_ = hatches_across_walls(building_.box);
    wall_up_openings();
    cut_apart();
    sort_contents();
    find_borrowed_floors();
    // Copies are made before anything moves.
    std::vector<Part> parts;
    parts.reserve(layers_.size());
    float y = building_.box.low.y;
    for (std::size_t index = 0; index < layers_.size(); y += layers_[index++].height)
      parts.push_back(part_for(index, y));
    find_leftovers(parts);
    for (Part& part : parts) put_in_place(part);
    close_up(parts);
    const double rise = tidy(top - building_.box.high.y);
    if (rise > 0)
      draft_.level.size[1] =
          std::min(std::max(draft_.level.size[1], tidy(top) + roof_headroom), tallest_level);
  }

 private:
  struct Part {
    Layer layer;
    Box box;  // Where it goes.
    Selection things;
    Selection floor;
    std::optional<std::size_t> floor_source;
  };

  Box box_of(std::size_t storey) const {
    const Box top = building_.storeys.back().box;
    return storey == roof_ ? Box{{top.low.x, top.high.y}, top.high} : building_.storeys[storey].box;
  }

  bool stays_on_the_one_below(std::size_t storey) const {
    const auto is_it = [&](const Layer& layer) {
      return layer.source == storey && layer.origin == Layer::Origin::moved;
    };
    const auto layer = std::ranges::find_if(layers_, is_it);
    return layer != layers_.end() && layer != layers_.begin() && layer[-1].source + 1 == storey &&
           layer[-1].origin == Layer::Origin::moved;
  }

  /// However short a piece of an upright wall has been cut, it is no floor.
  bool is_floor(Key key) const {
    return is_slab(draft_[key].kind) && is_flat(bounds(draft_[key])) && !cut_pieces_.contains(key);
  }

  /// Along the top of the box.
  void split_at(const Box& across, bool splits_rooms) {
    const float y = across.high.y;
    const Box line{{across.low.x, y}, across.high};
    for (const Key key : overlapping(draft_, line.grown({-seam, 0}), [&](Kind kind) {
           return kind == Kind::wall || (splits_rooms && kind == Kind::room);
         })) {
      const Box box = bounds(draft_[key]);
      const float least = draft_[key].kind == Kind::room ? 1 : seam;
      if (is_floor(key) || y < box.low.y + least || y > box.high.y - least) continue;
      Thing upper = draft_[key];
      upper.id.clear();
      set_bounds(upper, {{box.low.x, y}, box.high});
      set_bounds(draft_[key], {box.low, {box.high.x, y}});
      cut_pieces_.insert({key, draft_.append(std::move(upper))});
    }
  }

  void cut_apart() {
    const Box walled = building_.box.grown({wall_thickness, 0});
    for (std::size_t storey = 0; storey <= roof_; ++storey)
      split_at({walled.low, {walled.high.x, box_of(storey).low.y}}, !stays_on_the_one_below(storey));
    for (const Box& neighbour : neighbours_) split_at(neighbour.clipped(walled.grown({0, INFINITY})), false);
  }

  void sort_contents() {
    contents_.resize(roof_ + 1);
    floors_.resize(roof_ + 1);
    const auto storey_at = [&](float y) {
      return y >= building_.box.high.y ? roof_ : building_.storey_at(y);
    };
    for (const Key key : contents_of(draft_, building_)) {
      const Thing& thing = draft_[key];
      const Box box = bounds(thing);
      const std::size_t above = storey_at(box.high.y + seam);
      if (is_floor(key) && is_level_with(box.high.y, box_of(above).low.y)) {
        floors_[above].insert(key);
      } else {
        contents_[storey_at(box.low.y + (thing.kind == Kind::room ? wall_thickness : 0) + seam)].insert(key);
      }
    }
  }

  /// A storey may stand on a plinth, or on a floor that runs on into the next building. Those stay where they
  /// are.
  void find_borrowed_floors() {
    borrowed_floors_.resize(roof_ + 1);
    for (std::size_t storey = 1; storey < roof_; ++storey) {
      const Box room = box_of(storey).grown({wall_thickness, 0});
      const Box floor{room.low - Vec2{0, wall_thickness}, {room.high.x, room.low.y}};
      for (const Key key : walls_in(draft_, floor.grown(-seam))) {
        const Box part = bounds(draft_[key]).clipped(floor);
        if (!floors_[storey].contains(key) && part.width() > 1 && is_level_with(part.high.y, floor.high.y))
          borrowed_floors_[storey].push_back(part);
      }
    }
  }

  Selection copies_of(const Selection& things) {
    std::vector<Thing> copies = draft_.copies_of(things);
    std::erase_if(copies, [](const Thing& thing) { return thing.kind == Kind::self; });
    return draft_.add(std::move(copies));
  }

  /// The ground needs no floor, so a storey that comes down to it leaves its own to the one that goes up.
  Part part_for(std::size_t index, float y) {
    const Layer& layer = layers_[index];
    const Box from = box_of(layer.source);
    Part part{layer, Box::at({from.low.x, y}, {from.width(), layer.height})};
    if (layer.origin == Layer::Origin::empty) return part;
    const bool is_copy = layer.origin == Layer::Origin::copied;
    part.things = is_copy ? copies_of(contents_[layer.source]) : contents_[layer.source];
    const Layer& lowest = layers_.front();
    const std::size_t floor =
        layer.source == 0 && lowest.origin == Layer::Origin::moved ? lowest.source : layer.source;
    if (index == 0 || floor == 0) return part;
    part.floor = is_copy ? copies_of(floors_[floor]) : floors_[floor];
    part.floor_source = floor;
    return part;
  }

  void find_leftovers(const std::vector<Part>& parts) {
    Selection doomed;
    for (std::size_t storey = 0; storey <= roof_; ++storey) {
      doomed.insert(contents_[storey].begin(), contents_[storey].end());
      doomed.insert(floors_[storey].begin(), floors_[storey].end());
    }
    std::erase_if(doomed, [&](Key key) {
      return std::ranges::any_of(
          parts, [&](const Part& part) { return part.things.contains(key) || part.floor.contains(key); });
    });
    for (const Key key : Selection(doomed)) {
      if (draft_[key].kind == Kind::self) stranded_.insert(doomed.extract(key));
    }
    Selection lone;
    for (const Key key : doomed) {
      if (!is_landing(draft_[key].kind)) continue;
      Selection rest = shaft_of(draft_, key);
      std::erase_if(rest, [&](Key landing) { return doomed.contains(landing); });
      if (rest.size() == 1) lone.merge(rest);
    }
    doomed_ = std::move(doomed);
    doomed_.merge(lone);
  }

  void put_in_place(Part& part) {
    const Box from = box_of(part.layer.source);
    const float growth = part.box.height() - from.height();
    const float ceiling = from.high.y - wall_thickness;
    const auto stretch = [&](float y) {
      return y > ceiling - seam ? y + growth : std::min(y, ceiling + growth);
    };
    for (const Key key : part.things) {
      Thing& thing = draft_[key];
      if ((thing.kind == Kind::wall || thing.kind == Kind::room) && !is_level_with(growth, 0)) {
        const Box box = bounds(thing);
        const Box stretched{{box.low.x, stretch(box.low.y)}, {box.high.x, stretch(box.high.y)}};
        if (stretched.height() < seam / 2) doomed_.insert(key);
        set_bounds(thing, stretched);
      }
      const bool hangs = info(thing.kind).placing.mount == Mount::ceiling;
      shift(thing, {0, part.box.low.y - from.low.y + (hangs ? growth : 0)});
    }
    for (const Key key : part.floor)
      shift(draft_[key], {0, part.box.low.y - box_of(part.floor_source.value_or(0)).low.y});
  }

  /// Walls where a storey is new, or had only its neighbour's. None where it has its neighbour's now.
  void close_sides(const Part& part, Selection& walls) {
    const Box from = box_of(part.layer.source);
    for (const float x : {part.box.low.x - wall_thickness, part.box.high.x}) {
      const Box side = Box::at({x, part.box.low.y}, {wall_thickness, part.box.height()});
      const Box was = Box::at({x, from.low.y}, {wall_thickness, from.height()}).grown(-seam);
      const bool was_shared =
          std::ranges::any_of(neighbours_, [&](const Box& other) { return other.overlaps(was); });
      if (side.height() == 0 || x < 0 || (!was_shared && part.layer.origin != Layer::Origin::empty)) continue;
      carve(draft_, side, walls);
      walls.insert(draft_.append(make_thing(Kind::wall, side)));
    }
  }

  /// A floor must also roof the storey under it. Holes within the floor that it brought are meant.
  void close_floor(const Part& below, const Part& part, Selection& walls) {
    const Box span = below.box.joined(part.box).grown({wall_thickness, 0});
    const Box floor{{std::max(span.low.x, 0.0F), part.box.low.y - wall_thickness},
                    {span.high.x, part.box.low.y}};
    std::vector<Box> covered;
    if (part.floor_source) {
      covered.push_back(
          box_of(*part.floor_source).joined(box_of(*part.floor_source - 1)).grown({0, INFINITY}));
      for (const Box& borrowed : borrowed_floors_[*part.floor_source]) {
        const Box piece = borrowed.moved({0, floor.high.y - borrowed.high.y});
        if (overlapping(draft_, Box::around(piece.centre(), {seam, seam}), is_solid).empty())
          walls.insert(draft_.append(make_thing(Kind::wall, piece)));
      }
    }
    for (const Key key : overlapping(draft_, floor.grown(-seam), is_solid))
      covered.push_back(bounds(draft_[key]));
    covered.push_back(floor.moved({floor.width(), 0}));
    std::ranges::sort(covered, {}, [](const Box& box) { return box.low.x; });
    float x = floor.low.x;
    for (const Box& box : covered) {
      if (box.low.x > x + seam && x < floor.high.x)
        walls.insert(draft_.append(make_thing(Kind::wall, Box{{x, floor.low.y}, {box.low.x, floor.high.y}})));
      x = std::max(x, box.high.x);
    }
  }

  /// A door or a pane may straddle two storeys, or come to a neighbour's wall. So the walls move whole.
  void wall_up_openings() {
    for (const Key key : overlapping(draft_, building_.box.grown({wall_thickness, 0}), is_opening)) {
      const Box box = bounds(draft_[key]);
      const std::optional<Slot> slot = is_upright(box) ? slot_of(draft_, box) : std::nullopt;
      if (slot) fill_with_wall(draft_, slot->box, draft_[slot->wall].slick);
    }
  }

  /// Of two that have come to one place, the one that has moved goes.
  void cut_openings_again(const Box& area, Selection& placed) {
    for (const Key key : overlapping(draft_, area, is_opening)) {
      const Box box = bounds(draft_[key]);
      if (!placed.contains(key) || overlapping(draft_, box.grown({0.1F, -seam}), is_opening).size() == 1 ||
          !is_upright(box))
        continue;
      placed.erase(key);
      draft_.remove({key});
    }
    for (const Key key : overlapping(draft_, area, is_opening)) {
      const Box box = bounds(draft_[key]);
      if (const std::optional<Slot> slot = is_upright(box) ? slot_of(draft_, box) : std::nullopt)
        carve(draft_, slot->box);
    }
  }

  /// The skylights and trapdoors that have an upright wall ending on them.
  Selection hatches_across_walls(const Box& area) const {
    Selection hatches = overlapping(draft_, area, is_opening);
    std::erase_if(hatches, [&](Key key) {
      const Box box = bounds(draft_[key]);
      const Box floor{{box.low.x, box.high.y - wall_thickness}, box.high};
      return !is_flat(box) ||
             std::ranges::none_of(walls_in(draft_, floor.grown({-seam, seam})),
                                  [&](Key wall) { return is_upright(bounds(draft_[wall])); });
    });
    return hatches;
  }

  void close_up(std::vector<Part>& parts) {
    Selection placed;
    for (const Part& part : parts) {
      placed.insert(part.things.begin(), part.things.end());
      placed.insert(part.floor.begin(), part.floor.end());
    }
    std::erase_if(placed, [&](Key key) { return doomed_.contains(key); });
    draft_.remove(std::exchange(doomed_, {}));
    Selection walls = placed;
    std::erase_if(walls, [&](Key key) { return draft_[key].kind != Kind::wall; });
    std::erase_if(placed, [&](Key key) { return walls.contains(key); });
    placed.merge(stranded_);

    for (const Part& part : parts) close_sides(part, walls);
    for (std::size_t index = 1; index < parts.size(); ++index)
      close_floor(parts[index - 1], parts[index], walls);
    for (const Box& neighbour : neighbours_) carve(draft_, neighbour, walls);
    const Box area =
        (parts.empty() ? building_.box : building_.box.joined(parts.back().box)).grown({wall_thickness, 0});
    join_walls(draft_, area);
    cut_openings_again(area, placed);
    for (const Key key : hatches_across_walls(area)) {
      if (!meant_across_walls_.contains(key)) slide_opening(draft_, key, bounds(draft_[key]).centre());
    }
    find_footing(draft_, placed);
  }

  Draft& draft_;
  const Building& building_;
  std::vector<Layer> layers_;
  std::size_t roof_;
  std::vector<Box> neighbours_;  // Their storeys, with their end walls.
  std::vector<Selection> contents_;
  std::vector<Selection> floors_;
  std::vector<std::vector<Box>> borrowed_floors_;
  Selection cut_pieces_;
  Selection meant_across_walls_;
  Selection doomed_;
  Selection stranded_;  // Selves whose storey has gone.
};

}  // namespace

void restack(Draft& draft, const Building& building, std::vector<Layer> layers) {
  Restack(draft, building, std::move(layers)).apply();
}

}  // namespace story
