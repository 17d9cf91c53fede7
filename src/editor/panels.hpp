// Each panel draws itself, and does what is asked of it.
#pragma once

#include "editor_state.hpp"

namespace story {

void draw_top_bar(EditorState& editor);
void draw_status_bar(EditorState& editor);
void draw_timeline_bar(EditorState& editor);

/// The kinds, the props, and the game's and the player's prefabs.
void fill_palette(EditorState& editor);
void draw_palette(EditorState& editor);
void draw_outliner(EditorState& editor);
void draw_inspector(EditorState& editor);
void draw_level_settings(EditorState& editor);
void draw_history(EditorState& editor);
std::size_t count_problems(const EditorState& editor);
void draw_problems(EditorState& editor);

/// The level, as it starts or as it is at the timeline's handle.
void draw_world(EditorState& editor);
void draw_overlays(EditorState& editor);

}  // namespace story
