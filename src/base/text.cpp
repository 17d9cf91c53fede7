#include "story/base/text.hpp"

#include <algorithm>
#include <cctype>
#include <locale>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace story {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const std::size_t first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) + 1 - first);
}

std::string keyword(std::string_view typed) {
  std::string word{trimmed(typed)};
  for (char& letter : word) letter = std::tolower(letter, std::locale::classic());
  return word;
}

std::string upper_case(std::string_view text) {
  std::string upper{text};
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte > 127; })) return upper;
  for (char& letter : upper) letter = std::toupper(letter, std::locale::classic());
  return upper;
}

std::string capitalised(std::string text) { return text.replace(0, 1, upper_case(text.substr(0, 1))); }

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  text = result.append(text, done);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string one_of(std::span<const std::string> choices) {
  if (choices.size() == 1) return choices.front();
  return fmt::format("{} or {}", fmt::join(choices.first(choices.size() - 1), ", "), choices.back());
}

std::optional<double> to_number(std::string_view text) {
  if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;  // libc++ would take "nan".
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> number) || !stream.eof()) return std::nullopt;
  return number;
}

std::string clock_text(Tick time) {
  const int seconds = std::max(time.count, 0) / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace story
