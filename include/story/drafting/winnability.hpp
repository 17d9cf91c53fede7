// What the solver's proofs add to a level's problems.
#pragma once

#include <memory>

#include "story/level/problems.hpp"
#include "story/sim/stage.hpp"

namespace story {

/// A warning, if an objective or the exit is proved to be out of reach with the level's own kit. It takes too
/// long to ask in the middle of a frame.
std::optional<Problem> unwinnable_problem(const std::shared_ptr<const Stage>& stage);

}  // namespace story
