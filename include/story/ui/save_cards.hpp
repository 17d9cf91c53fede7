// Draws saves as cards, each with a picture of its world, which is drawn once and kept.
#pragma once

#include "story/saves/playthrough.hpp"
#include "story/ui/ui.hpp"
#include "story/view/painter.hpp"

namespace story {

class SaveCards {
 public:
  static constexpr Vec2 size{306, 218};

  /// The caption goes under the picture, after the key if there is one.
  void draw(const Ui& ui, Painter& painter, const Card& card, Vec2 corner, const std::string& key,
            const std::string& caption, bool selected);

 private:
  std::map<SaveId, Image> pictures_;
  std::pair<float, int> drawn_for_;  // The scale, and the painter's generation of textures.
  int last_painted_in_ = -1;         // A frame has time for only one.
};

}  // namespace story
