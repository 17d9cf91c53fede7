// The editor's solver panel and overlay.
#pragma once

#include "editor_state.hpp"

namespace story {

/// Throws an InputError if the level cannot be played as it is.
void ask_the_solver(EditorState& editor, SolverTask::Question question);
/// Takes in what it has found. The first win goes on the timeline.
void follow_the_solver(EditorState& editor);

void draw_solver_panel(EditorState& editor);
/// Where its selves have been.
void draw_solver_footprints(const EditorState& editor);

}  // namespace story
