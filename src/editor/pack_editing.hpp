// Making a pack in the editor.
#pragma once

#include "editor_state.hpp"

namespace story {

// These throw an InputError if a file cannot be used.
void open_pack(EditorState& editor, const Path& folder);
/// To the pack that is on the screen, or else to the one that the level is in.
void add_picture_to_pack(EditorState& editor, const Path& file);

/// Call on each frame. Saves what has changed, and reads the pack's levels and pictures when they may have.
void keep_pack_up_to_date(EditorState& editor, float elapsed);
/// Returns whether the files now hold all of it. If not, the maker has been told.
bool save_pack(EditorState& editor);

/// The whole screen, in place of the level.
void run_pack_screen(EditorState& editor);
void draw_pack_page(EditorState& editor);
/// A list of the cast, after one more choice, which has that name and that id.
void draw_speaker_choice(const Storybook& storybook, std::string& speaker, const std::string& first_name,
                         std::string_view first_id);
void draw_scene_editor(PackWork& pack, std::vector<Message>& scene);
void draw_scene_preview(EditorState& editor, const Box& area);

}  // namespace story
