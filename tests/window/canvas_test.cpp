#include "story/view/canvas.hpp"

#include <SDL.h>
#include <gtest/gtest.h>
#include <malloc.h>

namespace story {
namespace {

/// On a virtual display, textures are on the heap.
class OpenGl : public testing::Test {
 protected:
  ~OpenGl() override {
    renderer.reset();
    window.reset();
    SDL_Quit();
  }

  Sdl<SDL_Window> window =
      owned(SDL_CreateWindow("Canvas", 0, 0, 64, 62, SDL_WINDOW_OPENGL), "open a window");
  Sdl<SDL_Renderer> renderer = owned(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED), "draw");
  const Canvas canvas{*renderer};
};

TEST_F(OpenGl, TargetsOfManySizesLeaveNothingBehind) {
  const auto megabytes = [] { return (mallinfo2().uordblks + mallinfo2().hblkhd) >> 20U; };
  const std::size_t before = megabytes();
  for (int width = 1000; width < 1040; ++width) {
    canvas.draw_on(canvas.make_target({static_cast<float>(width), 1000}), [] {});
    SDL_RenderPresent(renderer.get());
  }
  EXPECT_LT(megabytes(), before + 40) << "of the 160 MB that were used";
}

TEST_F(OpenGl, AStillShowsWhatWasDrawn) {
  const auto colours = [&] {
    const Sdl<SDL_Surface> rgb =
        owned(SDL_ConvertSurfaceFormat(canvas.snapshot().get(), SDL_PIXELFORMAT_RGB24, 0), "convert");
    return std::string(static_cast<const char*>(rgb->pixels), static_cast<std::size_t>(rgb->pitch) * rgb->h);
  };
  const Box screen{{}, {64, 62}};
  Mesh mesh;
  mesh.gradient(screen, palette::danger, palette::caution);
  canvas.draw(mesh);
  const std::string drawn = colours();
  const Image still = canvas.still();

  canvas.fill(screen, palette::black);
  EXPECT_NE(colours(), drawn);
  canvas.stretch(still, screen);
  EXPECT_EQ(colours(), drawn);
}

}  // namespace
}  // namespace story
