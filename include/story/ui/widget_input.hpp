// Gives SDL's events to ImGui, which looks at keys and buttons only once a frame. They are let in one at a
// time, so that no click, drag or tap is lost however slow the frames are.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include <SDL_events.h>

namespace story {

/// A key with its modifiers. `command` is Ctrl, or Cmd on a Mac.
struct Shortcut {
  SDL_Keycode key = SDLK_UNKNOWN;
  bool command = false;
  bool shift = false;

  std::string text() const;
  friend bool operator==(const Shortcut&, const Shortcut&) = default;
};

class WidgetInput {
 public:
  static void set_up();

  /// Call on each frame that has widgets. At other times, events are dropped.
  void listen() { listened_ = true; }
  void take(const SDL_Event& event, float pixel_ratio);
  void feed();

  /// The key that went down in this frame.
  std::optional<Shortcut> pressed() const { return pressed_; }

 private:
  /// Returns whether a frame must see it before the next is let in.
  bool let_in(const SDL_Event& event);

  std::deque<SDL_Event> queue_;
  float pixel_ratio_ = 1;
  bool listened_ = false;
  bool listening_ = false;
  std::optional<Shortcut> pressed_;
};

}  // namespace story
