#include "support/puppet/picture_difference.hpp"

#include <gtest/gtest.h>

namespace story {
namespace {

TEST(PictureDifference, AllowsRoundingButNotALineThatHasMovedOrGone) {
  const auto picture = [](Uint32 ground, int line_x) {
    auto surface = make_surface({64, 64}, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(surface.get(), nullptr, ground);
    const SDL_Rect line{line_x, 16, 1, 16};
    SDL_FillRect(surface.get(), &line, 0xc0c0c0);
    return surface;
  };
  const auto difference_from = [&](Uint32 ground, int line_x) {
    return PictureDifference::between(*picture(0x202020, 40), *picture(ground, line_x));
  };
  EXPECT_LT(difference_from(0x222321, 40).amount, PictureDifference::tolerance);
  EXPECT_GT(difference_from(0x202020, 41).amount, PictureDifference::tolerance);
  EXPECT_GT(difference_from(0x202020, 99).amount, PictureDifference::tolerance);
  EXPECT_EQ(difference_from(0x202020, 99).corner.x, 32);
}

}  // namespace
}  // namespace story
