// Draws worlds. It keeps pictures of the stages that it has been shown, and never writes to a world.
#pragma once

#include "story/platform/task.hpp"
#include "story/view/art.hpp"
#include "story/view/shot.hpp"
#include "story/view/skyline.hpp"
#include "story/view/thumbnail.hpp"

namespace story {

class City;
struct Glows;

class Painter {
 public:
  Painter(const ArtFolder& folder, const Canvas& canvas);
  ~Painter();

  /// The next backdrop is made from this, if its weather and its scale prove right.
  void expect(Task<Skyline> skyline);

  /// Call once for each frame, with the real time since the last. Flashes are limited by this clock.
  void pass_time(float elapsed);

  /// One frame of a moving picture. The shot's site must be on this stage.
  void paint(const std::shared_ptr<const Stage>& stage, const Shot& shot);
  /// A picture that stands alone, and so shows the world exactly.
  void paint_still(const std::shared_ptr<const Stage>& stage, const Shot& shot);

  /// Keeps the picture that a zoom starts from.
  void begin_zoom(const std::shared_ptr<const Stage>& stage, const Shot& from);
  /// That part of the way from it to this shot.
  void paint_zooming(const std::shared_ptr<const Stage>& stage, const Shot& shot, float part);

  /// The shot blurred and dimmed by `amount`, behind a menu, apart from an oval around `focus`.
  void paint_blurred(const std::shared_ptr<const Stage>& stage, const Shot& shot, float amount,
                     std::optional<Box> focus);

  /// A picture of that size around the played self, at the scale that the screen has.
  Image portrait(const Run& run, Vec2 screen, Vec2 size);

  /// A picture of that size, of that much of a level as it starts. It takes several frames: see `Thumbnail`.
  Image thumbnail(const std::shared_ptr<const Stage>& stage, const Box& area, Vec2 screen, Vec2 size);

  /// A piece of art, so many pixels wide.
  const Image& illustration(const std::string& name, float width);

  /// Frees memory, and makes the next picture slower.
  void forget_levels();

  /// Call when the renderer has lost its textures.
  void forget_pictures();
  /// Changes with each `forget_pictures`: a portrait from before is lost too.
  int generation() const { return generation_; }

  const Canvas& canvas() const { return canvas_; }

  ThumbnailPainter thumbnails;
  bool is_calm = false;  // The player has asked for fewer flashes, so light fades.

 private:
  enum class Motion { still, moving };
  struct StageCache;
  struct ArtSet;
  /// A menu's background is still, so it is drawn again only when one of these changes.
  struct Blur {
    std::shared_ptr<const Stage> stage;
    Camera camera;
    std::uint64_t world = 0;
    float amount = 0;

    bool operator==(const Blur&) const = default;
  };

  ArtSet& art_set_for(const Camera& camera);
  void paint_in(const std::shared_ptr<const Stage>& stage, const Shot& shot, Motion motion);
  const Image& paint_aside(const std::shared_ptr<const Stage>& stage, const Shot& shot, Motion motion);

  const ArtFolder& folder_;
  const Canvas& canvas_;
  std::unique_ptr<City> city_;
  std::unique_ptr<Glows> glows_;
  std::vector<std::unique_ptr<StageCache>> stage_caches_;
  std::uint64_t stages_seen_ = 0;
  std::vector<std::unique_ptr<ArtSet>> art_sets_;  // The most recently used is last.
  std::optional<Blur> blur_;                       // What `aside_` shows, if it is a menu's background.
  Image aside_;
  Image zoomed_from_;
  Camera first_camera_;
  std::map<std::pair<std::string, long>, Image> illustrations_;
  int generation_ = 0;
  double clock_ = 0;
};

}  // namespace story
