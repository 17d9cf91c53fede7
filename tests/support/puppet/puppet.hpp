#pragma once

#include <functional>
#include <sstream>

#include <SDL.h>

#include "story/app/window.hpp"
#include "story/input/wiring_tool.hpp"

namespace story {

/// The whole game in this process, worked through SDL's events on a clock of its own, so that it does the
/// same on a slow machine as on a fast one. Whatever waits in vain throws.
class Puppet {
 public:
  explicit Puppet(const Path& home, Opening opening = Opening::title, const Path& file = {});
  /// For the next puppet: no display, and no sound.
  static void work_unseen();

  void frame();
  void wait(float seconds);
  void until(const std::function<bool()>& happened, std::string_view what);
  /// Until the window's title has this in it.
  void until(std::string_view state);
  /// Until the thumbnails are done, which another thread paints in real time. The game's clock stands still.
  void finish_painting();
  bool is_in(std::string_view state) const { return window.title().find(state) != std::string::npos; }

  static void key(SDL_Scancode position, bool down);
  void tap(std::initializer_list<SDL_Scancode> positions);
  /// With Ctrl, or Cmd on a Mac.
  void command(SDL_Scancode position);
  /// Into the text box that has the keyboard, and then Enter.
  void enter(std::string_view text);
  void drop(const Path& file);
  void point_at(Vec2 place);
  void point_at_pixel(SDL_Point pixel);
  void button(bool down, Uint8 which = SDL_BUTTON_LEFT) const;
  /// Links two devices, in wiring view.
  void drag(std::string_view from, std::string_view to);
  /// Between two pixels, with the middle button.
  void drag_view(SDL_Point from, SDL_Point to);
  void wheel(int steps);

  const Run& run() const;
  const Self& self() const { return run().world.selves[run().self()]; }
  Vec2 feet() const { return run().world.bodies[run().self()].at; }
  Vec2 place_of(std::string_view id) const { return run().site().box(run().stage->find(id)).centre(); }
  /// `steer` is given -1 or 1, and then 0. It also stops if the mission ends.
  void walk_to(float x, const std::function<void(int way)>& steer);
  void walk_to(float x);
  void until_landed();

  std::ostringstream messages;
  Window window;
  float frame_seconds = 1.0F / 30;
  std::function<void()> on_frame;  // When it has been drawn. Without this, frames are not drawn in full.
  std::function<void()> on_present;

 private:
  SDL_Point pointer_{};
};

/// SDL's virtual gamepad, plugged in for as long as it lives.
class VirtualPad {
 public:
  explicit VirtualPad(Puppet& puppet);
  ~VirtualPad();
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  void tap(std::initializer_list<SDL_GameControllerButton> buttons);
  void hold(SDL_GameControllerButton button, bool down);
  /// A stick's axis from -1 to 1, or a trigger's from -1, at rest.
  void tilt(SDL_GameControllerAxis axis, float amount);
  void walk_to(float x);
  void pounce_to(Vec2 feet);
  /// In wiring view, by the fewest hops. `shadow` is kept as the game's own tool is.
  void hop_to(std::string_view device, WiringTool& shadow);

 private:
  Puppet& puppet_;
  int index_;
  SDL_Joystick* joystick_;
};

}  // namespace story
