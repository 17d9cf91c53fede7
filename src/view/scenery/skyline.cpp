#include "story/view/skyline.hpp"

#include <fmt/format.h>

#include "scenery/weather_look.hpp"
#include "story/base/text.hpp"
#include "story/view/camera.hpp"

namespace story {
namespace {

std::string in_colours_of(const WeatherLook& look, std::string svg) {
  const auto hex = [](std::uint32_t colour) { return fmt::format("#{:06x}", colour); };
  for (std::size_t index = 0; index < look.colours.size(); ++index)
    replace_all(svg, hex(look_of_weather(Weather::rain).colours[index]), hex(look.colours[index]));
  return svg;
}

void lay(SDL_Surface& layer, SDL_Surface& picture, const Box& box, const Brush& brush) {
  const SDL_Color tint = to_sdl(brush.tint);
  SDL_SetSurfaceColorMod(&layer, tint.r, tint.g, tint.b);
  SDL_SetSurfaceAlphaMod(&layer, tint.a);
  SDL_SetSurfaceBlendMode(&layer, static_cast<SDL_BlendMode>(brush.blend));
  SDL_Rect area = whole_pixels(box);
  SDL_BlitScaled(&layer, nullptr, &picture, &area);
}

}  // namespace

Vec2 skyline_size(float screen_width, float scale) {
  return rounded({std::max(screen_width, design_screen.x * scale) + 2 * most_skyline_drift * scale,
                  design_screen.y * scale});
}

Skyline paint_skyline(const ArtFolder& folder, Weather weather, Vec2 size, float scale) {
  // With its channels in the order that the layers have, SDL blends them fastest.
  auto picture = make_surface(size, SDL_PIXELFORMAT_XBGR8888);
  const WeatherLook& look = look_of_weather(weather);
  const Vec2 street{size.x / 2, size.y};
  const auto layer_of = [&](const std::string& name) {
    return rasterise(in_colours_of(look, folder.svg("skyline/" + name)), scale).surface;
  };
  const auto stand = [&](SDL_Surface& layer, float rise = 0, float opacity = 1) {
    const Vec2 tile = size_of(layer);
    const Vec2 middle = rounded(street - Vec2{tile.x / 2, rise * scale + tile.y});
    const int each_way = static_cast<int>(std::ceil(middle.x / tile.x));
    for (int copy = -each_way; copy <= each_way; ++copy)
      lay(layer, *picture, Box::at(middle + Vec2{static_cast<float>(copy) * tile.x, 0}, tile),
          {palette::white.faded(opacity)});
  };
  const Vec2 moon = street + Vec2{-215, -366} * scale;
  const auto hang = [&](const std::string& name, Blend blend) {
    const Raster layer = rasterise(folder.svg("skyline/" + name), scale);
    lay(*layer.surface, *picture, Box::at(rounded(moon - layer.anchor), size_of(*layer.surface)),
        {palette::white.faded(look.moon), blend});
  };

  stand(*layer_of("sky"));
  hang("moon.glow", Blend::add);
  lay(*rasterise_spot(), *picture, Box::around(moon - Vec2{0, 130 * scale}, Vec2{330, 300} * scale),
      {Colour::hex(0x3a62b8).faded(0.55F * look.moon), Blend::add});
  hang("moon", Blend::over);
  const auto clouds = layer_of("clouds");
  stand(*clouds, 328);
  if (look.moon == 0) stand(*clouds, 400);
  const auto haze = layer_of("haze");
  for (const auto& [name, thickness] : {std::pair{"far", 0.72F}, {"middle", 0.55F}, {"near", 0.38F}}) {
    stand(*layer_of(name));
    stand(*haze, 0, thickness * look.haze);
  }
  return {weather, scale, std::move(picture)};
}

}  // namespace story
