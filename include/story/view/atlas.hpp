// Packs small pictures into shared textures, so that they can be drawn in one batch.
#pragma once

#include "story/view/canvas.hpp"

namespace story {

class Atlas {
 public:
  Atlas(const Canvas& canvas, float page_side) : canvas_(canvas), page_side_(page_side) {}

  /// One that would take much of a page gets a texture of its own. The surface is SDL_PIXELFORMAT_RGBA32.
  Image add(SDL_Surface& surface, Vec2 anchor);

 private:
  /// A row of pictures on a page.
  struct Shelf {
    Image page;
    Box free;
  };

  Shelf& shelf_for(Vec2 size);

  const Canvas& canvas_;
  float page_side_;
  std::vector<Shelf> shelves_;
  Image page_;     // The newest,
  float top_ = 0;  // and where its next shelf would go.
};

}  // namespace story
