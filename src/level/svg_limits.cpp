#include "svg_limits.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "story/base/text.hpp"
#include "story/level/pictures.hpp"

namespace story {
namespace {

constexpr std::size_t most_numbers_in_a_shape = 8000;
constexpr std::size_t most_numbers_in_a_stroke = 2000;
constexpr double farthest_reach = 16;  // In widths of the picture.
constexpr double widest_stroke = 0.25;
constexpr std::size_t deepest_group = 64;
constexpr std::ptrdiff_t most_stops = 2000;
constexpr std::string_view xml_space = " \t\r\n\v\f";

/// In path data they need nothing between them: "1.5.5-2" is three.
std::vector<double> numbers_in(std::string_view text) {
  std::vector<double> numbers;
  const auto skip = [&](std::size_t at, std::string_view any_of, std::size_t most) {
    return at + std::min({text.substr(at).find_first_not_of(any_of), text.size() - at, most});
  };
  const auto digits = [&](std::size_t at) { return skip(at, "0123456789", text.size()); };
  for (std::size_t start = 0; (start = text.find_first_of("0123456789.", start)) != std::string_view::npos;) {
    std::size_t end = digits(skip(digits(start), ".", 1));
    const std::size_t exponent = skip(skip(end, "eE", 1), "+-", 1);
    if (skip(end, "eE", 1) > end && digits(exponent) > exponent) end = digits(exponent);
    numbers.push_back(end == start + 1 && text[start] == '.'
                          ? 0
                          : to_number(text.substr(start, end - start)).value_or(1e300));
    start = end;
  }
  return numbers;
}

/// Calls `visit(name, value)` for each attribute, and for each entry of a `style`.
template <class Visit>
void for_each_attribute(std::string_view tag, Visit visit) {
  const bool is_root = tag.starts_with("svg");
  tag.remove_prefix(std::min(tag.find_first_of(xml_space), tag.size()));
  for (std::size_t quote = 0; (quote = tag.find_first_of("\"'")) != std::string_view::npos;) {
    const std::string_view words = tag.substr(std::min(tag.find_first_not_of(xml_space), quote));
    const std::string_view name = words.substr(0, words.find_first_of("= \t\r\n\v\f"));
    // The rasteriser would pair the quotes in another way, and so read another size.
    const std::string_view before = trimmed(tag.substr(0, quote));
    if (is_root && trimmed(before.substr(std::min(name.size(), before.size()))) != "=")
      throw InputError("its svg tag has an attribute that is not name=\"value\"");
    std::string_view value = tag.substr(quote + 1, tag.find(tag[quote], quote + 1) - quote - 1);
    tag.remove_prefix(std::min(quote + value.size() + 2, tag.size()));
    if (name != "style") visit(name, value);
    while (name == "style" && !value.empty()) {
      const std::string_view entry = value.substr(0, value.find(';'));
      value.remove_prefix(std::min(entry.size() + 1, value.size()));
      visit(trimmed(entry.substr(0, entry.find(':'))), entry.substr(entry.find(':') + 1));
    }
  }
}

/// At least as much as it enlarges anything.
double growth_of(std::string_view transforms) {
  double growth = 1;
  while (!transforms.empty()) {
    const std::string_view one = transforms.substr(0, transforms.find(')'));
    transforms.remove_prefix(std::min(one.size() + 1, transforms.size()));
    std::vector<double> numbers = numbers_in(one);
    numbers.resize(4);
    const auto has = [&](std::string_view word) { return one.find(word) != std::string_view::npos; };
    if (has("matrix") || has("scale"))
      growth *= std::max({1.0, std::hypot(numbers[0], numbers[2]), std::hypot(numbers[1], numbers[3])});
    if (has("skew")) growth *= numbers[0] <= 60 ? 2 : 1e9;
  }
  return growth;
}

/// The greatest length in it. A unit such as an inch is worth up to a hundred plain ones.
double greatest_in(std::string_view lengths, bool has_units) {
  double greatest = 0;
  for (const double number : numbers_in(lengths)) greatest = std::max(greatest, number);
  const auto is_in = [&](const char* unit) { return lengths.find(unit) != std::string_view::npos; };
  return has_units && std::ranges::any_of(std::array{"in", "cm", "pc", "em", "ex", "%"}, is_in)
             ? 100 * greatest
             : greatest;
}

/// What a group hands down.
struct Inherited {
  double growth = 1;
  double stroke_width = 0;
  bool is_stroked = false;
};

Inherited check_element(std::string_view tag, Inherited state, double view) {
  double reach = 0;
  std::size_t count = 0;
  for_each_attribute(tag, [&](std::string_view name, std::string_view value) {
    const bool is_outline = name == "d" || name == "points";
    if (name == "transform") state.growth *= growth_of(value);
    if (name == "stroke-width") state.stroke_width = std::max(state.stroke_width, greatest_in(value, true));
    if (name == "stroke") state.is_stroked = state.is_stroked || trimmed(value) != "none";
    if (is_outline) count += numbers_in(value).size();
    if (is_outline || ((name == "r" || name == "rx" || name == "ry") &&
                       tag.find("Gradient") > tag.find_first_of(xml_space)))
      reach = std::max(reach, greatest_in(value, !is_outline));
  });
  const std::size_t most = state.is_stroked ? most_numbers_in_a_stroke : most_numbers_in_a_shape;
  if (count > most)
    throw InputError(fmt::format("a path has more than the limit of {} numbers. Save it as a PNG", most));
  if (reach * state.growth > farthest_reach * view ||
      (state.is_stroked &&
       std::max(state.stroke_width, 1.0) * state.growth > std::max(widest_stroke * view, 4.0)))
    throw InputError("a shape or a stroke is far too large for the picture. Save it as a PNG");
  return state;
}

struct Viewport {
  Vec2 size;
  double view = 0;  // Its longer side, in the units of its shapes.
};

/// Nothing if it is blank.
std::vector<double> view_box_in(std::string text) {
  if (trimmed(text).empty()) return {};
  std::ranges::replace(text, ',', ' ');
  std::vector<double> box(4);
  std::istringstream numbers{text};
  if (!(numbers >> box[0] >> box[1] >> box[2] >> box[3])) throw InputError("its viewBox is not four numbers");
  if (box[2] < 0 || box[3] < 0) throw InputError("its viewBox has a size below zero");
  return box;
}

Viewport viewport_of(std::string_view tag) {
  const auto bounded = [](double number) { return static_cast<float>(std::min(number, 1e9)); };
  Vec2 size;
  std::vector<double> box;
  for_each_attribute(tag, [&](std::string_view key, std::string_view value) {
    const float length = value.ends_with('%') ? 0 : bounded(greatest_in(value, false));
    if ((key == "width" || key == "height") && trimmed(value).starts_with('-'))
      throw InputError(fmt::format("its {} is below zero", key));
    if (key == "viewBox") box = view_box_in(std::string(value));
    if (key == "width") size.x = length;
    if (key == "height") size.y = length;
  });
  const Vec2 boxed = box.size() == 4 ? Vec2{bounded(box[2]), bounded(box[3])} : size;
  return {std::min(size.x, size.y) == 0 ? boxed : size, std::max(boxed.x, boxed.y)};
}

/// What is between each < and the next >. That is how the rasteriser tells tags apart, in comments too.
std::vector<std::string_view> tags_in(std::string_view text) {
  std::vector<std::string_view> tags;
  for (std::size_t start = text.find('<'), end = 0; (end = text.find('>', start)) != std::string_view::npos;
       start = text.find('<', end)) {
    const std::string_view tag = text.substr(start + 1, end - start - 1);
    tags.push_back(tag.substr(std::min(tag.find_first_not_of(xml_space), tag.size())));
  }
  return tags;
}

bool is_stop(std::string_view tag) { return tag.starts_with("stop"); }

}  // namespace

std::string safe_to_rasterise(std::string_view svg) {
  // An unseen shape gives it a size, even if the rasteriser can read none. It leaks a picture that has no
  // size.
  std::string safe = R"(<rect width="1" height="1" fill="none"/>)";
  for (const std::string_view tag : tags_in(svg)) {
    // The rasteriser reads past the end of a gradient that has one stop.
    for (int copies = is_stop(tag) ? 2 : 1; copies > 0; --copies) safe += fmt::format("<{}>", tag);
    const std::string_view rest =
        svg.substr(static_cast<std::size_t>(tag.data() - svg.data()) + tag.size() + 1);
    safe += rest.substr(0, rest.find('<'));
  }
  replace_all(safe, "stroke-dash", "ignored-dash");  // Very short dashes would take for ever.
  return safe;
}

Vec2 size_of_svg(std::string_view text) {
  if (text.size() > largest_svg)
    throw InputError(fmt::format("it is larger than the limit of {} KB for an SVG", largest_svg / 1024));
  if (text.find('\0') != std::string_view::npos) throw InputError("it has a zero byte in its text");
  const std::vector<std::string_view> tags = tags_in(text);
  if (std::ranges::count_if(tags, is_stop) > most_stops)
    throw InputError(fmt::format("its gradients have more than {} stops. Save it as a PNG", most_stops));
  Viewport viewport;
  std::vector<Inherited> groups(1);
  for (const std::string_view tag : tags) {
    const std::string_view name = tag.substr(0, tag.find_first_of(xml_space));
    if (name.starts_with('!') || name.starts_with('?')) continue;
    if (name == "svg" && viewport.view > 0)
      throw InputError("it has one SVG inside another. Save it as a PNG");
    if (name == "svg") viewport = viewport_of(tag);
    if (viewport.view < 1) return {};
    const Inherited state = check_element(tag, groups.back(), viewport.view);
    if (name == "svg") groups.back() = state;
    if (name == "g" && !tag.ends_with('/')) groups.push_back(state);
    if (name == "/g" && groups.size() > 1) groups.pop_back();
    if (groups.size() > deepest_group)
      throw InputError(fmt::format("its groups are nested more than {} deep", deepest_group));
  }
  return viewport.size;
}

}  // namespace story
