// One step at a time, for whoever holds the run: the pilot with a playthrough, or the solver with a copy.
#pragma once

#include <functional>
#include <stdexcept>

#include "story/history/run.hpp"
#include "story/pilot/plan.hpp"

namespace story {

struct StepFailed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What a plan or a report calls a thing: its id, or else its place in the level's list, as in "thing 12".
std::string name_in_plans(const Stage& stage, Entity thing);
Entity named_in_plans(const Stage& stage, std::string_view name);

/// The place in the level's order of the self that a `self` step names.
std::size_t self_named_by(const Stage& stage, const Step& step);
/// The tick from which a `self` step, taken at `now`, plays that self.
Tick takeover_time(const Run& run, const Step& step, Tick now);

/// A `hasty` step may fail where a thorough one would not. One that does not fail gives the same commands.
enum class Effort { thorough, hasty };

/// Turns a step that does not jump in time into commands, until it is done or the run ends. `play` must play
/// each on `run`. The `pistol` stays drawn from one step to the next. Throws StepFailed with the reason.
void take_step(const Run& run, const Step& step, std::int8_t& pistol,
               const std::function<void(const Command&)>& play, Effort effort = Effort::thorough);

}  // namespace story
