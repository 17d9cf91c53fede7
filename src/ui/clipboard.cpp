#include "story/ui/clipboard.hpp"

#include <memory>

#include <SDL_clipboard.h>

#include "story/platform/web_page.hpp"

namespace story {

void copy_to_clipboard(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
  if constexpr (is_in_browser) web_page::copy(text);
}

std::string clipboard_text() {
  return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
}

}  // namespace story
