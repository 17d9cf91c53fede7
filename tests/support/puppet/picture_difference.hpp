#pragma once

#include "story/view/canvas.hpp"

namespace story {

/// Where two pictures differ most.
struct PictureDifference {
  static constexpr int side = 16;
  /// It allows for another driver's rounding, but not for a missing letter or a line that has moved.
  static constexpr float tolerance = 5;

  float amount = 0;  // The mean over a square of that side, and over its colours, from 0 to 255.
  SDL_Point corner{};

  static PictureDifference between(SDL_Surface& one, SDL_Surface& other);
};

}  // namespace story
