// The points that a selected thing can be pulled by.
#pragma once

#include "editor_state.hpp"

namespace story {

struct Handle {
  enum class Shape { square, round, arrow };

  Vec2 at;
  Shape shape = Shape::square;
  std::string label;
  std::function<void(Draft&, Vec2 to)> drag;  // An arrow also takes a click, as a drag to its other side.
};

std::optional<Handle> handle_at_pointer(const EditorState& editor);
void draw_handles(const EditorState& editor);

}  // namespace story
