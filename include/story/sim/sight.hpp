#pragma once

#include "story/sim/world.hpp"

namespace story {

/// Where a lamp's light comes from.
Vec2 bulb_of(const Stage& stage, Entity lamp);

/// Whether the lamp would light any of the box, were it on.
bool shines_on(const Site& site, Entity lamp, const Box& box);

bool is_lit(const Site& site, const Box& box);

/// The part of a self that can be seen. On a ceiling it lies flat.
Box silhouette_of(const Site& site, Entity self);

struct Eye {
  Vec2 at;
  Facing facing = Facing::left;
};

Eye eye_of(const Site& site, Entity guard);

/// The point of the self that the eye sees, if it sees any.
std::optional<Vec2> glimpse(const Site& site, const Eye& eye, Entity self);

}  // namespace story
