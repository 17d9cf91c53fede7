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
  bool lit = false;
  site.stage.for_each_zone(Kind::lamp, box, [&](Entity lamp) {
    lit = lit || (site.world.devices[lamp].on && shines_on(site, lamp, box));
  });
  return lit;
}

Box silhouette_of(const Site& site, Entity self) {
  Box box = site.box(self);
  const Self& state = site.world.selves[self];
  if (state.stance == Stance::clinging && state.grip == Side::up)
    box.low.y = box.high.y - tuning::ceiling_profile;
  return box;
}

Eye eye_of(const Site& site, Entity guard) {
  return {site.world.bodies[guard].at + Vec2{0, tuning::eye_height}, site.world.guards[guard].facing};
}

std::optional<Vec2> glimpse(const Site& site, const Eye& eye, Entity self) {
  const Box body = silhouette_of(site, self);
  const float ahead = (body.centre().x - eye.at.x) * direction_of(eye.facing);
  const float range = distance(eye.at, body);
  if (ahead <= 0 || range > tuning::sight_in_light) return std::nullopt;

  const float spread = ahead * tuning::sight_slope;
  const Box in_cone = body.clipped({{body.low.x, eye.at.y - spread}, {body.high.x, eye.at.y + spread}});
  if (in_cone.height() <= 0) return std::nullopt;

  const std::optional<Vec2> seen = part_in_view(site, eye.at, in_cone);
  return seen && (range <= tuning::sight_in_dark || is_lit(site, body)) ? seen : std::nullopt;
}

}  // namespace story
