#include "story/level/pictures.hpp"

#include <sstream>

#include <fmt/format.h>

#include "story/base/hash.hpp"
#include "story/base/text.hpp"
#include "story/platform/file_names.hpp"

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

/// Those that an attribute of the tag begins with. A percentage is none.
std::vector<float> numbers_in(std::string tag, const std::string& attribute) {
  std::ranges::replace_if(
      tag, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t' || letter == ','; },
      ' ');
  const std::size_t name = tag.find(" " + attribute);
  const std::size_t quote = tag.find_first_of("\"'", name);
  if (quote == std::string::npos) return {};
  std::istringstream words{tag.substr(quote + 1, tag.find(tag[quote], quote + 1) - quote - 1)};
  std::vector<float> numbers;
  for (std::string word; words >> word && !word.ends_with('%');) {
    const std::optional<double> number = to_number(word.substr(0, word.find_last_of("0123456789") + 1));
    numbers.push_back(static_cast<float>(std::clamp(number.value_or(0), -1e9, 1e9)));
  }
  return numbers;
}

Vec2 size_of_svg(std::string_view bytes) {
  if (bytes.size() > largest_svg)
    throw InputError(fmt::format("it is larger than the limit of {} KB for an SVG", largest_svg / 1024));
  const std::string_view rest = bytes.substr(bytes.find("<svg"));
  const std::string tag{rest.substr(0, rest.find('>'))};
  const std::vector<float> width = numbers_in(tag, "width");
  const std::vector<float> height = numbers_in(tag, "height");
  if (width.size() == 1 && height.size() == 1) return {width.front(), height.front()};
  const std::vector<float> view = numbers_in(tag, "viewBox");
  return view.size() == 4 ? Vec2{view[2], view[3]} : Vec2{};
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
