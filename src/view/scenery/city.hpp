// The sky and the skyline behind a level, and the wet road in front of it.
#pragma once

#include "draw_context.hpp"
#include "story/platform/task.hpp"
#include "story/view/skyline.hpp"

namespace story {

class City {
 public:
  void expect(Task<Skyline> skyline) { expected_ = std::move(skyline); }

  /// With `around_rooms`, it leaves out what rooms are about to cover.
  void draw_backdrop(const DrawContext& ctx, Colour tint = {}, bool around_rooms = false);

  /// `draw_scenery` draws what the road reflects. It is called only if that may have changed.
  void prepare_reflection(const DrawContext& ctx, std::uint64_t stage_serial,
                          const std::function<void(const DrawContext&)>& draw_scenery);
  void draw_road(const DrawContext& ctx) const;

 private:
  void repaint_backdrop(const DrawContext& ctx, Vec2 size);

  Task<Skyline> expected_;
  Image backdrop_;
  Weather weather_ = Weather::rain;
  float scale_ = 0;
  Image mirror_;
  /// The stage, the scale, where it is across the screen, and its lighting.
  std::tuple<std::uint64_t, float, float, std::uint64_t> mirrored_;
};

}  // namespace story
