// The game in its window, a frame at a time. There can be only one at once.
#pragma once

#include <SDL_events.h>

#include "story/app/command_line.hpp"
#include "story/history/run.hpp"
#include "story/view/camera.hpp"
#include "story/view/canvas.hpp"

namespace story {

enum class Opening { title, level, editor, replay };

class Window {
 public:
  /// Throws an InputError, before anything appears, if the file cannot be used.
  Window(const Console& console, Opening opening, const Path& file = {});
  ~Window();

  /// Takes SDL's events, lets that many seconds pass, and draws.
  void draw(float elapsed);
  /// Takes an event as if it had come from SDL's queue.
  void take(const SDL_Event& event);
  void present();
  bool is_open() const;
  /// Whether frames would be wasted: it is minimised, or shows an editor that nobody is touching.
  bool is_idle() const;
  /// In place of a frame: keeps the sound and the files going, and notices an event.
  void idle(float elapsed);
  /// In place of a frame, for a game that is hidden and may be ended without warning: it saves, falls silent
  /// and pauses.
  void suspend(float elapsed);
  /// Takes in what another copy of the game has stored.
  void sync_files();
  /// The player is told if it is no use.
  void open_link(std::string_view link);
  void warn(std::string text);
  bool has_unsaved_work() const;
  /// Whether a thumbnail is being painted on another thread.
  bool is_painting() const;

  std::string title() const;
  const Canvas& canvas() const;
  /// The mission on the screen, and how it is framed. Null outside one.
  const Run* run() const;
  const Camera* camera() const;

 private:
  class Contents;
  std::unique_ptr<Contents> contents_;
};

}  // namespace story
