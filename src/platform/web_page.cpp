#ifdef __EMSCRIPTEN__

#include "story/platform/web_page.hpp"

#include <emscripten/val.h>

namespace story::web_page {
namespace {

emscripten::val page() { return emscripten::val::module_property("page"); }

}  // namespace

void copy(const std::string& text) { page().call<void>("copy", text); }
void download(const Path& file) { page().call<void>("download", to_text(file)); }
void choose_file() { page().call<void>("chooseFile"); }
std::string address() { return page().call<std::string>("address"); }
void set_fullscreen(bool wanted) { page().call<void>("setFullscreen", wanted); }
bool is_fullscreen() { return page().call<bool>("isFullscreen"); }
void fail(const std::string& cause) { page().call<void>("fail", cause); }

bool is_locked_in_another_tab(const Path& lock_file) {
  return page().call<bool>("isLockedElsewhere", to_text(lock_file));
}

}  // namespace story::web_page

#endif
