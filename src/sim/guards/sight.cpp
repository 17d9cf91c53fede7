#include "story/sim/sight.hpp"

#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr std::size_t most_light_rays = 48;

/// Up its middle, in the order that they are looked for.
std::array<Vec2, 3> points_of(const Box& box) {
  const auto at = [&](float height) { return Vec2{box.centre().x, mix(box.low.y, box.high.y, height)}; };
  return {at(0.5F), at(0.95F), at(0.05F)};
}

std::optional<Vec2> part_in_view(const Site& site, Vec2 from, const Box& box) {
  for (const Vec2 point : points_of(box)) {
    if (is_in_view(site, from, point)) return point;
  }
  return std::nullopt;
}

bool is_in_range(const Stage& stage, Entity lamp, const Box& box) {
  return distance(bulb_of(stage, lamp), box) <= stage.thing(lamp).range;
}

}  // namespace

Vec2 bulb_of(const Stage& stage, Entity lamp) { return stage.box(lamp).feet(); }

bool shines_on(const Site& site, Entity lamp, const Box& box) {
  return is_in_range(site.stage, lamp, box) && part_in_view(site, bulb_of(site.stage, lamp), box);
}

bool is_lit(const Site& site, const Box& box) {
  return site.stage.any_zone(Emission::light, box, [&](Entity lamp) {
    return site.world.devices[lamp].on && shines_on(site, lamp, box);
  });
}

LightRays trace_light_rays(const Stage& stage, const Box& box) {
  std::vector<LightRay> rays;
  const bool are_too_many = stage.any_zone(Emission::light, box, [&](Entity lamp) {
    if (!is_in_range(stage, lamp, box)) return false;
    for (const Vec2 point : points_of(box)) {
      if (auto doors = doors_in_view(stage, bulb_of(stage, lamp), point))
        rays.push_back({lamp, std::move(*doors)});
    }
    return rays.size() > most_light_rays;
  });
  return are_too_many ? std::nullopt : LightRays(std::move(rays));
}

bool is_cell_lit(const Site& site, Entity cell) {
  const LightRays& rays = site.stage.rays_to(cell);
  if (!rays) return is_lit(site, site.stage.box(cell));
  const auto is_on = [&](Entity device) { return site.world.devices[device].on; };
  return std::ranges::any_of(
      *rays, [&](const LightRay& ray) { return is_on(ray.lamp) && std::ranges::all_of(ray.doors, is_on); });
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
