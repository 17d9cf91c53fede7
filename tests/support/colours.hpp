#pragma once

#include <string>

#include "story/view/canvas.hpp"

namespace story {

/// Three bytes for each pixel drawn. A snapshot's fourth is padding, which may hold anything.
inline std::string colours_on(const Canvas& canvas) {
  const auto rgb =
      owned(SDL_ConvertSurfaceFormat(canvas.snapshot().get(), SDL_PIXELFORMAT_RGB24, 0), "convert");
  return {static_cast<const char*>(rgb->pixels), static_cast<std::size_t>(rgb->pitch) * rgb->h};
}

}  // namespace story
