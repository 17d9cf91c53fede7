#pragma once

#include "story/level/weather.hpp"
#include "story/view/art.hpp"

namespace story {

/// The layers of the city behind a level, as pixels. No art takes longer to make, and they need no window.
struct Skyline {
  Weather weather = Weather::rain;
  float scale = 0;
  std::map<std::string, Raster> layers;
};

Skyline rasterise_skyline(const ArtFolder& folder, Weather weather, float scale);

}  // namespace story
