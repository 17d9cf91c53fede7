// Plays a plan through the same commands as a player.
#pragma once

#include <functional>

#include "story/pilot/plan.hpp"
#include "story/platform/task.hpp"
#include "story/saves/playthrough.hpp"

namespace story {

/// Plays the plan by giving the commands that a player would. Returns why a step failed, with its line, or
/// nothing. Throws an InputError, before playing anything, if the plan names something that the level does
/// not have. `after_tick` is called after each tick played.
std::optional<std::string> play_plan(const Plan& plan, Playthrough& playthrough,
                                     const std::function<void(const Events&)>& after_tick = {});

struct PartialRun {
  Run run;
  std::optional<std::string> failure;  // Why it stops where it does.
};

/// Plays the plan from the start, with saves in memory, up to the first step that fails or that names
/// something which the level does not have.
PartialRun attempt_plan(Plan plan, const std::shared_ptr<const Stage>& stage,
                        const Cancelled& cancelled = {});

/// The same, but it throws an InputError if it fails or is cancelled.
Run run_plan(const Plan& plan, const std::shared_ptr<const Stage>& stage, const Cancelled& cancelled = {});

}  // namespace story
