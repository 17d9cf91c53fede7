#pragma once

#include <span>
#include <vector>

#include <SDL_events.h>

#include "story/base/geometry.hpp"
#include "story/base/reflect.hpp"

namespace story {

/// One key may stand for several of these: each screen listens for its own.
STORY_ENUM(Action, left, right, up, down, hop, pounce, use, wires, aim, toss, hint, click, cut, undo, rewind,
           forward, change_self, quicksave, quickload, back, confirm, restart, all_saves, take_over,
           fullscreen, editor, new_level, show_file, paste, ghost, messages, skip, shop, pick_1, pick_2,
           pick_3, pick_4, pick_5, pick_6);

constexpr Action pick(std::size_t index) {
  return static_cast<Action>(static_cast<std::size_t>(Action::pick_1) + index);
}

/// What is printed on the action's key, in the player's keyboard layout.
std::string key_name(Action action);

/// A key or a button going down or coming up.
struct Stroke {
  Action action = Action::left;
  bool down = false;
  bool repeat = false;
  Vec2 pointer;  // Where the pointer was at the time.
};

/// The keyboard and the mouse as actions, a frame at a time.
class Input {
 public:
  void begin_frame();
  /// `pixel_ratio` is the screen's pixels to one of the window's points.
  void take(const SDL_Event& event, float pixel_ratio = 1);

  /// In order, so that a tap or a drag within one frame is not lost.
  std::span<const Stroke> strokes() const { return strokes_; }
  bool is_held(Action action) const;
  bool was_pressed(Action action) const;
  /// Also true each time that a held key repeats.
  bool was_typed(Action action) const;

  /// In the screen's pixels.
  Vec2 pointer() const { return pointer_; }
  bool has_pointer_moved() const { return pointer_moved_; }
  int wheel() const { return wheel_; }

 private:
  void strike(int control, bool down, bool repeat);

  std::vector<Stroke> strokes_;
  std::vector<int> held_;
  Vec2 pointer_;
  bool pointer_moved_ = false;
  int wheel_ = 0;
};

}  // namespace story
