#include "story/input/input.hpp"

#include <array>

#include <SDL_keyboard.h>

namespace story {
namespace {

/// A control is a key's position, so that other layouts work, or a mouse button numbered after the keys.
constexpr int mouse_button(int button) { return SDL_NUM_SCANCODES + button; }

struct Binding {
  Action action;
  int control;
};

/// The first control of an action is the one that prompts show.
constexpr auto bindings = std::to_array<Binding>({
    {Action::left, SDL_SCANCODE_A},
    {Action::left, SDL_SCANCODE_LEFT},
    {Action::right, SDL_SCANCODE_D},
    {Action::right, SDL_SCANCODE_RIGHT},
    {Action::up, SDL_SCANCODE_W},
    {Action::up, SDL_SCANCODE_UP},
    {Action::down, SDL_SCANCODE_S},
    {Action::down, SDL_SCANCODE_DOWN},
    {Action::hop, SDL_SCANCODE_SPACE},
    {Action::pounce, mouse_button(SDL_BUTTON_LEFT)},
    {Action::use, SDL_SCANCODE_E},
    {Action::wires, SDL_SCANCODE_TAB},
    {Action::click, mouse_button(SDL_BUTTON_LEFT)},
    {Action::cut, mouse_button(SDL_BUTTON_RIGHT)},
    {Action::rewind, SDL_SCANCODE_Z},
    {Action::forward, SDL_SCANCODE_X},
    {Action::change_self, SDL_SCANCODE_Q},
    {Action::quicksave, SDL_SCANCODE_F5},
    {Action::quickload, SDL_SCANCODE_F9},
    {Action::back, SDL_SCANCODE_ESCAPE},
    {Action::confirm, SDL_SCANCODE_RETURN},
    {Action::confirm, SDL_SCANCODE_KP_ENTER},
    {Action::restart, SDL_SCANCODE_R},
    {Action::all_saves, SDL_SCANCODE_L},
    {Action::take_over, SDL_SCANCODE_T},
    {Action::fullscreen, SDL_SCANCODE_F11},
    {Action::editor, SDL_SCANCODE_F1},
    {Action::new_level, SDL_SCANCODE_N},
    {Action::show_file, SDL_SCANCODE_F},
    {Action::pick_1, SDL_SCANCODE_1},
    {Action::pick_1, SDL_SCANCODE_KP_1},
    {Action::pick_2, SDL_SCANCODE_2},
    {Action::pick_2, SDL_SCANCODE_KP_2},
    {Action::pick_3, SDL_SCANCODE_3},
    {Action::pick_3, SDL_SCANCODE_KP_3},
    {Action::pick_4, SDL_SCANCODE_4},
    {Action::pick_5, SDL_SCANCODE_5},
    {Action::pick_6, SDL_SCANCODE_6},
    {Action::aim, mouse_button(SDL_BUTTON_RIGHT)},
    {Action::toss, SDL_SCANCODE_C},
    {Action::hint, SDL_SCANCODE_H},
    {Action::ghost, SDL_SCANCODE_G},
    {Action::messages, SDL_SCANCODE_M},
    {Action::skip, SDL_SCANCODE_K},
    {Action::shop, SDL_SCANCODE_B},
    {Action::undo, SDL_SCANCODE_U},
    {Action::undo, SDL_SCANCODE_BACKSPACE},
});

}  // namespace

std::string key_name(Action action) {
  const int control = std::ranges::find(bindings, action, &Binding::action)->control;
  switch (control) {
    case mouse_button(SDL_BUTTON_LEFT): return "Left button";
    case mouse_button(SDL_BUTTON_RIGHT): return "Right button";
    case SDL_SCANCODE_ESCAPE: return "Esc";
    case SDL_SCANCODE_RETURN: return "Enter";
    default: return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control)));
  }
}

void Input::begin_frame() {
  strokes_.clear();
  pointer_moved_ = false;
  wheel_ = 0;
}

void Input::take(const SDL_Event& event, float pixel_ratio) {
  const auto point_at = [&](int x, int y) {
    pointer_ = Vec2{static_cast<float>(x), static_cast<float>(y)} * pixel_ratio;
  };
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      // Alt+Tab belongs to the desktop.
      if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0) return;
      return strike(event.key.keysym.scancode, event.type == SDL_KEYDOWN, event.key.repeat != 0);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      point_at(event.button.x, event.button.y);
      return strike(mouse_button(event.button.button), event.type == SDL_MOUSEBUTTONDOWN, false);
    case SDL_MOUSEMOTION: pointer_moved_ = true; return point_at(event.motion.x, event.motion.y);
    case SDL_MOUSEWHEEL: wheel_ += event.wheel.y; return;
    default: return;
  }
}

void Input::strike(int control, bool down, bool repeat) {
  std::erase(held_, control);
  if (down) held_.push_back(control);
  for (const Binding& binding : bindings) {
    if (binding.control == control) strokes_.push_back({binding.action, down, repeat, pointer_});
  }
}

bool Input::is_held(Action action) const {
  return std::ranges::any_of(bindings, [&](const Binding& binding) {
    return binding.action == action && std::ranges::count(held_, binding.control) > 0;
  });
}

bool Input::was_pressed(Action action) const {
  return std::ranges::any_of(strokes_, [=](const Stroke& stroke) {
    return stroke.action == action && stroke.down && !stroke.repeat;
  });
}

bool Input::was_typed(Action action) const {
  return std::ranges::any_of(strokes_,
                             [=](const Stroke& stroke) { return stroke.action == action && stroke.down; });
}

}  // namespace story
