#include "placement_problems.hpp"

#include <fmt/format.h>

#include "story/base/box_tree.hpp"
#include "story/level/kinds.hpp"

namespace story {
namespace {

constexpr float slack = 0.02F;

/// A self, a crate or a pack may be meant to fall, and a hook is on the very edge.
bool must_stand(const KindInfo& kind) {
  return kind.placing.mount == Mount::floor &&
         (kind.device || kind.shelf == Shelf::goals || kind.is(Usable::stairs)) && !kind.sized() &&
         !kind.is(Physics::sticky);
}

class PlacementChecker {
 public:
  PlacementChecker(const Level& level, Problems& problems) : things_(level.things), problems_(problems) {
    for (const Thing& thing : things_) {
      if (is_solid(thing.kind) || has_trait(thing.kind, Physics::block)) solids_.push_back(&thing);
    }
    tree_ = {solids_.size(), [&](std::size_t index) { return bounds(*solids_[index]); }};
  }

  void check() {
    for (std::size_t index = 0; index < things_.size(); ++index) {
      const Thing& thing = things_[index];
      if (thing.kind == Kind::wall || is_only_for_show(thing.kind)) continue;
      if (is_buried(thing)) {
        report(index, describe_burial(thing));
      } else if (must_stand(info(thing.kind)) && !has_floor(thing)) {
        report(index, "in mid-air, with no floor under it");
      }
    }
    check_twins();
  }

 private:
  void report(std::size_t index, std::string_view cause) {
    problems_.push_back(
        {Severity::warning, fmt::format("{}: at: {}", label(things_[index], index), cause), index});
  }

  static bool needs_clear_way(const Thing& thing) {
    return is_body(thing.kind) || thing.kind == Kind::box || info(thing.kind).shelf == Shelf::goals;
  }

  static std::string describe_burial(const Thing& thing) {
    if (thing.kind == Kind::box)
      return fmt::format("inside a wall, so circuit {} may stay locked", thing.circuit);
    return needs_clear_way(thing) ? "starts inside a wall, a pane or a shut door" : "buried in a wall";
  }

  bool is_buried(const Thing& thing) const {
    if (thing.kind == Kind::hook || has_trait(thing.kind, Emission::pull)) return false;
    const Box box = bounds(thing);
    const Box core = is_body(thing.kind) || is_solid(thing.kind)
                         ? box.grown(-slack / 2)
                         : Box::around(box.centre(), {2 * slack, slack});
    return tree_.any_in(core, [&](std::size_t index) {
      const Thing& solid = *solids_[index];
      const bool is_shut = solid.kind == Kind::glass || (is_door(solid.kind) && !solid.on);
      return solid.kind == Kind::wall || (is_shut && needs_clear_way(thing));
    });
  }

  bool has_floor(const Thing& thing) const {
    constexpr float step = 0.1F;
    const Box soles = Box::around(to_vec(thing.at), {info(thing.kind).footprint.x / 2 - slack, step});
    return soles.low.y < 0 || tree_.any_in(soles, [&](std::size_t index) {
      return bounds(*solids_[index]).high.y < soles.high.y;
    });
  }

  void check_twins() {
    // To the decimetre. Sorting one number for each thing keeps this quick.
    const auto spot_of = [](const Thing& thing) {
      const auto place = [](double metres) {
        return static_cast<std::uint64_t>(std::lround(std::clamp(metres, 0.0, widest_level) * 10));
      };
      return (place(thing.at[0]) << 16U | place(thing.at[1])) << 8U | static_cast<std::uint64_t>(thing.kind);
    };
    constexpr unsigned index_bits = 16;
    static_assert(most_things < 1U << index_bits);
    std::vector<std::uint64_t> spots(things_.size());
    for (std::size_t index = 0; index < spots.size(); ++index)
      spots[index] = spot_of(things_[index]) << index_bits | index;
    std::ranges::sort(spots);
    for (std::size_t at = 1; at < spots.size(); ++at) {
      if (spots[at] >> index_bits != spots[at - 1] >> index_bits) continue;
      const std::size_t index = spots[at] % (1U << index_bits);
      const std::size_t first = spots[at - 1] % (1U << index_bits);
      const Thing& thing = things_[index];
      const Thing& other = things_[first];
      if (thing.size == other.size && thing.art == other.art && thing.text == other.text)
        report(index, "on the same spot as its twin, " + label(other, first));
    }
  }

  const std::vector<Thing>& things_;
  Problems& problems_;
  std::vector<const Thing*> solids_;
  BoxTree tree_;
};

}  // namespace

void add_placement_problems(const Level& level, Problems& problems) {
  PlacementChecker(level, problems).check();
}

}  // namespace story
