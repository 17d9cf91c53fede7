// Which controls do what.
#pragma once

#include "story/input/control.hpp"
#include "story/settings/settings.hpp"

namespace story {

/// One control may stand for several: each screen listens for its own. The settings file uses these names.
STORY_ENUM(Action, left, right, up, down, hop, pounce, point_left, point_right, point_up, point_down, use,
           aim, toss, wires, link, cut, undo, rewind, forward, next_moment, zoom_in, zoom_out, whole_level,
           drag_view, change_self, hint, ghost, quicksave, quickload, pause, editor, fullscreen, confirm,
           back, restart, all_saves, take_over, messages, skip, shop, refund, new_level, show_file, more,
           copy_link, pick_1, pick_2, pick_3, pick_4, pick_5, pick_6, click, paste);

/// The last two are the desktop's own conventions, and stay as they are.
inline constexpr std::size_t rebindable_actions = static_cast<std::size_t>(Action::click);

inline constexpr std::size_t most_picks = 6;

constexpr Action pick(std::size_t index) {
  return static_cast<Action>(static_cast<std::size_t>(Action::pick_1) + index);
}

std::string_view describe_action(Action action);

/// Takes out each name that means nothing, with a line in `faults`, and spells the rest as the game does. An
/// action that is left with none of the controls that it was given has its defaults.
void drop_unknown_controls(ControlNames& controls, std::vector<std::string>& faults);

class Bindings {
 public:
  /// The defaults, apart from the actions that are named. Throws an InputError if a name means nothing.
  explicit Bindings(const ControlNames& changed = {});
  ControlNames changes() const;

  const std::vector<Control>& of(Action action) const { return controls_[static_cast<std::size_t>(action)]; }
  std::vector<Action> actions_of(Control control) const;
  std::optional<Control> first(Action action, Medium medium) const;

  /// Puts it in place of the action's first control of the same medium. An action that it would clash with
  /// gets that one in exchange, so none is left out of reach. Returns the action that cannot give the control
  /// up, if there is one, and then changes nothing.
  std::optional<Action> rebind(Action action, Control control);

 private:
  std::vector<Control> defaults_left_for(Action action) const;

  std::vector<std::vector<Control>> controls_;
};

}  // namespace story
