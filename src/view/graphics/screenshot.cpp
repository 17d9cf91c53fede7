#include "story/view/screenshot.hpp"

#include <SDL_image.h>

#include "story/base/error.hpp"
#include "story/view/painter.hpp"

namespace story {

void save_screenshot(const ArtFolder& folder, const Run& run, const Path& file) {
  // The software renderer is rough, so it draws at twice the size and the result is shrunk.
  const auto large = make_surface(design_screen * 2, SDL_PIXELFORMAT_RGB888);
  const auto small = make_surface(design_screen, SDL_PIXELFORMAT_RGB888);
  const auto renderer = owned(SDL_CreateSoftwareRenderer(large.get()), "draw without a window");
  const Canvas canvas{*renderer};
  Painter painter{folder, canvas};
  painter.paint_still(run.stage, {run.site(), Camera::on(*run.stage, design_screen * 2,
                                                         run.site().box(run.self()).centre())});
  SDL_RenderFlush(&canvas.renderer());
  SDL_SoftStretchLinear(large.get(), nullptr, small.get(), nullptr);
  if (IMG_SavePNG(small.get(), to_text(file).c_str()) != 0)
    throw InputError(to_text(file), std::string("cannot be written: ") + SDL_GetError());
}

}  // namespace story
