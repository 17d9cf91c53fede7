#include "story/view/thumbnail.hpp"

#include "story/view/painter.hpp"

namespace story {

/// It shares nothing with the game's thread.
struct ThumbnailPainter::Renderer {
  explicit Renderer(ArtFolder art) : folder(std::move(art)) {}

  Sdl<SDL_Surface> paint(const ThumbnailSubject& subject) {
    const Image picture =
        painter.thumbnail(subject.stage, subject.area, subject.screen, subject.painted_size);
    const Image shrunk = canvas.shrunk(picture, subject.size);
    Sdl<SDL_Surface> pixels;
    canvas.draw_over(shrunk, [&] { pixels = canvas.snapshot(); });
    return pixels;
  }

  ArtFolder folder;
  Sdl<SDL_Surface> unseen = make_surface({1, 1}, SDL_PIXELFORMAT_RGB888);
  Sdl<SDL_Renderer> software = owned(SDL_CreateSoftwareRenderer(unseen.get()), "draw a thumbnail");
  Canvas canvas{*software};
  Painter painter{folder, canvas};
};

void ThumbnailPainter::update() {
  if (task_.is_ready()) *std::exchange(slot_, nullptr) = task_.take();
}

ThumbnailPainter::Slot ThumbnailPainter::start(ThumbnailSubject subject) {
  if (!renderer_) renderer_ = std::make_shared<Renderer>(folder_);
  task_ = Task<Sdl<SDL_Surface>>([renderer = renderer_, subject = std::move(subject)](
                                     const Cancelled& /*brief*/) { return renderer->paint(subject); });
  return slot_ = std::make_shared<Sdl<SDL_Surface>>();
}

const Image* Thumbnail::get(Painter& painter, float scale, const std::function<ThumbnailSubject()>& subject) {
  if (const std::pair wanted{scale, painter.generation()}; painted_for_ != wanted) {
    if (painter.thumbnails.is_busy()) return nullptr;
    picture_ = {};
    painted_for_ = wanted;
    awaited_ = painter.thumbnails.start(subject());
  }
  if (awaited_ && *awaited_) picture_ = painter.canvas().image_of(**std::exchange(awaited_, nullptr));
  return picture_.texture ? &picture_ : nullptr;
}

}  // namespace story
