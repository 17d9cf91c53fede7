#include "story/view/camera.hpp"

#include "story/view/canvas.hpp"

namespace story {
namespace {

constexpr float largest_metre = 40;
constexpr float road_depth = 92;  // Below the street, on the design screen.

/// Where the world's 0,0 is on the screen.
Vec2 origin_of(const Camera& camera) {
  return rounded(camera.screen / 2 + Vec2{-camera.centre.x, camera.centre.y} * camera.metre);
}

}  // namespace

Camera Camera::on(const Stage& stage, Vec2 screen, Vec2 focus) {
  const Vec2 level = stage.extent().size();
  Camera camera{screen, scale_of(screen)};
  const float fitting = std::clamp(design_screen.x / level.x, art_pixels_per_metre, largest_metre);
  camera.metre = std::max(std::floor(fitting * camera.scale), 1.0F);

  const Vec2 half = screen / (2 * camera.metre);
  const float lowest = half.y - road_depth * camera.scale / camera.metre;
  camera.centre.x = level.x > 2 * half.x ? std::clamp(focus.x, half.x, level.x - half.x) : level.x / 2;
  camera.centre.y = std::clamp(focus.y, lowest, std::max(lowest, level.y - half.y));
  return camera;
}

Vec2 Camera::to_screen(Vec2 place) const { return origin_of(*this) + Vec2{place.x, -place.y} * metre; }

Box Camera::to_screen(const Box& box) const {
  const auto corner = [&](Vec2 place) { return origin_of(*this) + rounded(Vec2{place.x, -place.y} * metre); };
  return Box::between(corner(box.low), corner(box.high));
}

Vec2 Camera::to_world(Vec2 pixel) const {
  const Vec2 offset = (pixel - origin_of(*this)) / metre;
  return {offset.x, -offset.y};
}

void Camera::glide_to(const Camera& goal, float seconds) {
  const Vec2 from = centre;
  *this = goal;
  if (length(goal.centre - from) * metre > 0.25F) centre = mix(from, goal.centre, easing(6, seconds));
}

}  // namespace story
