// One thing that a canvas has been asked to draw.
#pragma once

#include <variant>

#include "story/view/canvas.hpp"

namespace story {

struct Draw {
  /// What a renderer must change between batches.
  struct State {
    std::shared_ptr<SDL_Texture> texture;
    Blend blend = Blend::over;
    bool is_filtered = true;
    bool is_blit = false;  // An opaque copy that changes no pixel.
    std::optional<Box> clip;

    friend bool operator==(const State&, const State&) = default;
  };
  struct Fill {
    SDL_Color colour;
  };
  struct Copy {
    SDL_Rect from;
    SDL_FRect to;
    SDL_Color tint;
    SDL_RendererFlip flip = SDL_FLIP_NONE;
    float degrees = 0;
  };
  using Triangles = std::vector<SDL_Vertex>;

  State state;
  Box bounds;  // Of every pixel that it may touch.
  std::variant<Fill, Copy, Triangles> what;
};

}  // namespace story
