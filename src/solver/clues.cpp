#include "story/solver/clues.hpp"

#include <set>

#include "story/base/error.hpp"
#include "story/pilot/pilot.hpp"
#include "story/pilot/proof.hpp"
#include "story/solver/solver.hpp"

namespace story {
namespace {

std::optional<Clue> clue_in(const Event& event, const Command& command, const Run& run, Entity self) {
  if (event.what == Happening::glass_broken && event.object == self)
    return Clue{.deed = Deed::break_in, .thing = event.subject};
  if (event.subject != self) return std::nullopt;
  switch (event.what) {
    case Happening::link:
      return Clue{.deed = Deed::link, .thing = event.object, .other = command.rewire.value_or(Rewire{}).to};
    case Happening::cut: return Clue{.deed = Deed::cut, .thing = event.object};
    case Happening::pin:
    case Happening::shove: return Clue{.deed = Deed::tackle, .thing = event.object};
    case Happening::toss: return Clue{.deed = Deed::toss, .thing = event.object};
    case Happening::shot: return Clue{.deed = Deed::shoot, .place = run.world.gunshots.back().to};
    case Happening::hooked: return Clue{.deed = Deed::lose_pack, .thing = event.object};
    default: return std::nullopt;
  }
}

/// Stairs and lifts are only part of the way, and laptops are not needed.
bool is_an_idea(Use use) { return use != Use::read && use < Use::take_stairs; }

void add_clues_of(const Run& won, std::size_t index, std::vector<Clue>& clues) {
  const Entity self = won.stage->selves()[index];
  const Track& track = won.tracks[index];
  Run run = won;
  run.world = run.opening();
  std::vector<Vec2> way;
  const auto add = [&](Clue clue) {
    clue.self = index;
    if (clue.thing != Entity::none)
      clue.place = (clue.deed == Deed::toss ? won : run).site().box(clue.thing).centre();
    if (clue.deed != Deed::link && clue.deed != Deed::cut) clue.way = std::exchange(way, {});
    clues.push_back(std::move(clue));
  };
  for (std::set<Entity> held_up; run.world.tick < std::min(track.length, won.world.tick);) {
    const Command command = track.at(run.world.tick);
    if (const std::optional<Use> use = use_of(run.site(), self, command.use); use && is_an_idea(*use))
      add({.deed = Deed::use, .thing = command.use, .use = *use});
    for (const Event& event : step(*run.stage, run.world, run.commands_at(run.world.tick))) {
      if (const std::optional<Clue> clue = clue_in(event, command, run, self)) add(*clue);
    }
    for (const auto& [entity, guard] : run.world.guards) {
      if (guard.at_gunpoint && command.pistol != 0 && held_up.insert(entity).second)
        add({.deed = Deed::hold_up, .thing = entity});
    }
    way.push_back(run.world.bodies[self].at);
  }
  add({.deed = index == won.played ? Deed::leave : Deed::stay, .place = run.site().box(self).centre()});
}

std::optional<Run> known_win(const Run& run, const Path& level_file, const Cancelled& cancelled) {
  // The shortest name is the mission's own plan.
  std::vector<Path> plans = level_file.empty() ? std::vector<Path>() : plans_beside(level_file);
  std::ranges::stable_sort(plans, {}, [](const Path& plan) { return plan.native().size(); });
  for (std::size_t index = 0; index <= plans.size(); ++index) {
    try {
      Run flown = index < plans.size() ? rehearse_plan(load_plan(plans[index]), run.stage, cancelled)
                                       : play_proof(run.stage, "proof", cancelled);
      if (flown.outcome() == Outcome::won) return flown;
    } catch (const InputError&) {
      continue;  // The level has changed since it was written.
    }
  }
  return std::nullopt;
}

/// Whether the deed has been done, by one that cannot be undone.
bool is_milestone_passed(const Clue& clue, const World& world) {
  if (clue.deed != Deed::use) return false;
  if (clue.use == Use::hack) return world.terminals[clue.thing].hacked;
  if (clue.use == Use::tap) return world.usages[clue.thing].used;
  return clue.use == Use::take_prize && world.prizes[clue.thing].pack != Entity::none;
}

bool holds_already(const Clue& clue, const World& world) {
  switch (clue.deed) {
    case Deed::link: return world.devices[clue.thing].links.lead_to(clue.other);
    case Deed::tackle:
    case Deed::hold_up: return world.guards[clue.thing].condition > Condition::pinned;
    case Deed::break_in: return world.panes[clue.thing].broken;
    case Deed::use:
      return is_milestone_passed(clue, world) ||
             (clue.use >= Use::turn_handle && world.devices[clue.thing].on);
    default: return false;
  }
}

}  // namespace

std::vector<Clue> clues_in(const Run& won) {
  std::vector<Clue> clues;
  for (std::size_t self = 0; self < won.tracks.size(); ++self) {
    if (self != won.played && won.tracks[self].length > Tick{}) add_clues_of(won, self, clues);
  }
  add_clues_of(won, won.played, clues);
  return clues;
}

std::vector<Clue> find_clues(const Run& run, const Path& level_file, const Cancelled& cancelled) {
  if (const std::optional<Run> won = known_win(run, level_file, cancelled)) return clues_in(*won);
  const Verdict verdict = solve(Run::start(run.stage, run.difficulty, run.brought), {}, cancelled);
  return verdict.solution ? clues_in(verdict.solution->run) : std::vector<Clue>();
}

std::size_t next_clue(std::span<const Clue> clues, std::size_t first, const Site& site) {
  std::size_t next = first;
  for (std::size_t index = first; index < clues.size(); ++index) {
    // Milestones can be taken in another order than the plan's, so only an unbroken series of them counts.
    const bool is_milestone = clues[index].deed == Deed::use &&
                              (clues[index].use == Use::hack || clues[index].use == Use::take_prize);
    if (is_milestone_passed(clues[index], site.world)) next = index + 1;
    if (is_milestone && next <= index) break;
  }
  while (next < clues.size() && holds_already(clues[next], site.world)) ++next;
  return next;
}

}  // namespace story
