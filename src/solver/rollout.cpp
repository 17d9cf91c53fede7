#include "rollout.hpp"

#include <fmt/format.h>

#include "story/pilot/steps.hpp"

namespace story {
namespace {

Tick patience_for(const Stage& stage, const Step& step, const SearchLimits& limits) {
  if (step.verb == Verb::wait || step.verb == Verb::until) return longest_run;
  const bool calls_lift =
      step.verb == Verb::use && stage.is(named_in_plans(stage, step.ids.front()), Kind::lift);
  return limits.patience + (calls_lift ? 15.0_s : Tick{});
}

/// As `Run::change_self`, but it keeps the world if playing the tracks again would only lead back to it.
void hand_over(Run& run, std::size_t next, Tick from) {
  const Tick now = run.world.tick;
  Track& track = run.tracks[next];
  if (from < now || track.length == Tick{} || run.track().length != now || now == Tick{})
    return run.change_self(next);
  run.played = next;
  run.following = track.length > now;
  while (track.length < now) track.append({}, run.world.bodies[run.self()].at);
}

}  // namespace

bool Rollout::take(const Step& step, const SearchLimits& limits, const TickWatcher& watch) {
  const Tick patience = patience_for(*run.stage, step, limits);
  Tick still;
  const auto witness = [&](const Events& events) {
    if (watch) watch(events);
    const Body& body = run.world.bodies[run.self()];
    still = length(body.at - body.was) < 0.01F ? still + Tick{1} : Tick{};
    if (still > patience || (!limits.allow(Means::violence) && is_violent(events)) ||
        (run.world.tick.is_multiple_of(1.0_s) && limits.must_stop()))
      throw StepFailed("abandoned");
  };
  try {
    if (step.verb != Verb::self) {
      take_step(
          run, step, pistol, [&](const Command& command) { witness(run.play(command)); }, Effort::hasty);
      return true;
    }
    pistol = 0;
    const std::size_t next = self_named_by(*run.stage, step);
    const Tick from = takeover_time(run, step, run.world.tick);
    if (!step.numbers.empty() && from > run.tracks[next].length) return false;
    hand_over(run, next, from);
    for (; run.world.tick < from && is_running(); still = {}) witness(run.follow());
    return true;
  } catch (const StepFailed&) {
    return false;
  }
}

bool Rollout::take(const Script& script, const SearchLimits& limits, const TickWatcher& watch) {
  return std::ranges::all_of(parse_plan(script, "solver").steps,
                             [&](const Step& step) { return take(step, limits, watch); });
}

std::vector<Rollout> rollouts_before(const Rollout& start, std::span<const Step> steps,
                                     const SearchLimits& limits) {
  std::vector<Rollout> before{start};
  for (const Step& step : steps) before.emplace_back(Rollout(before.back())).take(step, limits);
  return before;
}

bool is_violent(const Events& events) {
  return std::ranges::any_of(events, [](const Event& event) {
    return event.what == EventType::pin || event.what == EventType::shove ||
           event.what == EventType::knock_out || event.what == EventType::guard_killed;
  });
}

std::string word_for(const Stage& stage, Entity thing) { return plan_word(name_in_plans(stage, thing)); }
std::string word_for(float metres) { return fmt::format("{}", std::round(std::max(metres, 0.0F) * 10) / 10); }
std::string word_for(Tick time) { return fmt::format("{}", std::round(time.seconds() * 100) / 100); }

}  // namespace story
