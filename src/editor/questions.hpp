// The forms that the editor's modal questions take.
#pragma once

#include "editor_state.hpp"

namespace story {

using Continuation = std::function<void(EditorState&)>;

struct Answer {
  std::string label;
  Continuation then;
};

/// An entry of a list that is narrowed by typing.
struct Pick {
  std::string name;
  std::string detail;
  Continuation then;
};

/// Enter gives the first answer, and Esc none.
void ask(EditorState& editor, std::string title, std::string question, std::vector<Answer> answers);
void ask_for_name(EditorState& editor, std::string title, std::string name,
                  std::function<void(EditorState&, const std::string&)> then);
void ask_to_pick(EditorState& editor, std::string title, std::vector<Pick> picks);

void draw_dialog(EditorState& editor);

}  // namespace story
