#include "story/base/alphabet.hpp"

#include <algorithm>
#include <set>

namespace story {
namespace {

bool is_drawable(std::string_view character) {
  const auto first = static_cast<unsigned char>(character.front());
  unsigned code =
      character.size() == 1 ? first : first & (0x7fU >> std::min<std::size_t>(character.size(), 7));
  for (const char byte : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
  for (std::size_t range = 0; font_ranges[range] != 0; range += 2) {
    if (font_ranges[range] <= code && code <= font_ranges[range + 1]) return true;
  }
  return code == '\n' || code == '\r' || code == '\t';
}

}  // namespace

std::vector<std::string_view> characters_of(std::string_view text) {
  const auto starts_one = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; };
  std::vector<std::string_view> characters;
  while (!text.empty()) {
    const auto size =
        static_cast<std::size_t>(std::find_if(text.begin() + 1, text.end(), starts_one) - text.begin());
    characters.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return characters;
}

std::string undrawable_in(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) return {};
  std::set<std::string_view> seen;
  std::string missing;
  for (const std::string_view character : characters_of(text)) {
    if (!is_drawable(character) && seen.insert(character).second) missing += character;
  }
  return missing;
}

}  // namespace story
