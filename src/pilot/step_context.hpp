// All the power that a step has: to look at the run, and to give the next command.
#pragma once

#include "story/pilot/steps.hpp"

namespace story {

/// Stops the step under way, without failing it.
struct RunEnded : std::exception {};

class StepContext {
 public:
  StepContext(const Run& run, std::function<void(const Command&)> play, Tick patience, Effort effort)
      : run_(run),
        play_(std::move(play)),
        patience_(patience),
        deadline_(run.world.tick + patience),
        effort_(effort) {}

  const Run& run() const { return run_; }
  Site site() const { return run_.site(); }
  const Self& self() const { return run_.world.selves[run_.self()]; }
  const Body& body() const { return run_.world.bodies[run_.self()]; }

  Effort effort() const { return effort_; }

  /// Plays one tick. Throws RunEnded or, once the step has had its time, StepFailed.
  void give(const Command& command) const;

 private:
  const Run& run_;
  std::function<void(const Command&)> play_;
  Tick patience_;
  Tick deadline_;
  Effort effort_;
};

// Each returns when it is done, or throws StepFailed with the reason.
void walk_to(const StepContext& ctx, const std::function<float()>& x, bool slipping);
void walk_to(const StepContext& ctx, Entity thing, bool slipping);
void hop(const StepContext& ctx, int direction);
void climb(const StepContext& ctx, Side way, float metres);
void drop(const StepContext& ctx);
void use(const StepContext& ctx, Entity target);
void pounce_to(const StepContext& ctx, Vec2 point);
void pounce_on(const StepContext& ctx, Entity target);
void wait_to_land(const StepContext& ctx);
/// The pistol must be drawn.
void fire_at(const StepContext& ctx, Vec2 point);
void throw_to(const StepContext& ctx, Vec2 point);
/// Takes the stairs or the lift. A landing on another floor is where to go.
void use_landing(const StepContext& ctx, Entity landing);

/// Nothing if the step's condition holds, and otherwise what the value is instead.
std::optional<std::string> mismatch(const Run& run, const Step& step);
/// Throws an InputError if the step's thing has no such field.
void require_field(const Run& run, const Step& step);

}  // namespace story
