#include "display.hpp"

#include "story/view/art.hpp"
#include "story/view/camera.hpp"

namespace story {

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
  SDL_SetWindowMinimumSize(window_.get(), 640, 360);
}

void Display::set_icon(const std::string& svg) const {
  SDL_SetWindowIcon(window_.get(), rasterise(svg, 0.5F).surface.get());
}

void Display::follow(const Settings& settings) {
  if (followed_ == settings) return;
  const auto has_changed = [&](auto setting) {
    return !followed_ || *followed_.*setting != settings.*setting;
  };
  SDL_Window* window = window_.get();
  if (has_changed(&Settings::window_width) || has_changed(&Settings::window_height)) {
    // The size may have been chosen on a larger monitor.
    SDL_Rect desktop{0, 0, settings.window_width, settings.window_height};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &desktop);
    SDL_RestoreWindow(window);
    SDL_SetWindowSize(window, std::min(settings.window_width, desktop.w),
                      std::min(settings.window_height, desktop.h));
    const int centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(SDL_GetWindowDisplayIndex(window)));
    SDL_SetWindowPosition(window, centre, centre);
  }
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
  const bool fills_the_screen =
      (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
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

float Display::pixel_ratio() const {
  int points = 0;
  SDL_GetWindowSize(window_.get(), &points, nullptr);
  const std::optional<Vec2> pixels = size();
  return pixels ? pixels->x / static_cast<float>(points) : 1;
}

}  // namespace story
