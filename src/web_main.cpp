// The game as a page's script drives it. A browser has no command line, and runs the loop itself.

#include <iostream>

#include <SDL.h>
#include <emscripten/bind.h>

#include "story/app/window.hpp"
#include "story/platform/message_task.hpp"
#include "story/platform/web_page.hpp"
#include "story/sharing/backup.hpp"

namespace story {
namespace {

std::string player_folder() { return "/Your files"; }

/// In a web worker, which is stopped from outside.
void run_task(std::uintptr_t work, const std::string& request, const emscripten::val& send) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address came from the same program.
  MessageTask::run(reinterpret_cast<MessageTask::Work>(work), request, {},
                   [&](const std::string& text) { send(text); });
}

/// The same page is served to Macs.
int take_cmd_as_ctrl(void* /*user*/, SDL_Event* event) {
  Uint16& modifiers = event->key.keysym.mod;
  if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && (modifiers & KMOD_GUI) != 0)
    modifiers = static_cast<Uint16>((modifiers & ~KMOD_GUI) | KMOD_LCTRL);
  return 1;
}

class BrowserGame {
 public:
  BrowserGame() {
    try {
      window_.emplace(Console{paths_, std::cout, std::cerr}, Opening::title);
      SDL_AddEventWatch(take_cmd_as_ctrl, nullptr);
    } catch (const std::exception& error) {
      web_page::fail(error.what());
    }
  }

  void frame(float elapsed) {
    with_window([&](Window& window) {
      if (window.is_idle()) return window.idle(elapsed);
      window.draw(elapsed);
      window.present();
    });
  }

  void suspend(float elapsed) {
    with_window([&](Window& window) { window.suspend(elapsed); });
  }
  void sync_files() { with_window(&Window::sync_files); }
  void open_link(const std::string& link) {
    with_window([&](Window& window) { window.open_link(link); });
  }
  void warn(const std::string& text) {
    with_window([&](Window& window) { window.warn(text); });
  }
  bool has_unsaved_work() const { return window_ && window_->has_unsaved_work(); }

  void merge_file(const std::string& name, const std::string& bytes) {
    const std::string trouble = trouble_with([&] { merge_files(paths_.player, {{name, bytes}}); });
    if (!trouble.empty()) warn(trouble);
  }

  void open_file(const std::string& file) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
    SDL_PushEvent(&event);
  }

  void paste(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
      SDL_Event event{.key = {.type = type, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}}};
      SDL_PushEvent(&event);
    }
  }

 private:
  /// A script would see an exception only as a number.
  void with_window(const std::function<void(Window&)>& work) {
    try {
      if (window_) work(*window_);
    } catch (const std::exception& error) {
      web_page::fail(error.what());
    }
  }

  Paths paths_{"/data", {player_folder()}};
  std::optional<Window> window_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(second_story) {
  emscripten::function("playerFolder", &player_folder);
  emscripten::function("runTask", &run_task);
  emscripten::class_<BrowserGame>("Game")
      .constructor()
      .function("frame", &BrowserGame::frame)
      .function("suspend", &BrowserGame::suspend)
      .function("syncFiles", &BrowserGame::sync_files)
      .function("mergeFile", &BrowserGame::merge_file)
      .function("openLink", &BrowserGame::open_link)
      .function("openFile", &BrowserGame::open_file)
      .function("paste", &BrowserGame::paste)
      .function("warn", &BrowserGame::warn)
      .function("hasUnsavedWork", &BrowserGame::has_unsaved_work);
}

}  // namespace story
