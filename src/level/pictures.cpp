#include "story/level/pictures.hpp"

#include <fmt/format.h>

#include "story/base/hash.hpp"
#include "story/base/text.hpp"
#include "story/platform/file_names.hpp"
#include "svg_limits.hpp"

namespace story {
namespace {

constexpr std::string_view png_signature{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};
constexpr double usual_height = 2;

Vec2 size_of_png(std::string_view bytes) {
  if (bytes.size() < png_signature.size() + 8) throw InputError("it is cut short");
  const auto number_at = [&](std::size_t place) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(png_signature.size() + place, 4))
      number = number << 8U | static_cast<unsigned char>(byte);
    return static_cast<float>(number);
  };
  const Vec2 size{number_at(0), number_at(4)};
  if (std::max(size.x, size.y) > most_picture_pixels)
    throw InputError(fmt::format("it is {} by {} pixels, and the limit is {} each way", size.x, size.y,
                                 most_picture_pixels));
  return size;
}

}  // namespace

bool is_picture_file(const Path& file) {
  return extension_of(file) == ".svg" || extension_of(file) == ".png";
}

Vec2 declared_size(std::string_view bytes) {
  const bool is_png = bytes.starts_with(png_signature);
  if (!is_png && bytes.find("<svg") == std::string_view::npos)
    throw InputError("it is neither a PNG nor an SVG");
  const Vec2 size = is_png ? size_of_png(bytes) : size_of_svg(bytes);
  if (std::min(size.x, size.y) < 0.01F) throw InputError("it does not say how wide and how high it is");
  return size;
}

Pictures pictures_in(const Disk& disk, const Path& folder, const std::map<std::string, double>& heights,
                     std::vector<std::string>& troubles) {
  Pictures pictures;
  for (const Path& file : disk.list(folder)) {
    if (!is_picture_file(file)) continue;
    try {
      const std::string bytes = disk.read(file, largest_png);
      const Vec2 shape = within(to_text(file), [&] { return declared_size(bytes); });
      const std::string name = keyword(to_text(file.stem()));
      const auto height = static_cast<float>(heights.contains(name) ? heights.at(name) : usual_height);
      pictures[name] = {file, shape * std::min(height / shape.y, largest_picture.x / shape.x),
                        hash_of_text(bytes)};
    } catch (const InputError& error) {
      troubles.emplace_back(error.what());
    }
  }
  return pictures;
}

}  // namespace story
