#include "scenery/light.hpp"

#include <numbers>

#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/view/mesh.hpp"

namespace story {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;

/// The corners of the box that are within range of 0,0, and the points where its faces leave that circle.
std::vector<Vec2> corners_in_range(const Box& box, float range) {
  std::vector<Vec2> corners{box.low, box.high, {box.low.x, box.high.y}, {box.high.x, box.low.y}};
  const auto half_chord = [&](float offset) {
    return std::sqrt(std::max(range * range - offset * offset, 0.0F));
  };
  for (const Vec2 face : {box.low, box.high}) {
    for (const float side : {-1.0F, 1.0F})
      corners.insert(corners.end(),
                     {{side * half_chord(face.y), face.y}, {face.x, side * half_chord(face.x)}});
  }
  std::erase_if(corners, [&](Vec2 corner) { return !box.contains(corner) || length(corner) > range + hair; });
  return corners;
}

std::vector<Vec2> rim_among(std::span<const Box> blockers, Vec2 origin, float range, float from_angle,
                            float to_angle) {
  // Rays go evenly round, and just either side of each corner, where a shadow begins.
  const int even_rays = static_cast<int>((to_angle - from_angle) * 8) + 2;
  std::vector<float> angles;
  for (int ray = 0; ray <= even_rays; ++ray) {
    angles.push_back(mix(from_angle, to_angle, static_cast<float>(ray) / static_cast<float>(even_rays)));
  }
  for (const Box& box : blockers) {
    for (const Vec2 corner : corners_in_range(box.moved(-origin), range)) {
      float angle = std::atan2(corner.y, corner.x);
      angle -= 2 * half_turn * std::floor((angle - from_angle) / (2 * half_turn));
      if (angle < to_angle) angles.insert(angles.end(), {angle - 0.0005F, angle + 0.0005F});
    }
  }
  std::ranges::sort(angles);

  std::vector<Vec2> rim;
  for (const float angle : angles) {
    const Vec2 end = origin + bearing(angle) * range;
    float reached = 1;
    // Grown, or a ray would run down the seam between two.
    for (const Box& box : blockers)
      reached = std::min(reached, entry(origin, end, box.grown(hair)).value_or(1));
    rim.push_back(mix(origin, end, reached));
  }
  return rim;
}

}  // namespace

std::vector<Vec2> visible_rim(const Site& site, Vec2 origin, float range, float from_angle, float to_angle) {
  std::vector<Box> blockers;
  for_each_solid(site, Box::around(origin, {range, range}), [&](const Solid& solid) {
    if (solid.material != Material::glass) blockers.push_back(solid.box);
  });

  return rim_among(blockers, origin, range, from_angle, to_angle);
}

LampShapes::Shape& LampShapes::shape_of(const Stage& stage, Entity lamp) {
  const auto [entry, is_new] = shapes_.try_emplace(lamp);
  Shape& shape = entry->second;
  if (!is_new) return shape;
  const Vec2 bulb = bulb_of(stage, lamp);
  std::vector<Box> walls;
  stage.for_each_solid(stage.zone(lamp), [&](const Solid& solid) {
    if (solid.material != Material::glass && solid.material != Material::door) walls.push_back(solid.box);
  });
  Box reach{bulb, bulb};
  for (const Vec2 end :
       rim_among(walls, bulb, static_cast<float>(stage.thing(lamp).range), -half_turn, half_turn))
    reach = reach.joined({end, end});
  shape.reach.box = reach.grown({0.05F, 0.01F});
  stage.for_each_solid(shape.reach.box, [&](const Solid& solid) {
    if (solid.material == Material::door) shape.reach.doors.push_back(solid.entity);
  });
  return shape;
}

std::span<const LampShapes::Ray> LampShapes::rays_of(const Site& site, Entity lamp) {
  Shape& shape = shape_of(site.stage, lamp);
  std::vector<bool> open_doors;
  for (const Entity door : shape.reach.doors) open_doors.push_back(site.world.devices[door].on);
  if (!shape.rays.empty() && open_doors == shape.open_doors) return shape.rays;

  shape.open_doors = open_doors;
  shape.rays.clear();
  const Vec2 bulb = bulb_of(site.stage, lamp);
  const auto range = static_cast<float>(site.stage.thing(lamp).range);
  const auto is_outdoors = [&](Vec2 place) { return site.stage.room_at(place) == Entity::none; };
  for (const float from : {-1.5F * half_turn, -0.5F * half_turn}) {
    for (const Vec2 end : visible_rim(site, bulb, range, from, from + half_turn)) {
      const Vec2 last = shape.rays.empty() ? end : shape.rays.back().end;
      shape.rays.push_back({end, is_outdoors(bulb) || is_outdoors(mix(bulb, (last + end) / 2, 0.97F))});
    }
  }
  return shape.rays;
}

}  // namespace story
