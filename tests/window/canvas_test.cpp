#include "story/view/canvas.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "support/colours.hpp"
#include "support/heap.hpp"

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
  const auto megabytes = [] { return bytes_in_use() >> 20U; };
  const std::size_t before = megabytes();
  for (int width = 1000; width < 1040; ++width) {
    canvas.draw_on(canvas.make_target({static_cast<float>(width), 1000}), [] {});
    SDL_RenderPresent(&canvas.renderer());
  }
  EXPECT_LT(megabytes(), before + 40) << "of the 160 MB that were used";
}

TEST_F(OpenGl, FreeingAnotherRenderersTargetLeavesThisOnesPicturesAlone) {
  const Box screen{{}, {64, 62}};
  Mesh mesh;
  mesh.gradient(screen, palette::danger, palette::caution);
  canvas.draw(mesh);
  const Image still = canvas.still();
  canvas.stretch(still, screen);
  const std::string drawn = colours_on(canvas);

  const auto surface = owned(SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_RGB888), "draw");
  const auto software = owned(SDL_CreateSoftwareRenderer(surface.get()), "draw");
  Canvas{*software}.make_target({8, 8});

  canvas.stretch(still, screen);
  EXPECT_EQ(colours_on(canvas), drawn);
}

TEST_F(OpenGl, APictureThatIsOutOfViewDoesNotTakeThePlaceOfTheNext) {
  const auto dot = [&](Colour colour) {
    Image image = canvas.make_image({1, 1});
    const SDL_Color pixel = to_sdl(colour);
    SDL_UpdateTexture(image.texture.get(), nullptr, &pixel, sizeof pixel);
    return image;
  };
  const Image shown = dot(palette::danger);
  const Image unseen = dot(palette::caution);
  const Box screen{{}, {64, 62}};
  canvas.stretch(shown, screen);
  const std::string drawn = colours_on(canvas);

  canvas.stretch(unseen, screen.moved({500, 0}));
  canvas.stretch(shown, screen);
  EXPECT_EQ(colours_on(canvas), drawn);
}

TEST_F(OpenGl, AStillShowsWhatWasDrawn) {
  const Box screen{{}, {64, 62}};
  Mesh mesh;
  mesh.gradient(screen, palette::danger, palette::caution);
  canvas.draw(mesh);
  const std::string drawn = colours_on(canvas);
  const Image still = canvas.still();

  canvas.fill(screen, palette::black);
  EXPECT_NE(colours_on(canvas), drawn);
  canvas.stretch(still, screen);
  EXPECT_EQ(colours_on(canvas), drawn);
}

TEST_F(OpenGl, AFrameIsTheSameWhenItsStillPartsAreKept) {
  const Image sign = canvas.make_target({12, 12});
  const auto draw_frame = [&](const Canvas& on, int frame) {
    Mesh sky;
    // Flat, since sdl2-compat rounds a gradient one way in a window and another in a target.
    sky.gradient({{}, {64, 20}}, palette::danger, palette::danger);
    sky.gradient({{0, 20}, {64, 62}}, palette::caution, palette::caution);
    on.draw(sky);
    on.draw(sign, {4, 4});
    if (frame < 50) on.fill({{40, 4}, {60, 12}}, palette::black.faded(0.5F));
    on.fill(Box::at({static_cast<float>(frame), 30}, {6, 6}), palette::white);
    on.fill({{28, 26}, {34, 40}}, palette::black.faded(0.5F));  // The square passes under it.
  };
  for (int frame = 0; frame < 60; ++frame) {
    if (frame % 40 == 0)
      canvas.draw_on(sign, [&] {
        canvas.fill({{}, {6, 12}}, frame == 0 ? palette::white : palette::caution);
      });
    draw_frame(canvas, frame);
    canvas.end_frame();
    const std::string kept = colours_on(canvas);
    const Canvas fresh{*renderer};
    draw_frame(fresh, frame);
    ASSERT_EQ(kept, colours_on(fresh)) << "in frame " << frame;
  }
}

TEST_F(OpenGl, WhatIsStillIsNotDrawnAgain) {
  const Image picture = canvas.make_image({1, 1});
  const auto frame_with = [&](SDL_Color pixel) {
    SDL_UpdateTexture(picture.texture.get(), nullptr, &pixel, sizeof pixel);  // The canvas cannot see this.
    canvas.stretch(picture, {{}, {64, 62}});
    canvas.end_frame();
    return colours_on(canvas);
  };
  const std::string white = frame_with(to_sdl(palette::white));
  EXPECT_NE(frame_with(to_sdl(palette::danger)), white);
  for (int frame = 0; frame < 30; ++frame) frame_with(to_sdl(palette::white));
  EXPECT_EQ(frame_with(to_sdl(palette::danger)), white);
}

}  // namespace
}  // namespace story
