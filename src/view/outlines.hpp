#pragma once

#include "easel.hpp"

namespace story {

/// Figures that are only outlines. Fading their parts one by one would show where those overlap, so each is
/// made on black and then added. They are made together, since every change of target stalls the renderer.
class Outlines {
 public:
  /// Adds a figure's white mask to the mesh, in that tint and with its feet at that pixel.
  using AddMask = std::function<void(Mesh& mesh, Vec2 feet, Colour tint)>;

  /// The atlas must last until `draw`.
  void add(const Easel& easel, const AddMask& add_mask, const Image& atlas, Vec2 feet, Colour colour);
  /// Draws all that have been added, and forgets them.
  void draw(const Easel& easel);

 private:
  struct Outline {
    Mesh mesh;
    const Image* atlas = nullptr;
    Box on_sheet;
    Box on_screen;
    Colour colour;
  };

  std::vector<Outline> waiting_;
  Image sheet_;
};

}  // namespace story
