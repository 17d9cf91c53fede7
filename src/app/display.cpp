#include "display.hpp"

#include "story/app/window_place.hpp"
#include "story/platform/web_page.hpp"
#include "story/view/art.hpp"
#include "story/view/camera.hpp"

namespace story {
namespace {

/// The size may have been chosen on a larger monitor, or at a smaller scale.
void fit_to_desktop(SDL_Window* window, SDL_Point wanted) {
  SDL_RestoreWindow(window);
  SDL_Rect usable{};
  if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &usable) != 0)
    return SDL_SetWindowSize(window, wanted.x, wanted.y);
  WindowBorders borders;
  const bool are_known =
      (SDL_GetWindowFlags(window) & SDL_WINDOW_HIDDEN) == 0 &&
      SDL_GetWindowBordersSize(window, &borders.top, &borders.left, &borders.bottom, &borders.right) == 0;
  if (!are_known) borders = {.top = 38};  // Room for a tall title bar. macOS and Wayland never tell.
  const SDL_Rect place = place_window(wanted, usable, borders);
  SDL_SetWindowSize(window, place.w, place.h);
  SDL_SetWindowPosition(window, place.x, place.y);
}

}  // namespace

Display::Library::Library() {
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) throw_sdl_error("open a window");
  // With no display, SDL would carry on with a window that nobody can see.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver == "offscreen" && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr)
    throw std::runtime_error("cannot open a window: there is no display. `run` and `check` need none.");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // The game can do without.
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);   // Nothing uses a depth buffer.
  SDL_StopTextInput();
}

Display::Display()
    : window_(owned(SDL_CreateWindow("Second Story", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     static_cast<int>(design_screen.x), static_cast<int>(design_screen.y),
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
                    "open a window")),
      renderer_(
          owned(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE),
                "draw in the window")),
      canvas_(*renderer_) {
  if (!host::is_browser) SDL_SetWindowMinimumSize(window_.get(), smallest_window.x, smallest_window.y);
}

void Display::set_icon(const std::string& svg) const {
  SDL_SetWindowIcon(window_.get(), rasterise(svg, 0.5F).surface.get());
}

/// The page decides the size and the pace of frames. The player can leave the full screen without asking.
void Display::follow_page(Settings& settings) {
  if constexpr (host::is_browser) {
    if (!followed_) SDL_ShowWindow(window_.get());
    if (followed_ && followed_->fullscreen != settings.fullscreen)
      web_page::set_fullscreen(settings.fullscreen);
    settings.fullscreen = web_page::is_fullscreen();
    followed_ = settings;
  }
}

void Display::follow(Settings& settings) {
  if (host::is_browser) return follow_page(settings);
  SDL_Window* window = window_.get();
  const SDL_Point wanted{settings.window_width, settings.window_height};
  // X11 tells of a window's borders only among the events that follow its showing.
  if (std::exchange(was_just_shown_, !followed_) && !settings.fullscreen) fit_to_desktop(window, wanted);
  if (followed_ == settings) return;
  const auto has_changed = [&](auto setting) {
    return !followed_ || *followed_.*setting != settings.*setting;
  };
  if (has_changed(&Settings::window_width) || has_changed(&Settings::window_height))
    fit_to_desktop(window, wanted);
  if (has_changed(&Settings::fullscreen))
    SDL_SetWindowFullscreen(window, settings.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  if (has_changed(&Settings::vsync)) SDL_RenderSetVSync(renderer_.get(), settings.vsync ? 1 : 0);
  SDL_ShowWindow(window);
  if (!followed_) {
    // OpenGL's buffer takes the window's size only once a frame has been shown.
    SDL_RenderClear(renderer_.get());
    SDL_RenderPresent(renderer_.get());
  }
  followed_ = settings;
}

void Display::take(const SDL_Event& event, Settings& settings) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
  if (event.type == SDL_CONTROLLERDEVICEREMOVED)
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
  const bool fills_the_screen = host::is_browser || (SDL_GetWindowFlags(window_.get()) &
                                                     (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
  if (event.type != SDL_WINDOWEVENT || event.window.event != SDL_WINDOWEVENT_RESIZED || fills_the_screen ||
      !followed_)
    return;
  followed_->window_width = settings.window_width = std::max(event.window.data1, 64);
  followed_->window_height = settings.window_height = std::max(event.window.data2, 64);
}

void Display::set_title(const std::string& title) const {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

std::optional<Vec2> Display::size() const {
  SDL_Point pixels{};
  SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
  if (pixels.x < 64 || pixels.y < 64) return std::nullopt;
  return Vec2{static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
}

bool Display::is_minimised() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

float Display::pixel_ratio() const {
  int points = 0;
  SDL_GetWindowSize(window_.get(), &points, nullptr);
  const std::optional<Vec2> pixels = size();
  return pixels ? pixels->x / static_cast<float>(points) : 1;
}

}  // namespace story
