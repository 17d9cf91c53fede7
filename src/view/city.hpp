#pragma once

#include "easel.hpp"
#include "story/platform/task.hpp"
#include "story/view/skyline.hpp"

namespace story {

/// The sky and the skyline behind a level, and the wet road in front of it.
class City {
 public:
  void expect(Task<Skyline> skyline) { expected_ = std::move(skyline); }

  /// With `around_rooms`, it leaves out what rooms are about to cover.
  void draw_backdrop(const Easel& easel, Colour tint = {}, bool around_rooms = false);

  /// `draw_scenery` draws what the road reflects.
  void draw_road(const Easel& easel, const std::function<void(const Easel&)>& draw_scenery);

 private:
  void repaint_backdrop(const Easel& easel, Vec2 size);

  Task<Skyline> expected_;
  Image backdrop_;
  Weather weather_ = Weather::rain;
  Image mirror_;
};

}  // namespace story
