#pragma once

#include "story/view/painter.hpp"
#include "support/files.hpp"

namespace story {

/// A painter that needs no window.
struct Offscreen {
  static constexpr Vec2 picture_size{960, 540};

  explicit Offscreen(Vec2 size = picture_size) : surface(make_surface(size, SDL_PIXELFORMAT_RGB888)) {}

  Sdl<SDL_Surface> surface;
  Sdl<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
  Canvas canvas{*renderer};
  ArtFolder art{source_file("assets/art")};
  Painter painter{art, canvas};
};

}  // namespace story
