// All that the screens and the editor do differently in a browser. `Display` has the rest.
#pragma once

#include "story/editor/editor_shell.hpp"
#include "story/ui/menu.hpp"

namespace story::shell {

const char* show_file_label();
/// Shows its folder in the system's file manager, or downloads it. Throws an InputError if it cannot.
void show_file(const Path& file);
/// A browser downloads an export, and does not keep it. Returns what to call it.
std::string hand_over(const Path& file);

/// Each adds nothing where it would not work.
void add_quit_item(std::vector<MenuItem>& items, MenuItem quit);
void add_open_file_item(std::vector<MenuItem>& items);

/// A page decides the window's size and the pace of frames.
bool has_setting(std::string_view key);
/// Throws an InputError where the clipboard can be had only by that shortcut.
void require_clipboard_without(Shortcut paste);

EditorShell for_editor();

}  // namespace story::shell
