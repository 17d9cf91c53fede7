#include "late_steps.hpp"

#include <utility>

#include "story/platform/parallel.hpp"

namespace story {
namespace {

using Steps = std::vector<Step>;

constexpr int most_repairs = 4;
constexpr std::size_t most_steps_back = 6;  // From the one that fails.
constexpr std::size_t most_waits_at_a_step = 6;
constexpr Tick longest_wait = 12.0_s;

/// How many of the steps are taken before one fails or is fatal. All, only if it wins.
std::size_t steps_survived(const Run& start, const Steps& steps, const SearchLimits& limits) {
  Rollout rollout{start};
  std::size_t count = 0;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const bool is_planned_death = index + 1 < steps.size() && steps[index + 1].verb == Verb::self;
    if (!rollout.take(steps[index], limits) || (rollout.run.outcome() == Outcome::dead && !is_planned_death))
      break;
    // What has been put in has no line of its own.
    if (steps[index].line > 0) ++count;
  }
  return rollout.run.outcome() == Outcome::won ? SIZE_MAX : count;
}

Step added_step(const Script& text) {
  Step step = parse_plan(text, "solver").steps.front();
  step.line = 0;
  return step;
}

/// Steps that could go before the next: a punch, a cut of a link that has been used, or a wait for what is
/// about to happen.
std::vector<Script> repairs_at(Rollout rollout) {
  const Stage& stage = *rollout.run.stage;
  std::vector<Script> repairs;
  if (rollout.self().stance == Stance::pinning) repairs.emplace_back("punch\n");
  for (const auto& [entity, device] : rollout.run.world.devices) {
    const Link link = device.links.first;
    if (link.to != Entity::none && link.made != long_ago && device.pulsed >= link.made &&
        !stage.is(entity, Trigger::none))
      repairs.push_back(line("cut", word_for(stage, entity)));
  }
  const std::size_t most = repairs.size() + most_waits_at_a_step;
  for (Tick waited; waited < longest_wait && rollout.is_running() && repairs.size() < most; ++waited) {
    const Pool<Guard> before = rollout.run.world.guards;
    for (const Event& event : rollout.run.play({})) {
      if (event.what == EventType::switched_on || event.what == EventType::switched_off)
        repairs.push_back(line("until", word_for(stage, event.subject), "on",
                               event.what == EventType::switched_on ? "true" : "false"));
    }
    for (const auto& [entity, guard] : rollout.run.world.guards) {
      if (guard.facing != before[entity].facing &&
          length(rollout.run.world.bodies[entity].at - rollout.feet()) < 15)
        repairs.push_back(line("until", word_for(stage, entity), "facing", name_of(guard.facing)));
    }
  }
  return repairs;
}

}  // namespace

Plan with_every_step_late(const Plan& plan) {
  const Step wait = added_step(line("wait", word_for(human_lag)));
  Plan late{plan.source};
  bool is_wiring = false;
  for (const Step& step : plan.steps) {
    // Wiring view holds the clock, so only the first of several links can be late.
    const bool was_wiring = std::exchange(is_wiring, step.verb == Verb::link || step.verb == Verb::cut);
    const bool has_a_moment = step.verb != Verb::wait && step.verb != Verb::until &&
                              step.verb != Verb::expect && step.verb != Verb::self;
    if (has_a_moment && !(was_wiring && is_wiring)) late.steps.push_back(wait);
    late.steps.push_back(step);
  }
  return late;
}

std::vector<std::size_t> tight_steps_of(const Run& start, const Script& script) {
  const SearchLimits limits{.must_stop = [] { return false; }, .patience = 10.0_s};
  const Steps steps = parse_plan(script, "solver").steps;
  const std::vector<Rollout> before = rollouts_before({start}, steps, limits);
  const std::vector<char> survives = in_parallel(steps.size(), [&](std::size_t late) {
    // Links take a player no time, and a step that only waits has no moment to miss.
    const Verb verb = steps[late].verb;
    if (verb == Verb::link || verb == Verb::cut || verb == Verb::self || verb == Verb::until ||
        verb == Verb::wait)
      return char{1};
    Rollout rollout = before[late];
    const bool is_played = rollout.take(line("wait", word_for(human_lag)), limits) &&
                           std::ranges::all_of(std::span(steps).subspan(late),
                                               [&](const Step& step) { return rollout.take(step, limits); });
    return static_cast<char>(is_played && rollout.run.outcome() == Outcome::won);
  });
  std::vector<std::size_t> tight;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (survives[index] == 0) tight.push_back(index);
  }
  return tight;
}

Script made_forgiving(const Run& start, const Script& script, const SearchLimits& limits) {
  const auto late = [](const Steps& steps) { return with_every_step_late({.steps = steps}).steps; };
  Steps steps = parse_plan(script, "solver").steps;
  std::size_t survived = steps_survived(start, late(steps), limits);
  for (int repair = 0; repair < most_repairs && survived != SIZE_MAX && !limits.must_stop(); ++repair) {
    std::vector<Steps> trials;
    const std::size_t failed = std::min(survived + static_cast<std::size_t>(repair), steps.size() - 1);
    for (std::size_t at = failed + 1; at-- > failed - std::min(failed, most_steps_back);) {
      Rollout rollout{start};
      for (const Step& step : late({steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(at)}))
        rollout.take(step, limits);
      for (const Script& text : repairs_at(rollout)) {
        Steps& trial = trials.emplace_back(steps);
        trial.insert(trial.begin() + static_cast<std::ptrdiff_t>(at), added_step(text));
      }
    }
    const std::optional<std::size_t> better = find_in_parallel(trials.size(), [&](std::size_t index) {
      return steps_survived(start, late(trials[index]), limits) > survived &&
             steps_survived(start, trials[index], limits) == SIZE_MAX;
    });
    if (!better) break;
    steps = trials[*better];
    survived = steps_survived(start, late(steps), limits);
  }
  if (survived != SIZE_MAX) return script;
  return plan_text(steps);
}

}  // namespace story
