#include "picture_difference.hpp"

namespace story {

PictureDifference PictureDifference::between(SDL_Surface& one, SDL_Surface& other) {
  if (size_of(one) != size_of(other)) return {255};
  const auto plain = [](SDL_Surface& picture) {
    return owned(SDL_ConvertSurfaceFormat(&picture, SDL_PIXELFORMAT_RGBA32, 0), "compare pictures");
  };
  const std::array pictures{plain(one), plain(other)};
  const auto difference_at = [&](int x, int y) {
    const SDL_Color a = static_cast<const SDL_Color*>(pictures[0]->pixels)[y * one.w + x];
    const SDL_Color b = static_cast<const SDL_Color*>(pictures[1]->pixels)[y * one.w + x];
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
  };
  PictureDifference worst;
  for (int top = 0; top + side <= one.h; top += side) {
    for (int left = 0; left + side <= one.w; left += side) {
      int sum = 0;
      for (int pixel = 0; pixel < side * side; ++pixel)
        sum += difference_at(left + pixel % side, top + pixel / side);
      const float amount = static_cast<float>(sum) / (3 * side * side);
      if (amount > worst.amount) worst = {amount, {left, top}};
    }
  }
  return worst;
}

}  // namespace story
