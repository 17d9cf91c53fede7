#include "story/app/window.hpp"

#include <chrono>
#include <thread>

#include "cli/commands.hpp"
#include "display.hpp"
#include "screens/screens.hpp"
#include "shell.hpp"
#include "story/app/tick_clock.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/sharing/pack_files.hpp"

namespace story {
namespace {

constexpr float seconds_of_start_up = 1;
/// Time enough for a tooltip to appear, and for a game that has lost the focus to pause.
constexpr float seconds_until_idle = 1;

/// A file that does not exist yet, in a folder that does, is where a new level will be saved.
Workfile workfile_for(const Path& file, const Paths& paths) {
  Workfile workfile = Workfile::untitled();
  if (file.empty()) return workfile;
  workfile.file = std::filesystem::absolute(file);
  std::error_code unknown;
  const bool is_new = is_missing(file) && std::filesystem::is_directory(workfile.file.parent_path(), unknown);
  return is_new ? workfile : open_for_editing(file, paths.missions());
}

/// It takes as long as loading the graphics driver does, so another core makes it meanwhile.
Task<Skyline> start_skyline(const Paths& paths, const Settings& settings, Weather weather) {
  const Vec2 screen{static_cast<float>(settings.window_width), static_cast<float>(settings.window_height)};
  const float scale = scale_of(screen);
  if (settings.fullscreen || !shell::has_setting("window") || scale > 3)
    return {};  // The desktop will decide the size.
  return Task<Skyline>([folder = paths.art(), weather, screen, scale](const Cancelled& /*brief*/) {
    return paint_skyline(ArtFolder{folder}, weather, skyline_size(screen.x, scale), scale);
  });
}

}  // namespace

class Window::Contents {
 public:
  Contents(const Console& console, std::unique_ptr<StoredSettings> stored)
      : game(console, std::move(stored), display.canvas()) {
    display.set_icon(game.art.svg("icon"));
    fit();
  }
  ~Contents() { game.sync_files(); }

  void fit() {
    display.follow(game.settings);
    game.screen_size = display.size().value_or(game.screen_size);
    game.is_minimised = display.is_minimised();
  }

  bool is_quiet() const { return display.is_minimised() || game.is_at_rest(); }

  void take(const SDL_Event& event) {
    quiet_seconds = 0;
    display.take(event, game.settings);
    switch (event.type) {
      case SDL_QUIT: return game.ask_to_quit();
      case SDL_WINDOWEVENT:
        game.is_interrupted = game.is_interrupted || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) game.sync_files();
        return;
      case SDL_RENDER_TARGETS_RESET:
      case SDL_RENDER_DEVICE_RESET: return game.forget_pictures();
      case SDL_DROPFILE: {
        const std::unique_ptr<char, decltype(&SDL_free)> file{event.drop.file, SDL_free};
        std::error_code unknown;
        if (age < seconds_of_start_up &&
            std::filesystem::equivalent(to_path(file.get()), opened_at_start, unknown))
          return;
        return game.try_to_go([&] { return open_file(game, to_path(file.get())); });
      }
      case SDL_CONTROLLERDEVICEREMOVED:
        game.is_interrupted = game.is_interrupted || game.input.medium() == Medium::gamepad;
        game.tell("A gamepad has been disconnected");
        [[fallthrough]];
      default:
        game.input.take(event, display.pixel_ratio());
        game.ui.widget_input().take(event, display.pixel_ratio());
    }
  }

  Display display;
  Game game;
  /// macOS hands over the command line's file a second time, as a drop, while the game starts.
  Path opened_at_start;
  float age = 0;
  float quiet_seconds = 0;  // Since the last event, or the last change that could be seen.
};

Window::Window(const Console& console, Opening opening, const Path& file) {
  const bool opens_pack = opening == Opening::editor ? is_pack_folder(file) && !file.empty()
                                                     : opening == Opening::level && is_pack(file);
  if (opens_pack) {
    const PackFiles pack = PackFiles::load(file);
    load_pack_file(pack.root, pack);
    if (opening == Opening::level) Campaign::pack(pack.root, pack);
  }
  const Weather weather =
      opening == Opening::level && !opens_pack ? weather_of(load_stage(file)->level()) : Weather::rain;
  if (opening == Opening::replay) load_replay(file);
  const Workfile workfile =
      opening == Opening::editor && !opens_pack ? workfile_for(file, console.paths) : Workfile{};

  auto stored = std::make_unique<StoredSettings>(console.paths);
  Task<Skyline> skyline = start_skyline(console.paths, stored->at_start, weather);
  contents_ = std::make_unique<Contents>(console, std::move(stored));
  contents_->opened_at_start = file;
  Game& game = contents_->game;
  game.painter.expect(std::move(skyline));
  switch (opening) {
    case Opening::title: game.go(title_screen(game)); break;
    case Opening::level: game.go(opens_pack ? play_pack(game, file) : start_level(game, file)); break;
    case Opening::editor:
      game.go(opens_pack ? edit_pack(game, PackFiles::load(file).root) : editor_screen(game, workfile));
      break;
    case Opening::replay: game.go(open_replay(game, file)); break;
  }
}

Window::~Window() = default;

void Window::take(const SDL_Event& event) { contents_->take(event); }

void Window::draw(float elapsed) {
  Game& game = contents_->game;
  elapsed = std::min(elapsed, TickClock::longest_frame);
  game.input.begin_frame(elapsed);
  game.is_interrupted = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) contents_->take(event);
  contents_->age += elapsed;
  if (game.input.was_pressed(Action::fullscreen))
    game.change_settings([](Settings& settings) { settings.fullscreen = !settings.fullscreen; });
  contents_->fit();
  SDL_ShowCursor(game.input.medium() == Medium::gamepad ? SDL_DISABLE : SDL_ENABLE);
  game.frame(elapsed);
  contents_->quiet_seconds = contents_->is_quiet() ? contents_->quiet_seconds + elapsed : 0;
}

bool Window::is_idle() const {
  return contents_->quiet_seconds > seconds_until_idle && contents_->is_quiet();
}

void Window::idle(float elapsed) {
  contents_->game.run_unseen(elapsed);
  if (SDL_PollEvent(nullptr) != 0) contents_->quiet_seconds = 0;
}

void Window::suspend(float elapsed) {
  Game& game = contents_->game;
  if (!std::exchange(game.is_minimised, true)) {
    game.store_everything();
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
  }
  game.run_unseen(elapsed);
}

void Window::sync_files() { contents_->game.sync_files(); }

void Window::open_link(std::string_view link) {
  contents_->quiet_seconds = 0;
  contents_->game.try_to_go([&] { return open_web_link(contents_->game, link); });
}

void Window::warn(std::string text) { contents_->game.warn(std::move(text)); }
bool Window::has_unsaved_work() const { return contents_->game.has_unsaved_work(); }

bool Window::is_painting() const { return contents_->game.painter.thumbnails.is_busy(); }

void Window::present() {
  SDL_RenderPresent(&canvas().renderer());
  contents_->display.set_title(title() + " - Second Story");
}

bool Window::is_open() const { return !contents_->game.quitting; }
std::string Window::title() const { return contents_->game.screen().title(); }
const Canvas& Window::canvas() const { return contents_->display.canvas(); }

const Run* Window::run() const {
  const Session* session = contents_->game.screen().session();
  return session != nullptr ? &session->run() : nullptr;
}

const Camera* Window::camera() const {
  const Session* session = contents_->game.screen().session();
  return session != nullptr ? &session->camera : nullptr;
}

ExitStatus open_window(Opening opening, const Path& file, const Console& console) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::microseconds shortest_frame{
      4000};  // With no vertical sync, it would take a whole core.
  constexpr int longest_idle_milliseconds = 100;
  Window window{console, opening, file};
  for (Clock::time_point last = Clock::now(); window.is_open();) {
    const Clock::time_point now = Clock::now();
    window.draw(std::chrono::duration<float>(now - std::exchange(last, now)).count());
    window.present();
    std::this_thread::sleep_until(now + shortest_frame);
    while (window.is_open() && window.is_idle()) {
      SDL_WaitEventTimeout(nullptr, longest_idle_milliseconds);
      const Clock::time_point woken = Clock::now();
      window.idle(std::chrono::duration<float>(woken - std::exchange(last, woken)).count());
    }
  }
  return ExitStatus::done;
}

}  // namespace story
