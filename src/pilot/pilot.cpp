#include "story/pilot/pilot.hpp"

#include <fmt/format.h>

#include "step_context.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"

namespace story {
namespace {

void require_names(const Run& run, const Step& step) {
  for (const std::string& id : step.ids) {
    if (named_in_plans(*run.stage, id) == Entity::none)
      throw InputError("nothing in the level has the id " + in_quotes(id));
  }
  if (step.verb == Verb::until || step.verb == Verb::expect) require_field(run, step);
  if (step.verb == Verb::self && self_named_by(*run.stage, step) == run.tracks.size()) {
    throw InputError(in_quotes(step.ids.front()) + " is not a self");
  }
}

class Pilot {
 public:
  Pilot(Playthrough& playthrough, const std::function<void(const Events&)>& after_tick)
      : playthrough_(playthrough), after_tick_(after_tick) {}

  void take(const Step& step) {
    if (step.verb >= Verb::self) pistol_ = 0;
    switch (step.verb) {
      case Verb::self: return change_self(step);
      case Verb::rewind: return rewind(seconds(step));
      case Verb::load: return load(std::stoul(step.words.front()));
      case Verb::restart: return playthrough_.restart();
      default:
        return take_step(run(), step, pistol_,
                         [&](const Command& command) { tell(playthrough_.play(command)); });
    }
  }

 private:
  const Run& run() const { return playthrough_.run(); }
  static Tick seconds(const Step& step) { return Tick::from_seconds(step.numbers.front()); }

  void tell(const Events& events) const {
    if (after_tick_) after_tick_(events);
  }

  void change_self(const Step& step) {
    const Tick now = run().world.tick;
    playthrough_.change_self(self_named_by(*run().stage, step));
    const Tick from = takeover_time(run(), step, now);
    if (!step.numbers.empty() && from > run().track().length)
      throw StepFailed(fmt::format("its track lasts only {:.2f} s", run().track().length.seconds()));
    while (run().world.tick < from && run().outcome() == Outcome::running) tell(playthrough_.follow());
  }

  void rewind(Tick span) {
    playthrough_.history().wait_for_past();
    playthrough_.seek(run().world.tick - span);
  }

  void load(std::size_t card) {
    const std::vector<Card> cards = playthrough_.cards();
    if (card > cards.size() || !playthrough_.load(cards[card - 1].id)) {
      throw StepFailed(fmt::format("there is no card {}: the menu has {}", card, cards.size()));
    }
  }

  Playthrough& playthrough_;
  const std::function<void(const Events&)>& after_tick_;
  std::int8_t pistol_ = 0;
};

}  // namespace

std::optional<std::string> play_plan(const Plan& plan, Playthrough& playthrough,
                                     const std::function<void(const Events&)>& after_tick) {
  for (const Step& step : plan.steps)
    within(plan.place_of(step), [&] { require_names(playthrough.run(), step); });
  Pilot pilot{playthrough, after_tick};
  for (const Step& step : plan.steps) {
    try {
      pilot.take(step);
    } catch (const StepFailed& failure) {
      return fmt::format("{}: {}", plan.place_of(step), failure.what());
    }
  }
  return std::nullopt;
}

PartialRun attempt_plan(Plan plan, const std::shared_ptr<const Stage>& stage, const Cancelled& cancelled) {
  SaveStore store;
  Playthrough playthrough{store, {"plan", stage}};
  std::optional<std::string> misnamed;
  for (std::size_t index = 0; index < plan.steps.size(); ++index) {
    try {
      require_names(playthrough.run(), plan.steps[index]);
    } catch (const InputError& error) {
      misnamed = fmt::format("{}: {}", plan.place_of(plan.steps[index]), error.what());
      plan.steps.resize(index);
    }
  }
  const auto failure = play_plan(plan, playthrough, [&](const Events& /*events*/) {
    store.drain();
    if (cancelled) throw StepFailed("it was not played to its end");
  });
  return {playthrough.run(), failure ? failure : misnamed};
}

Run run_plan(const Plan& plan, const std::shared_ptr<const Stage>& stage, const Cancelled& cancelled) {
  PartialRun attempt = attempt_plan(plan, stage, cancelled);
  if (attempt.failure) throw InputError(*attempt.failure);
  return std::move(attempt.run);
}

}  // namespace story
