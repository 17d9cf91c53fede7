// What a win depends on.
#pragma once

#include "story/history/run.hpp"

namespace story {

/// The level with the device dead: it sends nothing, answers no pulse or hand, and stays as it starts. A
/// guard or a lift's landing is gone, and a box leaves its circuit locked. Every other thing keeps its place
/// in the list.
Level without_device(Level level, Entity device);

/// The win's own commands played on another stage, for as long as they took or until the run ends.
Run replayed_on(std::shared_ptr<const Stage> stage, Run win);

/// Whether the win's own commands no longer win once the device is dead.
bool depends_on(const Run& win, Entity device);

/// The number of indirect causes that the win depends on. docs/solver.md says what counts.
int depth_of(const Run& win);

}  // namespace story
