// What is lit, seen and heard.
#pragma once

#include "story/sim/world.hpp"

namespace story {

/// Where a lamp's light comes from.
Vec2 bulb_of(const Stage& stage, Entity lamp);

/// Whether the lamp would light any of the box, were it on.
bool shines_on(const Site& site, Entity lamp, const Box& box);

bool is_lit(const Site& site, const Box& box);

/// Those by which `is_lit` could hold for the box.
LightRays trace_light_rays(const Stage& stage, const Box& box);
/// As `is_lit`, for a thing with `Trigger::light`. It is asked on every tick, so it traces no ray.
bool is_cell_lit(const Site& site, Entity cell);

/// The part of a self that can be seen. On a ceiling it lies flat.
Box silhouette_of(const Site& site, Entity self);

struct Eye {
  Vec2 at;
  Facing facing = Facing::left;
  bool sees_in_dark = false;
};

/// A guard's or a camera's.
Eye eye_of(const Site& site, Entity watcher);

/// Whether the guard is on his feet and not on the stairs.
bool is_watching(const Site& site, Entity guard);

/// The point that the eye sees of someone with that silhouette, if it sees any.
std::optional<Vec2> glimpse(const Site& site, const Eye& eye, const Box& body);
std::optional<Vec2> glimpse(const Site& site, const Eye& eye, Entity self);

/// A noise made now.
Noise noise_at(const Site& site, Entity maker, Vec2 at, bool loud);

/// Where a noise can be heard: within `range_of` it, and inside `area_of` it.
float range_of(const Noise& noise);
Box area_of(const Noise& noise);
bool is_heard(const Noise& noise, const Box& listener);

}  // namespace story
