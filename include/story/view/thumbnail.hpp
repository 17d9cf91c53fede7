// Small pictures of levels. Each needs art at a scale of its own, which takes several frames to rasterise, so
// they are painted in software on another thread.
#pragma once

#include "story/platform/task.hpp"
#include "story/sim/stage.hpp"
#include "story/view/art.hpp"

namespace story {

struct ThumbnailSubject {
  std::shared_ptr<const Stage> stage;  // As it starts.
  Box area;
  Vec2 screen;
  Vec2 painted_size;
  Vec2 size;  // To which it is then shrunk.
};

class ThumbnailPainter {
 public:
  using Slot = std::shared_ptr<Sdl<SDL_Surface>>;

  explicit ThumbnailPainter(const ArtFolder& folder) : folder_(folder) {}

  /// Call once for each frame. It fills the slot of a picture that is done.
  void update();
  bool is_busy() const { return static_cast<bool>(task_); }
  /// It must not be busy.
  Slot start(ThumbnailSubject subject);
  /// Frees memory, and makes the next picture slower. It never waits.
  void forget_art() { renderer_.reset(); }

 private:
  struct Renderer;

  const ArtFolder& folder_;
  std::shared_ptr<Renderer> renderer_;
  Slot slot_;
  Task<Sdl<SDL_Surface>> task_;
};

class Painter;

class Thumbnail {
 public:
  /// Null until it has been painted for that scale of screen. `subject` is called when painting begins.
  const Image* get(Painter& painter, float scale, const std::function<ThumbnailSubject()>& subject);
  /// It has no texture until then.
  const Image& picture() const { return picture_; }

 private:
  ThumbnailPainter::Slot awaited_;
  Image picture_;
  std::pair<float, int> painted_for_;  // The scale, and the painter's generation of textures.
};

}  // namespace story
