// What the editor may ask of the desktop or the browser around it.
#pragma once

#include <functional>

#include "story/platform/disk.hpp"
#include "story/ui/widget_input.hpp"

namespace story {

struct EditorShell {
  std::string show_file_label;
  std::function<void(const Path&)> show_file;
  /// Passes an export to the maker, which may remove it. Returns what to call it.
  std::function<std::string(const Path&)> hand_over;
  std::function<void()> choose_file;  // Empty where files are only dropped on the window.
  bool can_quit = true;
  std::vector<Shortcut> reserved_shortcuts;  // They never reach the game.
};

}  // namespace story
