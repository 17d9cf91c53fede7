// What a win depends on.
#pragma once

#include "story/solver/solver.hpp"

namespace story {

/// The level with the device dead: it sends nothing, answers no pulse or hand, and stays as it starts. A
/// guard or a lift's landing is gone, and a box leaves its circuit locked. Every other thing keeps its place
/// in the list.
Level without_device(Level level, Entity device);

/// The stage with those devices dead. The selves among them become the options' `unplayed`.
std::shared_ptr<const Stage> take_out(const Stage& stage, std::span<const Entity> things,
                                      SolverOptions& options);

/// The win's own commands played on another stage, for as long as they took or until the run ends.
Run replayed_on(std::shared_ptr<const Stage> stage, Run win);

/// Whether the win's own commands no longer win once the device is dead.
bool depends_on(const Run& win, Entity device);

/// The devices that are the win's indirect causes. docs/solver.md says what counts.
std::set<Entity> indirect_causes_of(const Run& win);

/// The number of those, and of selves after the first.
int depth_of(const Run& win);

}  // namespace story
