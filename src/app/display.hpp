// SDL, with its window and its gamepads.
#pragma once

#include <SDL.h>

#include "story/settings/settings.hpp"
#include "story/view/canvas.hpp"

namespace story {

class Display {
 public:
  /// The window stays hidden until the first `follow`.
  Display();

  const Canvas& canvas() const { return canvas_; }
  /// Makes the window as the settings say, wherever they have changed.
  void follow(Settings& settings);
  /// Opens and closes gamepads as they come and go, and stores the size when the player resizes the window.
  void take(const SDL_Event& event, Settings& settings);
  void set_icon(const std::string& svg) const;
  void set_title(const std::string& title) const;

  /// In pixels. Nothing while it is minimised.
  std::optional<Vec2> size() const;
  /// Pixels to one of the window's points.
  float pixel_ratio() const;
  bool is_minimised() const;

 private:
  struct Library {
    Library();
    ~Library() { SDL_Quit(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  void follow_page(Settings& settings);

  Library library_;
  Sdl<SDL_Window> window_;
  Sdl<SDL_Renderer> renderer_;
  Canvas canvas_;
  std::optional<Settings> followed_;
  bool was_just_shown_ = false;
};

}  // namespace story
