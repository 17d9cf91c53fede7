#include "story/pilot/steps.hpp"

#include <charconv>

#include <fmt/format.h>

#include "step_context.hpp"
#include "story/base/text.hpp"
#include "story/sim/abilities.hpp"

namespace story {
namespace {

constexpr Tick step_patience = 60.0_s;
constexpr std::string_view nameless = "thing ";

class StepTaker {
 public:
  StepTaker(const StepContext& ctx, const Step& step, std::int8_t& pistol)
      : ctx_(ctx), step_(step), pistol_(pistol) {}

  void act() {
    switch (step_.verb) {
      case Verb::walk:
      case Verb::slip: return walk(step_.verb == Verb::slip);
      case Verb::hop: return hop(ctx_, step_.words.empty() ? 0 : sign(direction_of(way()).x));
      case Verb::pounce: return step_.ids.empty() ? pounce_to(ctx_, point()) : pounce_on(ctx_, thing());
      case Verb::climb: return climb(ctx_, way(), step_.numbers.empty() ? INFINITY : metres());
      case Verb::drop: return drop(ctx_);
      case Verb::use: return use(ctx_, thing());
      case Verb::link: return rewire({thing(0), thing(1)});
      case Verb::cut: return rewire({thing()});
      case Verb::undo:
        if (run().world.pockets[run().self()].rewired == Entity::none)
          throw StepFailed("there is no link to undo");
        return ctx_.give({.undo = true});
      case Verb::aim:
        return draw_pistol(step_.ids.empty() ? direction_of(way()).x : point().x - ctx_.body().at.x);
      case Verb::holster: pistol_ = 0; return ctx_.give({});
      case Verb::fire: return fire();
      case Verb::throw_: return throw_to(ctx_, point());
      case Verb::punch:
        if (ctx_.self().stance != Stance::pinning) throw StepFailed("no guard is pinned");
        return ctx_.give({.punch = true});
      case Verb::wait:
        for (Tick waited; waited < Tick::from_seconds(step_.numbers.front()); ++waited) ctx_.give({});
        return;
      case Verb::until:
        while (mismatch(run(), step_)) ctx_.give({});
        return;
      default: return;
    }
  }

 private:
  const Run& run() const { return ctx_.run(); }
  Entity thing(std::size_t index = 0) const { return named_in_plans(*run().stage, step_.ids[index]); }
  float metres(std::size_t index = 0) const { return static_cast<float>(step_.numbers[index]); }
  Side way() const { return named<Side>(step_.words.front()).value_or(Side::up); }
  Vec2 point() const {
    return step_.ids.empty() ? Vec2{metres(0), metres(1)} : run().site().box(thing()).centre();
  }

  void walk(bool slipping) const {
    if (!step_.ids.empty()) return walk_to(ctx_, thing(), slipping);
    const auto x = [&] { return metres(); };
    walk_to(ctx_, x, slipping);
  }

  void draw_pistol(float towards) {
    wait_to_land(ctx_);
    pistol_ = static_cast<std::int8_t>(direction_of(facing_along(towards, ctx_.self().facing)));
    ctx_.give({});
    if (!ctx_.self().aiming) throw StepFailed("it has no pistol, or is not on its feet");
  }

  void fire() {
    const std::int8_t before = pistol_;
    draw_pistol(point().x - ctx_.body().at.x);
    fire_at(ctx_, point());
    pistol_ = before;
  }

  void rewire(Rewire link) const {
    if (const auto refusal = refusal_of_link(ctx_.site(), run().self(), link))
      throw StepFailed(keyword(explain(*refusal)));
    ctx_.give({.rewires = {link}});
  }

  const StepContext& ctx_;
  const Step& step_;
  std::int8_t& pistol_;
};

}  // namespace

std::string name_in_plans(const Stage& stage, Entity thing) {
  const std::string& id = stage.thing(thing).id;
  return id.empty() ? fmt::format("{}{}", nameless, index_of(thing) + 1) : id;
}

Entity named_in_plans(const Stage& stage, std::string_view name) {
  const Entity with_that_id = stage.find(name);
  if (with_that_id != Entity::none || !name.starts_with(nameless)) return with_that_id;
  std::size_t number = 0;
  std::from_chars(name.data() + nameless.size(), name.data() + name.size(), number);
  const bool is_listed = number >= 1 && number <= stage.entity_count();
  return is_listed && name_in_plans(stage, entity_at(number - 1)) == name ? entity_at(number - 1)
                                                                          : Entity::none;
}

std::size_t self_named_by(const Stage& stage, const Step& step) {
  return stage.index_of_self(named_in_plans(stage, step.ids.front()));
}

Tick takeover_time(const Run& run, const Step& step, Tick now) {
  if (!step.numbers.empty()) return Tick::from_seconds(step.numbers.front());
  return step.words.empty() ? Tick{} : std::max(now, run.tracks[self_named_by(*run.stage, step)].length);
}

void take_step(const Run& run, const Step& step, std::int8_t& pistol,
               const std::function<void(const Command&)>& play, Effort effort) {
  if (step.verb == Verb::expect) {
    if (const auto instead = mismatch(run, step)) throw StepFailed(*instead);
    return;
  }
  if (run.outcome() != Outcome::running) return;
  const auto play_armed = [&](Command command) {
    command.pistol = pistol;
    play(command);
  };
  try {
    const StepContext ctx{run, play_armed, step.verb == Verb::wait ? longest_run : step_patience, effort};
    StepTaker(ctx, step, pistol).act();
  } catch (const RunEnded&) {
    return;
  }
}

}  // namespace story
