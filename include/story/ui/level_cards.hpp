// Thumbnails of levels, and a grid of cards to hold them.
#pragma once

#include "story/ui/ui.hpp"
#include "story/view/painter.hpp"

namespace story {

/// A picture of a level's buildings, made when it is first drawn.
class Thumbnail {
 public:
  /// A picture takes a while to make, so only one is made for each time that `may_paint` is set. It is made
  /// at `size`, and shrunk to the box.
  void draw(const Ui& ui, Painter& painter, const std::shared_ptr<const Stage>& stage, const Box& box,
            bool& may_paint, Vec2 size);

 private:
  Image picture_;
  std::pair<float, int> drawn_for_;  // The scale, and the painter's generation of textures.
};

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
