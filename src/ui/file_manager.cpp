#include "story/ui/file_manager.hpp"

#include <cctype>

#include <SDL.h>
#include <fmt/format.h>

#include "story/base/error.hpp"

namespace story {

void show_folder(const Path& folder) {
  const std::u8string path = std::filesystem::absolute(folder).generic_u8string();
  std::string url = path.starts_with(u8'/') ? "file://" : "file:///";
  for (const unsigned char byte : path) {
    const bool is_plain = byte < 128 && (std::isalnum(byte) != 0 || byte == '/' || byte == ':');
    url += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  if (SDL_OpenURL(url.c_str()) != 0)
    throw InputError(to_text(folder), std::string("cannot be shown: ") + SDL_GetError());
}

}  // namespace story
