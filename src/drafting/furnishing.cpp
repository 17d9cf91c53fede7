#include <random>

#include "story/drafting/building.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/placing.hpp"
#include "walls.hpp"

namespace story {
namespace {

struct Area {
  Box box;
  std::string style;
};

/// The room at the point, or else the open stretch of roof or street under it.
Area area_at(const Draft& draft, const Catalogue& catalogue, Vec2 point) {
  if (const std::optional<Key> room = nearest_of(draft, Kind::room, point, 0)) {
    const std::string& style = draft[*room].style;
    return {bounds(draft[*room]), catalogue.styles.contains(style) ? style : "office"};
  }
  const float floor = floor_under(draft.level, point);
  const auto is_open = [&](float x) {
    const Vec2 above{x, floor + 0.5F};
    return x > 0 && x < draft.level.size[0] && std::abs(x - point.x) < 40 &&
           floor_under(draft.level, above) == floor && !nearest_of(draft, Kind::room, above, 0);
  };
  Box box{{snapped(point.x), floor}, {snapped(point.x), floor + storey_height}};
  while (is_open(box.low.x - grid_step)) box.low.x -= grid_step;
  while (is_open(box.high.x + grid_step)) box.high.x += grid_step;
  return {box, floor == 0 ? "street" : "roof"};
}

/// A door needs room to swing, and a player must be able to pick out what can be used.
Vec2 clearance_of(const Thing& thing) {
  if (thing.kind == Kind::wall || thing.kind == Kind::decor) return {0.2F, -0.01F};
  if (is_opening(thing.kind)) return is_upright(bounds(thing)) ? Vec2{1, -0.01F} : Vec2{0.2F, 0.1F};
  return {0.3F, 0.1F};
}

/// Whether something such as a laptop is on it.
bool is_in_use(const Draft& draft, const Catalogue& catalogue, const Thing& decor) {
  const Box box = catalogue.outline(decor);
  return std::ranges::any_of(draft.level.things, [&](const Thing& thing) {
    return info(thing.kind).placing.mount == Mount::top && thing.at[1] > box.low.y + 0.2 &&
           box.grown({0, 0.1F}).contains(to_vec(thing.at));
  });
}

class Furnisher {
 public:
  Furnisher(const Draft& draft, const Catalogue& catalogue, const Box& area, unsigned seed)
      : catalogue_(catalogue), area_(area), floors_(draft, walls_in(draft, area.grown(1))), random_(seed) {
    for (const Thing& thing : draft.level.things) {
      if (is_backdrop(thing.kind) || is_body(thing.kind)) continue;
      Box box = catalogue.outline(thing);
      // Furniture may stand in a field, but not on the magnet at its foot.
      if (has_trait(thing.kind, Emission::pull))
        box = Box::standing({box.centre().x, box.low.y}, {1.1F, 1.2F});
      box = box.grown(clearance_of(thing));
      if (box.overlaps(area)) taken_.push_back(box);
    }
  }

  /// Goes from left to right, putting down the set that has waited longest of those that fit.
  void fill(std::vector<Catalogue::Set> sets, float gap) {
    // The first is what makes the room what it is. std::shuffle differs from one library to the next.
    for (std::size_t index = 2; index < sets.size(); ++index)
      std::swap(sets[index], sets[1 + random_() % index]);
    if (sets.size() > 1 && area_.width() > 8 && random_() % 2 == 0) std::swap(sets[0], sets[1]);
    float x = area_.low.x + 0.3F + chance() * gap;
    while (x < area_.high.x) {
      const auto fitting =
          std::ranges::find_if(sets, [&](const Catalogue::Set& set) { return fits(moved(set, x)); });
      if (fitting == sets.end()) {
        x += grid_step;
        continue;
      }
      for (const Thing& thing : moved(*fitting, x)) {
        things_.push_back(thing);
        taken_.push_back(catalogue_.outline(thing).grown(0.1F));
      }
      x += catalogue_.outline(*fitting).width() + gap * (0.5F + chance()) + grid_step;
      if (fitting->front().art.ends_with("clock")) {
        sets.erase(fitting);  // Two plants are a style. Two clocks are a mistake.
      } else {
        std::rotate(fitting, fitting + 1, sets.end());
      }
    }
  }

  const std::vector<Thing>& things() const { return things_; }

 private:
  float chance() { return static_cast<float>(random_() % 100) / 100; }

  Catalogue::Set moved(Catalogue::Set set, float left) const {
    const Vec2 by{snapped(left - catalogue_.outline(set).low.x, 0.1F), area_.low.y};
    for (Thing& thing : set) shift(thing, by);
    return set;
  }

  bool fits(const Catalogue::Set& set) const {
    const Box box = catalogue_.outline(set);
    const bool is_over_hole =
        box.low.y < area_.low.y + 0.1F &&
        !(has_floor(floors_, {box.low.x, area_.low.y}) && has_floor(floors_, {box.centre().x, area_.low.y}) &&
          has_floor(floors_, {box.high.x, area_.low.y}));
    return !is_over_hole && box.high.x < area_.high.x - 0.2F && box.high.y < area_.high.y &&
           std::ranges::none_of(taken_, [&](const Box& other) { return other.overlaps(box); });
  }

  const Catalogue& catalogue_;
  Box area_;
  ThingIndex floors_;
  std::mt19937 random_;
  std::vector<Box> taken_;
  std::vector<Thing> things_;
};

}  // namespace

Selection furnish(Draft& draft, const Catalogue& catalogue, Vec2 point, unsigned take,
                  const Selection& kept) {
  const Area area = area_at(draft, catalogue, point);
  Selection old = draft.all([&](const Thing& thing) {
    return thing.kind == Kind::decor && area.box.contains(to_vec(thing.at) + Vec2{0, 0.05F}) &&
           !is_in_use(draft, catalogue, thing);
  });
  std::erase_if(old, [&](Key key) { return kept.contains(key); });
  draft.remove(old);
  const Catalogue::Style& style = catalogue.styles.at(area.style);
  Furnisher furnisher{draft, catalogue, area.box,
                      take + static_cast<unsigned>(std::abs(area.box.low.x * 31 + area.box.low.y * 977))};
  furnisher.fill(style.on_floor, style.room.empty() ? 2.5F : 0.5F);
  furnisher.fill(style.on_wall, 2.2F);
  // What hangs on the wall is behind what stands before it.
  std::vector<Thing> things = furnisher.things();
  std::stable_partition(things.begin(), things.end(),
                        [&](const Thing& thing) { return catalogue.placing(thing).mount == Mount::wall; });
  return draft.add(std::move(things));
}

}  // namespace story
