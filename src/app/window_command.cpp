#include <chrono>
#include <thread>

#include <SDL.h>

#include "commands.hpp"
#include "screens.hpp"
#include "story/app/tick_clock.hpp"
#include "story/history/replay.hpp"

namespace story {
namespace {

using Clock = std::chrono::steady_clock;

/// Where there is no vertical sync, this keeps the game from taking a whole core.
constexpr std::chrono::microseconds shortest_frame{4000};

class Video {
 public:
  Video() {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw_sdl_error("open a window");
    // With no display, SDL would carry on with a window that nobody can see.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "offscreen" && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
      throw std::runtime_error("cannot open a window: there is no display. `run` and `check` need none.");
    }
    SDL_StopTextInput();
  }
  ~Video() { SDL_Quit(); }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
};

class Window {
 public:
  explicit Window(const Console& console)
      : window_(owned(SDL_CreateWindow("Second Story", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       static_cast<int>(design_screen.x), static_cast<int>(design_screen.y),
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                      "open a window")),
        renderer_(owned(
            SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE),
            "draw in the window")),
        canvas_(*renderer_),
        game_(console, canvas_) {
    SDL_SetWindowMinimumSize(window_.get(), 640, 360);
    measure();
  }

  Game& game() { return game_; }

  void run() {
    for (Clock::time_point last = Clock::now(); !game_.quitting;) {
      const Clock::time_point now = Clock::now();
      const float elapsed = std::chrono::duration<float>(now - last).count();
      last = now;

      game_.input.begin_frame();
      game_.lost_focus = false;
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) take(event);
      if (game_.input.was_pressed(Action::fullscreen)) toggle_fullscreen();
      measure();
      game_.frame(std::min(elapsed, TickClock::longest_frame));
      SDL_RenderPresent(renderer_.get());
      show_title();
      std::this_thread::sleep_until(now + shortest_frame);
    }
  }

 private:
  void measure() {
    int points = 0;
    SDL_Point pixels{};
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
    if (pixels.x < 64 || pixels.y < 64) return;  // Minimised.
    game_.screen_size = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
    pixel_ratio_ = game_.screen_size.x / static_cast<float>(points);
  }

  void take(const SDL_Event& event) {
    switch (event.type) {
      case SDL_QUIT: game_.ask_to_quit(); break;
      case SDL_WINDOWEVENT:
        game_.lost_focus = game_.lost_focus || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        break;
      case SDL_RENDER_TARGETS_RESET:
      case SDL_RENDER_DEVICE_RESET:
        game_.painter.forget_pictures();
        game_.ui.forget_pictures();
        break;
      case SDL_DROPFILE: {
        const std::unique_ptr<char, decltype(&SDL_free)> file{event.drop.file, SDL_free};
        game_.try_to_go([&] { return open_file(game_, to_path(file.get())); });
        break;
      }
      default: game_.input.take(event, pixel_ratio_); game_.ui.widget_input().take(event, pixel_ratio_);
    }
  }

  void toggle_fullscreen() {
    const bool is_fullscreen = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), is_fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  }

  void show_title() {
    const std::string title = game_.title() + " - Second Story";
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
  }

  Video video_;
  Sdl<SDL_Window> window_;
  Sdl<SDL_Renderer> renderer_;
  Canvas canvas_;
  Game game_;
  float pixel_ratio_ = 1;
};

/// A file that does not exist yet, in a folder that does, is where a new level will be saved.
Workfile workfile_for(const Path& file, const Places& places) {
  Workfile workfile = Workfile::untitled();
  if (file.empty()) return workfile;
  workfile.file = std::filesystem::absolute(file);
  std::error_code unknown;
  const bool is_new = !std::filesystem::exists(file, unknown) &&
                      std::filesystem::is_directory(workfile.file.parent_path(), unknown);
  return is_new ? workfile : open_for_editing(file, places.missions());
}

}  // namespace

ExitStatus open_window(Opening opening, const Path& file, const Console& console) {
  // A bad file is refused before any window appears.
  if (opening == Opening::level) load_stage(file);
  if (opening == Opening::replay) load_replay(file);

  const std::optional<Workfile> workfile =
      opening == Opening::editor ? std::optional(workfile_for(file, console.places)) : std::nullopt;

  Window window{console};
  Game& game = window.game();
  switch (opening) {
    case Opening::title: game.go(title_screen(game)); break;
    case Opening::level: game.go(start_mission(game, game.campaign.mission_in(file))); break;
    case Opening::editor: game.go(editor_screen(game, *workfile)); break;
    case Opening::replay: game.go(open_replay(game, file)); break;
  }
  window.run();
  return ExitStatus::done;
}

}  // namespace story
