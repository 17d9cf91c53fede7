#include "shell.hpp"

#include "story/base/error.hpp"
#include "story/platform/web_page.hpp"
#include "story/ui/file_manager.hpp"

namespace story::shell {

const char* show_file_label() { return host::is_browser ? "Download" : "Show file"; }

void show_file(const Path& file) {
  if constexpr (host::is_browser) {
    if (is_folder(file))
      throw InputError("A folder cannot be downloaded. The editor exports a pack as one file.");
    if (is_missing(file)) throw InputError(to_text(file), "is no longer there");
    web_page::download(file);
  } else {
    open_in_file_manager(file.parent_path());
  }
}

std::string hand_over(const Path& file) {
  if (!host::is_browser) return to_text(file);
  show_file(file);
  real_disk().remove(file);  // Or it would double what the browser must keep.
  return to_text(file.filename());
}

void add_quit_item(std::vector<MenuItem>& items, MenuItem quit) {
  if (!host::is_browser) items.push_back(std::move(quit));
}

void add_open_file_item([[maybe_unused]] std::vector<MenuItem>& items) {
  if constexpr (host::is_browser)
    items.push_back(
        {"Open a file", {}, web_page::choose_file, {}, "An export, a level, a pack or a replay."});
}

bool has_setting(std::string_view key) { return !host::is_browser || (key != "window" && key != "vsync"); }

void require_clipboard_without(Shortcut paste) {
  if (host::is_browser) throw InputError("A browser hands over the clipboard only on " + paste.text() + ".");
}

EditorShell for_editor() {
  EditorShell shell{show_file_label(), show_file, hand_over};
  if constexpr (host::is_browser) {
    shell.choose_file = web_page::choose_file;
    shell.can_quit = false;
    shell.reserved_shortcuts = {{SDLK_n, true}, {SDLK_w, true, true}};
  }
  return shell;
}

}  // namespace story::shell
