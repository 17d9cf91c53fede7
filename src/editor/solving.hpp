#pragma once

#include "desk.hpp"

namespace story {

/// Throws an InputError if the level cannot be played as it is.
void ask_the_solver(Desk& desk, Inquiry::Question question);
/// Takes in what it has found. The first win goes on the timeline.
void follow_the_solver(Desk& desk);

void draw_solver_panel(Desk& desk);
/// Where its selves have been.
void draw_solver_footprints(const Desk& desk);

}  // namespace story
