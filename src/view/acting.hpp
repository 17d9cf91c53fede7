#pragma once

#include "rig.hpp"
#include "story/view/shot.hpp"

namespace story {

/// How a figure is held at one instant.
struct Attitude {
  Pose pose;
  Facing facing = Facing::right;
  float tilt = 0;  // Degrees clockwise, for a figure that faces right, about its middle.
  Vec2 offset;     // From the body's feet, in metres.
};

/// Both follow from the world alone, so that they run backwards when it does.
Attitude attitude_of_self(const Rig& rig, const Shot& shot, Entity self);
Attitude attitude_of_guard(const Rig& rig, const Shot& shot, Entity guard);

}  // namespace story
