#include "story/base/geometry.hpp"

namespace story {

std::optional<float> entry(Vec2 from, Vec2 to, const Box& box) {
  float enters = 0;
  float leaves = 1;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const float travel = to.*axis - from.*axis;
    const float to_low = box.low.*axis - from.*axis;
    const float to_high = box.high.*axis - from.*axis;
    if (travel == 0) {
      if (to_low >= 0 || to_high <= 0) return std::nullopt;
      continue;
    }
    enters = std::max(enters, (travel > 0 ? to_low : to_high) / travel);
    leaves = std::min(leaves, (travel > 0 ? to_high : to_low) / travel);
  }
  if (enters >= leaves) return std::nullopt;
  return enters;
}

}  // namespace story
