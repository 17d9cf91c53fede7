// Thumbnails of levels, and a grid of cards to hold them.
#pragma once

#include "story/ui/ui.hpp"
#include "story/view/painter.hpp"

namespace story {

/// The level's buildings, once they have been painted. They are painted at `size`, and shrunk to the box.
void draw_thumbnail(const Ui& ui, Painter& painter, Thumbnail& thumbnail,
                    const std::shared_ptr<const Stage>& stage, const Box& box, Vec2 size);

/// Cards in rows, for the keyboard and the mouse. A long grid scrolls.
class CardGrid {
 public:
  /// Calls `draw(index, box, is_selected)` for each card in view. Returns whether one was chosen.
  bool run(const Ui& ui, const Input& input, const Box& box, Vec2 card, std::size_t count,
           const std::function<void(std::size_t, const Box&)>& draw);

  std::size_t selected = 0;
  bool takes_input = true;

 private:
  std::size_t first_row_ = 0;
};

}  // namespace story
