// Paints the city's skyline, on any thread.
#pragma once

#include "story/level/weather.hpp"
#include "story/view/art.hpp"

namespace story {

/// How far the skyline may move each way, on the design screen.
inline constexpr float most_skyline_drift = 160;

/// The sky and the city behind a level, as pixels. No art takes longer to make, and it needs no window.
struct Skyline {
  Weather weather = Weather::rain;
  float scale = 0;
  Sdl<SDL_Surface> picture;
};

/// In whole pixels: enough to fill the screen wherever it drifts.
Vec2 skyline_size(float screen_width, float scale);

Skyline paint_skyline(const ArtFolder& folder, Weather weather, Vec2 size, float scale);

}  // namespace story
