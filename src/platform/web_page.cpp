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

int start_worker(std::uintptr_t work, const std::string& request) {
  return page().call<int>("startWorker", work, request);
}

std::optional<std::string> next_text_from(int worker) {
  const auto text = page().call<emscripten::val>("nextTextFrom", worker);
  return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
}

void stop_worker(int worker) { page().call<void>("stopWorker", worker); }

}  // namespace story::web_page

#endif
