// Figures that are only outlines. Fading their parts one by one would show where those overlap, so each is
// made on black and then added. They are made together, since every change of target stalls the renderer.
#pragma once

#include "draw_context.hpp"

namespace story {

class Outlines {
 public:
  /// Adds a figure's white mask to the mesh, in that tint and with its feet at that pixel.
  using AddMask = std::function<void(Mesh& mesh, Vec2 feet, Colour tint)>;

  /// The atlas must last until `draw`.
  void add(const DrawContext& ctx, const AddMask& add_mask, const Image& atlas, Vec2 feet, Colour colour);
  /// Draws all that have been added, and forgets them.
  void draw(const DrawContext& ctx);

 private:
  struct Outline {
    Mesh mesh;
    const Image* atlas = nullptr;
    Box on_draft;
    Box on_screen;
    Colour colour;
  };

  std::vector<Outline> waiting_;
  std::vector<Outline> drafted_;
  Image draft_;
};

}  // namespace story
