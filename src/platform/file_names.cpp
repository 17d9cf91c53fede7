#include "story/platform/file_names.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "story/base/json.hpp"

namespace story {
namespace {

/// Windows keeps these names for devices, whatever follows the dot.
bool is_device_name(const std::string& stem) {
  const bool is_port = (stem.starts_with("com") || stem.starts_with("lpt")) &&
                       (stem.size() == 4 || stem.size() == 5) && (stem[3] < 'a' || stem[3] > 'z');
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" || stem == "conin$" ||
         stem == "conout$";
}

}  // namespace

std::string safe_stem(std::string_view name) {
  constexpr std::size_t longest = 60;
  const auto is_continuation = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; };
  std::string stem;
  for (const char byte : keyword(name)) {
    if (stem.size() >= longest && !is_continuation(byte)) break;
    const auto code = static_cast<unsigned char>(byte);
    if (code >= 0x80 || std::isalnum(code) != 0) {
      stem += byte;
    } else if (!stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (is_device_name(stem)) stem += "-level";
  return stem.empty() ? "level" : stem;
}

bool is_plain_file_name(std::string_view name) {
  constexpr std::size_t longest = 120;
  const auto is_text = [&] {
    require_utf8(name);
    return std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; });
  };
  return !name.empty() && name.size() <= longest && !name.starts_with('.') && !name.ends_with('.') &&
         !name.ends_with(' ') && name.find_first_of("/\\:*?\"<>|") == std::string_view::npos &&
         if_readable(is_text).value_or(false) && !is_device_name(keyword(name.substr(0, name.find('.'))));
}

Path numbered_path(const Path& folder, const std::string& stem, int number, const std::string& extension) {
  return folder / to_path(number == 1 ? stem + extension : fmt::format("{}-{}{}", stem, number, extension));
}

Path unused_path(const Path& folder, const std::string& stem, const std::string& extension) {
  for (int number = 1;; ++number) {
    Path path = numbered_path(folder, stem, number, extension);
    std::error_code unknown;
    if (!std::filesystem::exists(std::filesystem::symlink_status(path, unknown))) return path;
  }
}

std::string extension_of(const Path& file) { return keyword(to_text(file.extension())); }

}  // namespace story
