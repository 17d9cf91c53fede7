#include "story/sim/sight.hpp"

#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// The first of three points up the middle of the box to which there is a line of sight.
std::optional<Vec2> part_in_view(const Site& site, Vec2 from, const Box& box) {
  for (const float height : {0.5F, 0.95F, 0.05F}) {
    const Vec2 point{box.centre().x, mix(box.low.y, box.high.y, height)};
    if (is_in_view(site, from, point)) return point;
  }
  return std::nullopt;
}

}  // namespace

Vec2 bulb_of(const Stage& stage, Entity lamp) { return stage.box(lamp).feet(); }

bool shines_on(const Site& site, Entity lamp, const Box& box) {
  const Vec2 bulb = bulb_of(site.stage, lamp);
  return distance(bulb, box) <= site.stage.thing(lamp).range && part_in_view(site, bulb, box);
}

bool is_lit(const Site& site, const Box& box) {
  return site.stage.any_zone(Emission::light, box, [&](Entity lamp) {
    return site.world.devices[lamp].on && shines_on(site, lamp, box);
  });
}

Box silhouette_of(const Site& site, Entity self) {
  Box box = site.box(self);
  const Self& state = site.world.selves[self];
  if (state.stance == Stance::clinging && state.grip == Side::up)
    box.low.y = box.high.y - tuning::ceiling_profile;
  return box;
}

Eye eye_of(const Site& site, Entity watcher) {
  const Thing& thing = site.stage.thing(watcher);
  if (!site.stage.is_guard(watcher)) return {site.stage.box(watcher).feet() + Vec2{0, 0.2F}, thing.facing};
  return {site.world.bodies[watcher].at + Vec2{0, tuning::eye_height}, site.world.guards[watcher].facing,
          info(thing.rank).sees_in_dark};
}

bool is_watching(const Site& site, Entity guard) {
  return site.world.guards[guard].is_up() && site.is_present(guard);
}

Noise noise_at(const Site& site, Entity maker, Vec2 at, bool loud) {
  const float drop = free_travel(site, Box::standing(at, {0.1F, 0.1F}), Side::down, tuning::floor_height);
  return {at, at.y - drop, loud, maker, site.world.tick};
}

float range_of(const Noise& noise) {
  return noise.loud ? tuning::loud_noise_range : tuning::quiet_noise_range;
}

Box area_of(const Noise& noise) {
  const Box around = Box::around(noise.at, {}).grown(range_of(noise));
  return noise.loud ? around
                    : Box{{around.low.x, noise.floor}, {around.high.x, noise.floor + tuning::floor_height}};
}

bool is_heard(const Noise& noise, const Box& listener) {
  const float middle = listener.centre().y;
  const bool on_its_floor = noise.loud || (middle >= area_of(noise).low.y && middle <= area_of(noise).high.y);
  return on_its_floor && distance(noise.at, listener) <= range_of(noise);
}

std::optional<Vec2> glimpse(const Site& site, const Eye& eye, Entity self) {
  const bool is_there = site.world.selves[self].is_active() && site.is_present(self);
  return is_there ? glimpse(site, eye, silhouette_of(site, self)) : std::nullopt;
}

std::optional<Vec2> glimpse(const Site& site, const Eye& eye, const Box& body) {
  const float ahead = (body.centre().x - eye.at.x) * direction_of(eye.facing);
  const float range = distance(eye.at, body);
  if (ahead <= 0 || range > tuning::sight_in_light) return std::nullopt;

  const float spread = ahead * tuning::sight_slope;
  const Box in_cone = body.clipped({{body.low.x, eye.at.y - spread}, {body.high.x, eye.at.y + spread}});
  if (in_cone.height() <= 0) return std::nullopt;

  const std::optional<Vec2> seen = part_in_view(site, eye.at, in_cone);
  return seen && (eye.sees_in_dark || range <= tuning::sight_in_dark || is_lit(site, body)) ? seen
                                                                                            : std::nullopt;
}

}  // namespace story
