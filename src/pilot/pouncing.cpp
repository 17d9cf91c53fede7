#include <fmt/format.h>

#include "step_context.hpp"
#include "story/history/pounce_arc.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr int longest_search = 3 * ticks_per_second;
constexpr int most_hasty_misses = 12;

struct PounceTarget {
  /// Where the feet should be after so many ticks. Several places may be worth a try.
  std::function<std::vector<Vec2>(int ticks)> places;
  /// How far the end of a flight is from what was wanted. Nothing if it is a miss.
  std::function<std::optional<float>(const Site& end)> error;
};

void wind_up(const StepContext& ctx) {
  wait_to_land(ctx);
  while (ctx.self().charge < full_charge(ctx.run().world)) ctx.give({.charge = true});
  if (!can_pounce(ctx.site(), ctx.run().self())) throw StepFailed("it cannot pounce here");
}

/// Tries flights on copies of the world, and keeps the best.
class AimFinder {
 public:
  AimFinder(const StepContext& ctx, const PounceTarget& goal) : ctx_(ctx), run_(ctx.run()), goal_(goal) {}

  /// From the quickest to the highest. Those that brush something seldom arrive, so they come last.
  std::optional<Aim> find() {
    const float top_speed = pounce_speed(run_.site(), run_.self(), tuning::full_charge);
    const Box body = run_.site().box(run_.self());
    std::vector<Vec2> doubtful;
    for (int ticks = 2; ticks < longest_search && !is_good_enough(); ++ticks) {
      for (const Vec2 place : goal_.places(ticks)) {
        const Vec2 launch = launch_for(place - ctx_.body().at, ticks);
        if (length(launch) > top_speed) continue;
        const Clearance clearance = clearance_of(run_.site(), body, launch, ticks);
        if (clearance == Clearance::clear) fly(launch);
        if (clearance == Clearance::doubtful) doubtful.push_back(launch);
      }
    }
    for (const Vec2 launch : doubtful) {
      if (!is_good_enough()) fly(launch);
    }
    // A player who cannot get there alive still jumps.
    return best_ ? best_ : fatal_;
  }

 private:
  bool is_good_enough() const { return best_ && least_error_ <= 0.12F; }

  void fly(Vec2 launch) {
    const World end = trace_pounce(run_, Aim::of(launch)).end;
    const bool is_fatal = end.selves[run_.self()].stance == Stance::dead;
    if (is_fatal) fatal_ = fatal_.value_or(Aim::of(launch));
    const std::optional<float> error = is_fatal ? std::nullopt : goal_.error({*run_.stage, end});
    if (error && (!best_ || *error < least_error_)) {
      best_ = Aim::of(launch);
      least_error_ = *error;
    }
    if (!best_ && ctx_.effort() == Effort::hasty && ++misses_ > most_hasty_misses)
      throw StepFailed("abandoned");
  }

  const StepContext& ctx_;
  const Run& run_;
  const PounceTarget& goal_;
  std::optional<Aim> best_;
  std::optional<Aim> fatal_;
  float least_error_ = 0;
  int misses_ = 0;
};

void leap(const StepContext& ctx, const PounceTarget& goal) {
  const std::optional<Aim> aim = AimFinder(ctx, goal).find();
  if (!aim)
    throw StepFailed(fmt::format("no arc ends there from {:.1f} {:.1f}", ctx.body().at.x, ctx.body().at.y));
  ctx.give({.pounce = aim});
  wait_to_land(ctx);
}

/// Where a body will be on each of the next ticks, if the played self stays where it is.
std::vector<Vec2> foresee(Run run, Entity body) {
  std::vector<Vec2> places;
  for (int ticks = 0; ticks < longest_search; ++ticks) {
    places.push_back(run.world.bodies[body].at);
    run.play({});
  }
  return places;
}

void pounce_on_body(const StepContext& ctx, Entity target) {
  const Entity self = ctx.run().self();
  const bool is_guard = ctx.site().stage.is_guard(target);
  const float height = ctx.site().stage.size(target).y;
  const std::vector<Vec2> future = foresee(ctx.run(), target);
  leap(ctx,
       {.places = [&](int ticks) -> std::vector<Vec2> {
          if (!is_guard) return {future[ticks] + Vec2{0, height}};
          return {future[ticks] + Vec2{0, height / 2}, future[ticks] + Vec2{0, height * 0.9F}, future[ticks]};
        },
        .error = [&](const Site& end) -> std::optional<float> {
          const bool hit = is_guard ? end.world.selves[self].target == target ||
                                          end.world.guards[target].duty == Duty::staggering
                                    : end.world.bodies[self].carrier == target;
          if (!hit) return std::nullopt;
          return is_guard ? 0 : std::abs(end.box(self).centre().x - end.box(target).centre().x);
        }});
}

void pounce_through(const StepContext& ctx, Entity pane) {
  const Box glass = ctx.site().box(pane);
  const Vec2 feet_to_middle{0, ctx.site().stage.size(ctx.run().self()).y / 2};
  leap(ctx, {.places = [&](int /*ticks*/) { return std::vector{glass.centre() - feet_to_middle}; },
             .error =
                 [&](const Site& end) {
                   return end.world.panes[pane].broken ? std::optional(0.0F) : std::nullopt;
                 }});
}

}  // namespace

void pounce_to(const StepContext& ctx, Vec2 point) {
  constexpr float near_miss = 0.4F;
  wind_up(ctx);
  const Entity self = ctx.run().self();
  const Vec2 size = ctx.site().stage.size(self);
  // On a wall it is a side that arrives at the point, and under a ceiling the head.
  const Vec2 short_of_wall{static_cast<float>(sign(point.x - ctx.body().at.x)) * size.x / 2, 0};
  leap(ctx, {.places =
                 [&](int /*ticks*/) {
                   return std::vector{point, point - short_of_wall, point - Vec2{0, size.y}};
                 },
             .error = [&](const Site& end) -> std::optional<float> {
               if (distance(point, end.box(self)) > near_miss) return std::nullopt;
               return length(end.world.bodies[self].at - point);
             }});
}

void pounce_on(const StepContext& ctx, Entity target) {
  const Site site = ctx.site();
  if (site.world.bodies.contains(target)) {
    wind_up(ctx);
    return pounce_on_body(ctx, target);
  }
  if (site.stage.is(target, Physics::glass)) {
    wind_up(ctx);
    return pounce_through(ctx, target);
  }
  // Anything else is reached by landing on the floor under it, or on top of it if it is a wall.
  const Box box = site.box(target);
  const Vec2 from = site.stage.is(target, Physics::wall) ? Vec2{box.centre().x, box.high.y} : box.feet();
  const float height = free_travel(site, Box::standing(from, {0.1F, 0.1F}), Side::down, from.y);
  pounce_to(ctx, from - Vec2{0, height});
}

}  // namespace story
