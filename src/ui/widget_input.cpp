#include "story/ui/widget_input.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <imgui.h>

#include "story/ui/clipboard.hpp"

namespace story {
namespace {

#ifdef __APPLE__
constexpr int command_keys = KMOD_GUI;
constexpr std::string_view command_name = "Cmd+";
#else
constexpr int command_keys = KMOD_CTRL;
constexpr std::string_view command_name = "Ctrl+";
#endif

/// Letters go by what is printed on them, unless that is not Latin. Digits go by their place.
SDL_Keycode shortcut_key(const SDL_Keysym& key) {
  const bool is_latin = key.sym < 128;
  if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z && !is_latin)
    return SDLK_a + (key.scancode - SDL_SCANCODE_A);
  if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
    return SDLK_1 + (key.scancode - SDL_SCANCODE_1);
  if (key.sym == SDLK_KP_ENTER) return SDLK_RETURN;
  return key.scancode == SDL_SCANCODE_0 ? SDLK_0 : key.sym;
}

/// ImGui has room for 512 keys. A letter's number is its character, and other keys follow by their place.
int slot_of(SDL_Keycode key) {
  const int place = key & ~SDLK_SCANCODE_MASK;
  if (place == key) return key < 128 ? key : 0;
  return place < 384 ? 128 + place : 0;
}

}  // namespace

std::string Shortcut::text() const {
  if (key == SDLK_UNKNOWN) return "";
  return std::string(command ? command_name : "") + (shift ? "Shift+" : "") + SDL_GetKeyName(key);
}

void WidgetInput::set_up() {
  ImGuiIO& io = ImGui::GetIO();
  for (const auto& [name, key] :
       std::initializer_list<std::pair<ImGuiKey, SDL_Keycode>>{{ImGuiKey_Tab, SDLK_TAB},
                                                               {ImGuiKey_LeftArrow, SDLK_LEFT},
                                                               {ImGuiKey_RightArrow, SDLK_RIGHT},
                                                               {ImGuiKey_UpArrow, SDLK_UP},
                                                               {ImGuiKey_DownArrow, SDLK_DOWN},
                                                               {ImGuiKey_Home, SDLK_HOME},
                                                               {ImGuiKey_End, SDLK_END},
                                                               {ImGuiKey_Delete, SDLK_DELETE},
                                                               {ImGuiKey_Backspace, SDLK_BACKSPACE},
                                                               {ImGuiKey_Space, SDLK_SPACE},
                                                               {ImGuiKey_Enter, SDLK_RETURN},
                                                               {ImGuiKey_Escape, SDLK_ESCAPE},
                                                               {ImGuiKey_A, SDLK_a},
                                                               {ImGuiKey_C, SDLK_c},
                                                               {ImGuiKey_V, SDLK_v},
                                                               {ImGuiKey_X, SDLK_x},
                                                               {ImGuiKey_Y, SDLK_y},
                                                               {ImGuiKey_Z, SDLK_z}}) {
    io.KeyMap[name] = slot_of(key);
  }
  io.ConfigDragClickToInputText = true;
  io.SetClipboardTextFn = [](void* /*user*/, const char* text) { copy_to_clipboard(text); };
  io.GetClipboardTextFn = [](void* /*user*/) {
    static std::string held;  // ImGui reads it after this returns.
    held = clipboard_text();
    return held.c_str();
  };
}

void WidgetInput::take(const SDL_Event& event, float pixel_ratio) {
  pixel_ratio_ = pixel_ratio;
  if (listened_) queue_.push_back(event);
}

void WidgetInput::feed() {
  ImGuiIO& io = ImGui::GetIO();
  pressed_.reset();
  if (std::exchange(listening_, listened_) != listened_) {
    listening_ ? SDL_StartTextInput() : SDL_StopTextInput();
    std::ranges::fill(io.KeysDown, false);
    std::ranges::fill(io.MouseDown, false);
    io.KeyCtrl = io.KeyShift = io.KeyAlt = io.KeySuper = false;
  }
  if (!std::exchange(listened_, false)) queue_.clear();

  // A press must find the pointer already there, or ImGui would not know what it is over.
  bool has_moved = false;
  for (bool is_full = false; !queue_.empty() && !is_full; queue_.pop_front()) {
    const Uint32 type = queue_.front().type;
    if (has_moved && (type == SDL_MOUSEBUTTONDOWN || type == SDL_MOUSEBUTTONUP || type == SDL_KEYDOWN))
      return;
    has_moved = has_moved || type == SDL_MOUSEMOTION;
    is_full = let_in(queue_.front());
  }
}

bool WidgetInput::let_in(const SDL_Event& event) {
  ImGuiIO& io = ImGui::GetIO();
  const auto point_at = [&](int x, int y) {
    io.MousePos = {static_cast<float>(x) * pixel_ratio_, static_cast<float>(y) * pixel_ratio_};
  };
  switch (event.type) {
    case SDL_MOUSEMOTION: point_at(event.motion.x, event.motion.y); return false;
    case SDL_MOUSEWHEEL:
      io.MouseWheel += event.wheel.preciseY;
      io.MouseWheelH += event.wheel.preciseX;
      return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      point_at(event.button.x, event.button.y);
      if (event.button.button > SDL_BUTTON_RIGHT) return false;
      io.MouseDown[std::array{0, 0, 2, 1}[event.button.button]] = event.type == SDL_MOUSEBUTTONDOWN;
      return true;
    case SDL_TEXTINPUT: io.AddInputCharactersUTF8(event.text.text); return !io.WantTextInput;
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
      const SDL_Keysym& key = event.key.keysym;
      io.KeyCtrl = (key.mod & KMOD_CTRL) != 0;
      io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
      io.KeyAlt = (key.mod & KMOD_ALT) != 0;
      io.KeySuper = (key.mod & KMOD_GUI) != 0;
      // A box takes any amount of typing in one frame.
      const bool is_character = key.sym >= SDLK_SPACE && key.sym < SDLK_DELETE && !io.KeyCtrl && !io.KeySuper;
      if (io.WantTextInput && is_character && event.type == SDL_KEYDOWN) return false;
      const bool was_down = std::exchange(io.KeysDown[slot_of(shortcut_key(key))], event.type == SDL_KEYDOWN);
      if (event.type == SDL_KEYDOWN && !io.KeyAlt)
        pressed_ = {shortcut_key(key), (key.mod & command_keys) != 0, io.KeyShift};
      return was_down || event.type == SDL_KEYDOWN;
    }
    default: return false;
  }
}

}  // namespace story
