#include "story/ui/file_manager.hpp"

#include <algorithm>
#include <cctype>

#include <SDL.h>
#include <fmt/format.h>

#include "story/base/error.hpp"

namespace story {

std::string folder_url(std::string_view path) {
  std::string url = "file://";
  for (const unsigned char byte : path) {
    const bool is_plain = byte < 128 && (std::isalnum(byte) != 0 || byte == '/');
    url += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return url;
}

std::string folder_for_windows(std::string_view path) {
  std::string native{path};
  std::ranges::replace(native, '/', '\\');
  // Without it, the shell might run a Levels.bat that lies beside the folder Levels.
  if (!native.ends_with('\\')) native += '\\';
  return native;
}

void open_in_file_manager(const Path& folder) {
  const std::string path = to_text(std::filesystem::absolute(folder));
  const bool is_windows = Path::preferred_separator == '\\';
  if (SDL_OpenURL((is_windows ? folder_for_windows(path) : folder_url(path)).c_str()) != 0)
    throw InputError(to_text(folder), std::string("cannot be shown: ") + SDL_GetError());
}

}  // namespace story
