// The editor's dialogs for files and commands.
#pragma once

#include "questions.hpp"

namespace story {

/// Asks for whatever it needs to know, and calls `then` once the level has been saved.
void save(EditorState& editor, const Continuation& then = {});
/// The work goes on in the new file.
void save_as(EditorState& editor);
/// The work goes on where it was.
void save_copy(EditorState& editor);
/// Calls `then` unless there is unsaved work, and the maker cancels.
void once_work_is_safe(EditorState& editor, const Continuation& then);

// Those that would close the level first ask about unsaved work.
void ask_for_new_level(EditorState& editor);
void ask_for_generated_level(EditorState& editor);
void ask_which_to_open(EditorState& editor);
void ask_to_open(EditorState& editor, const Path& file);
void ask_to_leave(EditorState& editor, EditorExit::To to);
/// Does nothing if no work was left unsaved.
void offer_recovery(EditorState& editor);

void ask_for_prefab(EditorState& editor);
void ask_for_command(EditorState& editor);

}  // namespace story
