// Where light falls, and its shadows.
#pragma once

#include <map>

#include "story/sim/world.hpp"

namespace story {

/// The outline of what can be seen from `origin` between two angles: where each ray stops, in order.
std::vector<Vec2> visible_rim(const Site& site, Vec2 origin, float range, float from_angle, float to_angle);

/// What the lamps of one stage light. Each outline is kept until a door that could change it moves.
class LampShapes {
 public:
  struct Reach {
    Box box;  // With every door open.
    std::vector<Entity> doors;
  };
  struct Ray {
    Vec2 end;
    bool leads_outdoors = false;  // Between the last and this one.
  };

  const Reach& reach_of(const Stage& stage, Entity lamp) { return shape_of(stage, lamp).reach; }
  /// All the way round, from straight up. One goes straight down.
  std::span<const Ray> rays_of(const Site& site, Entity lamp);

 private:
  struct Shape {
    Reach reach;
    std::vector<bool> open_doors;
    std::vector<Ray> rays;
  };

  Shape& shape_of(const Stage& stage, Entity lamp);

  std::map<Entity, Shape> shapes_;
};

}  // namespace story
