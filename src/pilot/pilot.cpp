#include "story/pilot/pilot.hpp"

#include <fmt/format.h>

#include "hands.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"
#include "story/sim/abilities.hpp"

namespace story {
namespace {

constexpr Tick step_patience = 60.0_s;

void require_names(const Run& run, const Step& step) {
  for (const std::string& id : step.ids) {
    if (run.stage->find(id) == Entity::none)
      throw InputError("nothing in the level has the id " + in_quotes(id));
  }
  if (step.verb == Verb::until || step.verb == Verb::expect) require_field(run, step);
  if (step.verb == Verb::self && !run.stage->is(run.stage->find(step.ids.front()), Kind::self)) {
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
      case Verb::expect:
        if (const auto instead = mismatch(run(), step)) throw StepFailed(*instead);
        return;
      case Verb::self: return change_self(step);
      case Verb::rewind: return rewind(seconds(step));
      case Verb::load: return load(std::stoul(step.words.front()));
      case Verb::restart: return playthrough_.restart();
      default: break;
    }
    if (run().outcome() != Outcome::running) return;
    try {
      const auto play = [&](Command command) {
        command.pistol = pistol_;
        tell(playthrough_.play(command));
      };
      act(Hands(run(), play, step.verb == Verb::wait ? longest_run : step_patience), step);
    } catch (const RunEnded&) {
      return;
    }
  }

 private:
  const Run& run() const { return playthrough_.run(); }
  Entity thing(const Step& step, std::size_t index = 0) const { return run().stage->find(step.ids[index]); }
  static float metres(const Step& step, std::size_t index = 0) {
    return static_cast<float>(step.numbers[index]);
  }
  static Tick seconds(const Step& step) { return Tick::from_seconds(step.numbers.front()); }
  static Side way(const Step& step) { return named<Side>(step.words.front()).value_or(Side::up); }

  void tell(const Events& events) const {
    if (after_tick_) after_tick_(events);
  }

  Vec2 point(const Step& step) const {
    return step.ids.empty() ? Vec2{metres(step, 0), metres(step, 1)} : run().site().box(thing(step)).centre();
  }

  void draw_pistol(const Hands& hands, float towards) {
    wait_to_land(hands);
    pistol_ = static_cast<std::int8_t>(direction_of(facing_along(towards, hands.self().facing)));
    hands.give({});
    if (!hands.self().aiming) throw StepFailed("it has no pistol, or is not on its feet");
  }

  void act(const Hands& hands, const Step& step) {
    switch (step.verb) {
      case Verb::walk:
      case Verb::slip:
        if (step.ids.empty())
          return walk_to(
              hands, [&] { return metres(step); }, step.verb == Verb::slip);
        return walk_to(hands, thing(step), step.verb == Verb::slip);
      case Verb::hop: return hop(hands, step.words.empty() ? 0 : sign(direction_of(way(step)).x));
      case Verb::pounce:
        return step.ids.empty() ? pounce_to(hands, point(step)) : pounce_on(hands, thing(step));
      case Verb::climb: return climb(hands, way(step), step.numbers.empty() ? INFINITY : metres(step));
      case Verb::drop: return drop(hands);
      case Verb::use: return use(hands, thing(step));
      case Verb::link: return rewire(hands, {thing(step, 0), thing(step, 1)});
      case Verb::cut: return rewire(hands, {thing(step)});
      case Verb::undo:
        if (run().world.pockets[run().self()].rewired == Entity::none)
          throw StepFailed("there is no link to undo");
        return hands.give({.undo = true});
      case Verb::aim:
        return draw_pistol(hands,
                           step.ids.empty() ? direction_of(way(step)).x : point(step).x - hands.body().at.x);
      case Verb::holster: pistol_ = 0; return hands.give({});
      case Verb::fire: {
        const std::int8_t before = pistol_;
        draw_pistol(hands, point(step).x - hands.body().at.x);
        fire_at(hands, point(step));
        pistol_ = before;
        return;
      }
      case Verb::throw_: return throw_to(hands, point(step));
      case Verb::punch:
        if (hands.self().stance != Stance::pinning) throw StepFailed("no guard is pinned");
        return hands.give({.punch = true});
      case Verb::wait:
        for (Tick waited; waited < seconds(step); ++waited) hands.give({});
        return;
      case Verb::until:
        while (mismatch(run(), step)) hands.give({});
        return;
      default: return;
    }
  }

  static void rewire(const Hands& hands, Rewire link) {
    if (const auto refusal = refusal_of_link(hands.site(), hands.run().self(), link))
      throw StepFailed(keyword(explain(*refusal)));
    hands.give({.rewire = link});
  }

  void change_self(const Step& step) {
    const auto selves = run().stage->selves();
    playthrough_.change_self(
        static_cast<std::size_t>(std::ranges::find(selves, thing(step)) - selves.begin()));
    if (step.numbers.empty()) return;
    if (seconds(step) > run().track().length)
      throw StepFailed(fmt::format("its track lasts only {:.2f} s", run().track().length.seconds()));
    while (run().world.tick < seconds(step) && run().outcome() == Outcome::running)
      tell(playthrough_.follow());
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
  std::int8_t pistol_ = 0;  // It stays drawn from one step to the next.
};

}  // namespace

std::optional<std::string> fly_plan(const Plan& plan, Playthrough& playthrough,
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

Run rehearse_plan(const Plan& plan, const std::shared_ptr<const Stage>& stage,
                  const std::function<void()>& after_tick) {
  SaveStore store;
  Playthrough playthrough{store, {"rehearsal", stage}};
  const auto failure = fly_plan(plan, playthrough, [&](const Events& /*events*/) {
    store.drain();
    if (after_tick) after_tick();
  });
  if (failure) throw InputError(*failure);
  return playthrough.run();
}

}  // namespace story
