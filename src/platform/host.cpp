#include "story/platform/host.hpp"

#include "story/platform/web_page.hpp"

namespace story::host {

std::string web_address() {
  if constexpr (is_browser) return web_page::address();
  return STORY_WEB_ADDRESS;
}

void share_clipboard([[maybe_unused]] const std::string& text) {
  if constexpr (is_browser) web_page::copy(text);
}

}  // namespace story::host
