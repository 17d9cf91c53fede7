#include "story/ui/descriptions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "story/base/text.hpp"
#include "story/level/kinds.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/patrol.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

const Thing* room_around(const Run& run, Entity entity) {
  const Entity room = run.stage->room_at(run.site().box(entity).centre());
  return room == Entity::none ? nullptr : &run.stage->thing(room);
}

/// Each has {} for the thing.
std::string_view phrase_for(Use use) {
  switch (use) {
    case Use::hack: return "hacks {}";
    case Use::tap: return "taps {}";
    case Use::take_prize: return "takes {}";
    case Use::take_pack: return "takes a pack";
    case Use::hand_over_pack: return "hands its pack to {}";
    case Use::climb_on: return "climbs on {}";
    case Use::turn_handle: return "turns the handle of {}";
    case Use::kick: return "kicks down {}";
    default: return "presses {}";
  }
}

std::string_view phrase_for(Deed deed) {
  switch (deed) {
    case Deed::miss: return "fails to use {}";
    case Deed::rewire: return "rewires {}";
    case Deed::step_on: return "steps on {}";
    case Deed::step_off: return "steps off {}";
    case Deed::trip: return "trips {}";
    case Deed::tackle: return "tackles {}";
    case Deed::shoot: return "fires";
    case Deed::toss: return "throws a clacker";
    case Deed::die: return "is killed by {}";
    case Deed::use:
    case Deed::stray:
    case Deed::stop: break;
  }
  return "stops for good";
}

std::string_view phrase_for(StrayReason reason) {
  switch (reason) {
    case StrayReason::killed: return "killed by {}";
    case StrayReason::held_down: return "held down by {}";
    case StrayReason::hooked: return "caught on {}";
    case StrayReason::blocked: return "stopped by {}";
    case StrayReason::found_open: return "let through by {}";
    case StrayReason::fell_through: return "dropped by {}";
    case StrayReason::no_foothold: return "left with nothing to stand on";
    case StrayReason::pushed: return "pushed by {}";
    case StrayReason::unknown: break;
  }
  return "knocked off course";
}

std::string about(std::string_view phrase, const Stage& stage, Entity thing) {
  return fmt::format(fmt::runtime(phrase),
                     thing == Entity::none ? "something" : name_in_sentence(stage, thing));
}

}  // namespace

std::string circuit_name(const Level& level, int circuit) {
  const auto index = static_cast<std::size_t>(circuit - 1);
  return index < level.circuits.size() ? capitalised(level.circuits[index])
                                       : fmt::format("Circuit {}", circuit);
}

std::string describe_straying(const Stage& stage, StrayCause cause) {
  return about(phrase_for(cause.reason), stage, cause.by);
}

std::string describe_moment(const Stage& stage, const Moment& moment) {
  if (moment.deed == Deed::stray) return "is " + describe_straying(stage, {moment.reason, moment.thing});
  return about(moment.deed == Deed::use ? phrase_for(moment.use) : phrase_for(moment.deed), stage,
               moment.thing);
}

std::string describe_delay(const Site& site, Entity delay) {
  const double seconds = site.stage.thing(delay).seconds;
  std::vector<double> waits;
  for (const Pulse& pulse : site.world.pulses) {
    if (pulse.from == delay && pulse.to == delay)
      waits.push_back(seconds - (site.world.tick - pulse.sent).seconds());
  }
  const std::string rule = fmt::format("Holds each pulse for {} s before it passes it on.", seconds);
  return waits.empty() ? rule : fmt::format("{} Due in {:.1f} s.", rule, fmt::join(waits, " s, "));
}

std::string describe_duty(const Site& site, Entity guard) {
  const Guard& state = site.world.guards[guard];
  if (state.condition == Condition::pinned) return "He is pinned.";
  if (state.condition != Condition::awake) return "He is down, and will not get up.";
  switch (state.duty) {
    case Duty::getting_up:
    case Duty::staggering: return "He is finding his feet.";
    case Duty::going_to_switch:
    case Duty::pressing_switch:
      return about("He has lost his light, and tries {}.", site.stage, state.target);
    case Duty::going_to_noise: return "He is running towards a loud noise.";
    case Duty::going_to_alarm: return about("He is running to stop {}.", site.stage, state.target);
    case Duty::searching: return "He is looking both ways.";
    case Duty::returning: return "He is going back to his post.";
    case Duty::roaming: return "He paces until the place where he lost his light is lit again.";
    case Duty::watching: break;
  }
  const Thing& thing = site.stage.thing(guard);
  if (!thing.patrol) return "He keeps his post.";
  return fmt::format("If nothing stops him, his round takes {} s, with a rest of {} s at each end.",
                     std::round(round_of_patrol(thing).seconds() * 10) / 10, tuning::patrol_pause.seconds());
}

std::string describe_marksman(const World& world) {
  const std::optional<Tick> wait = time_to_marksman(world);
  if (!wait) return "";
  return *wait == Tick{} ? "A marksman covers the exits"
                         : fmt::format("Marksman on the exits in {:.0f} s", std::ceil(wait->seconds()));
}

std::string describe_ending(const Run& run) {
  const Self& self = run.world.selves[run.self()];
  if (self.stance != Stance::dead) return "Out of time.";
  if (run.stage->kind(self.target) == Kind::exit) return "Shot by the marksman.";
  if (run.stage->is_self(self.target)) return "Shot by an earlier self.";
  const std::string cause = capitalised(name_of(self.cause));
  const Thing& killer = run.stage->thing(self.target);
  if (!killer.name.empty()) return fmt::format("{} by {}.", cause, name_in_sentence(*run.stage, self.target));
  const Thing* room = room_around(run, self.target);
  const std::string where = room != nullptr && !room->name.empty() ? " in " + room->name : "";
  return fmt::format("{} by the {}{}.", cause, noun_for(killer), where);
}

std::string describe_place(const Run& run) {
  const Thing* room = room_around(run, run.self());
  if (room == nullptr) return run.world.bodies[run.self()].at.y < 2 ? "Street" : "Outside";
  constexpr std::string_view article = "the ";
  if (room->name.empty()) return "Inside";
  return capitalised(room->name.substr(room->name.starts_with(article) ? article.size() : 0));
}

std::string describe_goal(const Run& run) {
  const std::string& objective = run.stage->level().objective;
  const auto hacked =
      std::ranges::count_if(run.world.terminals, [](const auto& entry) { return entry.component.hacked; });
  switch (next_goal(run.site(), run.self())) {
    case Goal::hack_terminals:
      if (run.world.terminals.size() == 1) return objective.empty() ? "Hack the terminal" : objective;
      return fmt::format("{} ({} of {})", objective.empty() ? "Hack the terminals" : objective, hacked,
                         run.world.terminals.size());
    case Goal::take_prize: return objective.empty() || hacked > 0 ? "Take the prize" : objective;
    case Goal::get_prize_pack: return "Get the pack with the prize in it";
    case Goal::get_pack: return "Get a pack: you cannot leave without one";
    case Goal::reach_exit:
    case Goal::none: break;
  }
  return "Get to the exit";
}

std::string describe_age(Tick age) {
  const auto seconds = std::lround(age.seconds());
  if (seconds == 0) return "A moment ago";
  if (seconds >= 120) return fmt::format("{} min {} s ago", seconds / 60, seconds % 60);
  return fmt::format("{} second{} ago", seconds, seconds == 1 ? "" : "s");
}

}  // namespace story
