// What the player needs in order to predict the guards: their sight, their intentions and their shots.

#include "light.hpp"
#include "rig.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr float band_depth = 0.5F;

/// The cone is drawn in bands, each only where he could see a self: close by, or in the light.
void add_cone(Mesh& mesh, const Easel& easel, const Eye& watcher, Colour colour) {
  const Vec2 eye = watcher.at;
  const float ahead = watcher.facing == Facing::right ? 0 : radians(180);
  const float half_angle = std::atan(tuning::sight_slope);
  const std::vector<Vec2> rim =
      visible_rim(easel.site(), eye, tuning::sight_in_light, ahead - half_angle, ahead + half_angle);

  const auto along = [&](Vec2 end, float distance) {
    return easel.pixel(eye + normalised(end - eye) * std::min(distance, length(end - eye)));
  };
  const auto colour_at = [&](float distance) {
    return colour.faded(0.1F + 0.52F * std::exp(-distance / 2.6F));
  };
  for (int band = 0; static_cast<float>(band) * band_depth < tuning::sight_in_light; ++band) {
    const float near = static_cast<float>(band) * band_depth;
    const float far = near + band_depth;
    const Vec2 middle = eye + Vec2{direction_of(watcher.facing) * (near + band_depth / 2), 0};
    if (std::ranges::none_of(rim, [&](Vec2 end) { return length(end - eye) > near; })) break;
    if (!watcher.sees_in_dark && far > tuning::sight_in_dark &&
        !is_lit(easel.site(), Box::around(middle, {0.05F, 0.4F})))
      continue;

    for (std::size_t ray = 1; ray < rim.size(); ++ray) {
      mesh.quad({along(rim[ray - 1], near), colour_at(near)}, {along(rim[ray], near), colour_at(near)},
                {along(rim[ray], far), colour_at(far)}, {along(rim[ray - 1], far), colour_at(far)});
      const bool ends_point_blank = far == tuning::sight_in_dark && length(rim[ray] - eye) > far;
      if (ends_point_blank) mesh.line(along(rim[ray - 1], far), along(rim[ray], far), 1, colour_at(0));
    }
    for (const Vec2 edge : {rim.front(), rim.back()}) {
      mesh.line(along(edge, near), along(edge, far), easel.px(1), colour_at(near).faded(1.9F),
                colour_at(far).faded(1.9F));
    }
  }
}

std::optional<std::pair<std::string, Colour>> intention_of(const Shot& shot, const Guard& guard) {
  if (guard.condition != Condition::awake) return std::nullopt;
  if (guard.at_gunpoint) return {{"gun", palette::text}};
  if (guard.sighted > Tick{}) return {{"alert", palette::danger}};
  if (shot.site.world.tick - guard.heard < tuning::listen_time) return {{"question", palette::text}};
  switch (guard.duty) {
    case Duty::going_to_switch:
    case Duty::pressing_switch: return {{"switch", palette::caution}};
    case Duty::going_to_noise: return {{"alert", palette::caution}};
    case Duty::going_to_alarm: return {{"alarm", palette::caution}};
    case Duty::getting_up:
    case Duty::staggering:
    case Duty::searching: return {{"question", palette::caution}};
    case Duty::returning: return {{"post", palette::muted}};
    case Duty::roaming: return {{"lamp", palette::muted}};
    case Duty::watching: break;
  }
  return std::nullopt;
}

void draw_snores(const Easel& easel, Vec2 head, float age) {
  for (const float delay : {0.0F, 0.5F}) {
    const float rise = std::fmod(std::max(age, 0.0F) * 0.5F + delay, 1.0F);
    easel.canvas.spin(easel.art["icons/sleep"], easel.pixel(head + Vec2{0.25F * rise, 0.45F + rise * 0.7F}),
                      0.2F, mix(0.5F, 1.0F, rise), {palette::ghost.faded(std::sin(rise * radians(180)))});
  }
}

}  // namespace

void draw_sight(const Easel& easel, float strength) {
  Mesh mesh;
  const Box view = easel.camera.view().grown({tuning::sight_in_light, 4});
  for (const auto& [entity, guard] : easel.world().guards) {
    if (!is_watching(easel.site(), entity) || !easel.site().box(entity).overlaps(view)) continue;
    Eye eye = eye_of(easel.site(), entity);
    eye.at += easel.shot.place_of(entity) - easel.world().bodies[entity].at;
    add_cone(mesh, easel, eye, palette::sight.faded(guard.sighted > Tick{} ? 1.6F * strength : strength));
  }
  for (const Entity camera : easel.visible(Kind::camera, tuning::sight_in_light)) {
    add_cone(
        mesh, easel, eye_of(easel.site(), camera),
        Colour::hex(0x58b8ff).faded(easel.world().devices[camera].on ? 1.4F * strength : 0.8F * strength));
  }
  easel.canvas.draw(mesh);
}

void draw_intentions(const Easel& easel) {
  for (const auto& [entity, guard] : easel.world().guards) {
    const Vec2 feet = easel.shot.place_of(entity);
    if (!easel.camera.view().grown(3).contains(feet)) continue;
    if (guard.condition == Condition::out)
      draw_snores(easel, feet - Vec2{0.6F * direction_of(guard.facing), 0}, easel.shot.since(guard.since));
    // A glimpse too brief to notice still makes a witness, so the mark stays.
    if (guard.witness && guard.condition == Condition::awake)
      easel.canvas.spin(easel.art["icons/witness"], easel.pixel(feet + Vec2{-0.7F, 2.1F}), 0, 0.8F,
                        {palette::text});
    const auto intention = intention_of(easel.shot, guard);
    if (!intention) continue;
    const Vec2 centre = rounded(easel.pixel(feet + Vec2{0, 2.45F}));
    Mesh bubble;
    bubble.disc(centre, easel.px(11), palette::card.faded(0.92F));
    bubble.ring(centre, Vec2{11, 11} * easel.px(1), easel.px(1.4F), intention->second);
    easel.canvas.draw(bubble);
    easel.canvas.spin(easel.art["icons/" + intention->first], centre, 0, 0.8F, {intention->second});
    // Beside what he is after goes the next thing that he will use on the way.
    if (guard.has_leg && guard.leg.through != Entity::none) {
      easel.canvas.spin(easel.art["icons/" + name_of(easel.stage().kind(guard.leg.through))],
                        centre + Vec2{easel.px(21), 0}, 0, 0.8F, {palette::text});
    }
  }
}

void draw_gunfire(const Easel& easel) {
  constexpr float flash_time = 0.4F;
  for (const Gunshot& gunshot : easel.world().gunshots) {
    const float age = easel.shot.since(gunshot.when);
    if (age > flash_time) continue;
    const float strength = 1 - std::max(age, 0.0F) / flash_time;
    const Vec2 muzzle =
        easel.pixel(gunshot.from + normalised(gunshot.to - gunshot.from) *
                                       std::min(0.92F, length(gunshot.to - gunshot.from) * 0.9F));
    const Vec2 target = easel.pixel(gunshot.to);
    Mesh tracer;
    tracer.line(muzzle, target, easel.px(3.5F), palette::caution.faded(0.4F * strength));
    tracer.line(muzzle, target, easel.px(1.2F), palette::text.faded(1.5F * strength));
    easel.canvas.draw(tracer, Blend::add);
    easel.flash(muzzle, Vec2{64, 50} * easel.px(1), palette::lamplight.faded(1.3F * strength));
    easel.flash(target, Vec2{20, 20} * easel.px(1), palette::text.faded(strength));
    const Vec2 way = normalised(target - muzzle);
    easel.canvas.spin(easel.art["figures/muzzle-flash"], muzzle + way * easel.px(10),
                      std::atan2(way.y, way.x) - radians(90), 0.5F + strength * 0.6F);
  }
}

}  // namespace story
