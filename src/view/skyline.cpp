#include "story/view/skyline.hpp"

#include <fmt/format.h>

#include "climate.hpp"
#include "story/base/text.hpp"

namespace story {
namespace {

std::string in_colours_of(const Climate& climate, std::string svg) {
  const auto hex = [](std::uint32_t colour) { return fmt::format("#{:06x}", colour); };
  for (std::size_t index = 0; index < climate.colours.size(); ++index)
    replace_all(svg, hex(climate_of(Weather::rain).colours[index]), hex(climate.colours[index]));
  return svg;
}

}  // namespace

Skyline rasterise_skyline(const ArtFolder& folder, Weather weather, float scale) {
  Skyline skyline{weather, scale};
  for (const std::string name : {"moon", "moon.glow"})
    skyline.layers[name] = rasterise(folder.svg("skyline/" + name), scale);
  for (const std::string name : {"sky", "clouds", "far", "middle", "near", "haze"})
    skyline.layers[name] =
        rasterise(in_colours_of(climate_of(weather), folder.svg("skyline/" + name)), scale);
  return skyline;
}

}  // namespace story
