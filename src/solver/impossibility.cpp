#include "story/solver/impossibility.hpp"

#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "possibilities.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/names.hpp"

namespace story {
namespace {

/// The model takes time that grows with the square of the devices.
constexpr std::size_t most_modelled_devices = 400;

class Prover {
 public:
  Prover(const Site& site, const ReachGrids& grids, std::vector<Entity> selves, bool may_link)
      : site_(site),
        stage_(site.stage),
        grids_(grids),
        selves_(std::move(selves)),
        may_link_(may_link),
        model_(site, grids, selves_, may_link) {}

  std::optional<std::string> proof() const {
    if (!model_.is_sound()) return std::nullopt;
    for (const Usable goal : {Usable::hack, Usable::take_prize}) {
      for (const Entity thing : stage_.all(goal)) {
        if (!is_dealt_with(site_, thing) && !model_.can_reach(thing))
          return why_out_of_reach({&thing, 1}, name_in_sentence(stage_, thing));
      }
    }
    const std::span<const Entity> exits = stage_.all(Kind::exit);
    if (exits.empty()) return "there is no exit";
    if (stage_.all(Physics::pack).empty()) return "there is no pack to leave with";
    if (!reaches_any(model_, exits)) return why_out_of_reach(exits, "the exit");
    return std::nullopt;
  }

 private:
  static bool reaches_any(const Possibilities& model, std::span<const Entity> things) {
    return std::ranges::any_of(things, [&](Entity thing) { return model.can_reach(thing); });
  }

  std::string why_out_of_reach(std::span<const Entity> things, const std::string& name) const {
    constexpr std::size_t most_tried = 24;
    const auto is_reached_with = [&](const std::set<Entity>& doors) {
      return reaches_any({site_, grids_, selves_, may_link_, doors}, things);
    };
    std::set<Entity> shut;
    for (const Entity door : stage_.all(Emission::passage)) {
      if (!model_.can_pass(door)) shut.insert(door);
    }
    const auto is_reached_unladen = [&](Entity thing) { return model_.places().can_reach(thing); };
    if (std::ranges::any_of(things, is_reached_unladen))
      return fmt::format("no pack can be brought to {}", name);
    if (!is_reached_with(shut))
      return fmt::format("there is no way to {} that a self can climb or fit through", name);

    // Doors are shut again for as long as it stays in reach, so those that are left are all in the way. The
    // farthest go first, which leaves the way that a player would think of.
    std::vector<Entity> doors(shut.begin(), shut.size() <= most_tried ? shut.end() : shut.begin());
    std::ranges::stable_sort(doors, std::greater{}, [&](Entity door) {
      return distance(stage_.box(door), stage_.box(things.front()));
    });
    std::set<Entity> needed = shut;
    for (const Entity door : doors) {
      needed.erase(door);
      if (!is_reached_with(needed)) needed.insert(door);
    }
    const auto nearest = std::ranges::find_if(needed, [&](Entity door) { return model_.can_reach(door); });
    const Entity door = nearest != needed.end() ? *nearest : *needed.begin();
    return fmt::format("{} bars the way to {}, and {}", name_in_sentence(stage_, door), name,
                       why_it_stays_shut(door));
  }

  std::string why_it_stays_shut(Entity door) const {
    const Thing& thing = stage_.thing(door);
    if (const Entity plate = model_.plate_holding(door); plate != Entity::none)
      return fmt::format("nothing else can hold down {}", name_in_sentence(stage_, plate));
    if (thing.handle) return "nobody can get to its handle";
    if (model_.can_rewire(door)) return fmt::format("nothing on circuit {} can be set off", thing.circuit);
    if (may_link_ && !thing.fixed)
      return fmt::format("no self can get to a box of circuit {}", thing.circuit);
    for (const auto& [device, state] : site_.world.devices) {
      if (state.links.lead_to(door))
        return name_in_sentence(stage_, device) + ", which is linked to it, never sends a pulse";
    }
    return "nothing is linked to it";
  }

  Site site_;
  const Stage& stage_;
  const ReachGrids& grids_;
  std::vector<Entity> selves_;
  bool may_link_;
  Possibilities model_;
};

}  // namespace

std::optional<std::string> prove_impossible(const Site& site, const SolverOptions& options) {
  const Stage& stage = site.stage;
  std::vector<Entity> selves;
  std::ranges::copy_if(stage.selves(), std::back_inserter(selves),
                       [&](Entity self) { return !options.unplayed.contains(self); });
  if (selves.empty()) return "there is no self to play";
  if (!ReachGrid::fits(stage) || site.world.devices.size() > most_modelled_devices) return std::nullopt;
  const ReachGrids grids{stage};
  const bool may_link = !options.forbidden.contains(Means::link);
  if (std::optional<std::string> together = Prover(site, grids, selves, may_link).proof()) return together;
  if (selves.size() == 1 || !options.forbidden.contains(Means::selves)) return std::nullopt;

  std::map<std::string, std::vector<std::size_t>> selves_by_reason;
  for (const Entity self : selves) {
    const std::optional<std::string> alone = Prover(site, grids, {self}, may_link).proof();
    if (!alone) return std::nullopt;
    selves_by_reason[*alone].push_back(stage.index_of_self(self) + 1);
  }
  std::vector<std::string> reasons;
  reasons.reserve(selves_by_reason.size());
  for (const auto& [reason, numbers] : selves_by_reason)
    reasons.push_back(fmt::format("for self {} alone, {}", fmt::join(numbers, " or "), reason));
  std::ranges::sort(reasons);
  return fmt::to_string(fmt::join(reasons, "; "));
}

}  // namespace story
