#include "story/ui/clipboard.hpp"

#include <memory>

#include <SDL_clipboard.h>

#include "story/platform/host.hpp"

namespace story {

void copy_to_clipboard(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
  host::share_clipboard(text);
}

std::string clipboard_text() {
  return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
}

}  // namespace story
