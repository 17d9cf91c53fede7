// What is about to happen, or could: noise on its way, watched ground, and the light that a forecast would
// change.

#include "light.hpp"
#include "rig.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// A ring, less what lies outside the area that the noise fills.
void add_wavefront(Mesh& mesh, const Easel& easel, const Noise& noise, float radius, Colour colour) {
  constexpr int pieces = 180;
  const Box area = area_of(noise).grown({0.1F, noise.loud ? 0.1F : 0});
  for (int piece = 0; piece < pieces; ++piece) {
    const auto point = [&](int index) {
      return noise.at + bearing(radians(360) * static_cast<float>(index) / pieces) * radius;
    };
    if (area.contains(point(piece)) && area.contains(point(piece + 1)))
      mesh.line(easel.pixel(point(piece)), easel.pixel(point(piece + 1)), easel.px(1.8F), colour);
  }
}

/// Marks each stretch of floor on which the eye would see a self standing.
void add_watched_ground(Mesh& mesh, const Easel& easel, const Eye& eye) {
  constexpr float stride = 0.25F;
  constexpr Vec2 person{0.6F, 1.7F};
  const Box field =
      Box::between(eye.at, eye.at + Vec2{direction_of(eye.facing) * (tuning::sight_in_light + 1), 0})
          .grown({0, 5});
  for_each_solid(easel.site(), field.clipped(easel.camera.view()), [&](const Solid& floor) {
    const Box top = floor.box.clipped(field);
    if (floor.box.high.y > field.high.y) return;
    for (auto cell = static_cast<int>(top.low.x / stride); static_cast<float>(cell) * stride < top.high.x;
         ++cell) {
      const Vec2 feet{(static_cast<float>(cell) + 0.5F) * stride, floor.box.high.y};
      if (easel.is_in_wall(feet + Vec2{0, 0.1F}) || !glimpse(easel.site(), eye, Box::standing(feet, person)))
        continue;
      const Box strip = easel.camera.to_screen(Box::standing(feet, {stride, 0.55F}));
      mesh.gradient(strip, palette::sight.faded(0), palette::sight.faded(0.5F));
      mesh.gradient({{strip.low.x, strip.high.y - easel.px(1)}, strip.high + Vec2{0, easel.px(2)}},
                    palette::danger, palette::danger);
    }
  });
}

}  // namespace

void draw_noises(const Easel& easel) {
  constexpr float spreading_time = 0.3F;
  Mesh mesh;
  for (const Noise& noise : easel.world().noises) {
    const float age = std::max(easel.shot.since(noise.when), 0.0F);
    const float fade = std::max(1 - age / static_cast<float>(tuning::echo_time.seconds()), 0.0F);
    const Colour colour = noise.loud ? palette::caution : palette::ghost;
    // Each ring stops exactly where the noise does.
    for (const float lag : {0.0F, 0.12F, 0.24F}) {
      const float spread = std::clamp((age - lag) / spreading_time, 0.0F, 1.0F);
      if (spread > 0)
        add_wavefront(mesh, easel, noise, range_of(noise) * spread * (2 - spread),
                      colour.faded(fade * (0.8F - 2 * lag)));
    }
  }
  easel.canvas.draw(mesh);
}

void draw_watched_ground(const Easel& easel) {
  Mesh mesh;
  for (const Entity guard : easel.stage().all(Kind::guard)) {
    if (is_watching(easel.site(), guard)) add_watched_ground(mesh, easel, eye_of(easel.site(), guard));
  }
  for (const Entity camera : easel.visible(Kind::camera, tuning::sight_in_light))
    add_watched_ground(mesh, easel, eye_of(easel.site(), camera));
  easel.canvas.draw(mesh);
}

void draw_marksman(const Easel& easel) {
  const std::optional<Tick> wait = time_to_marksman(easel.world());
  if (!wait || *wait > 3.0_s) return;
  Mesh mesh;
  for (const Entity exit : easel.visible(Kind::exit)) {
    // His sight wanders in, and settles when the count ends.
    const float wander = std::sin(easel.shot.time() * 2.3F) * (0.25F + static_cast<float>(wait->seconds()));
    const Vec2 spot = easel.stage().box(exit).feet() + Vec2{wander, 0.9F};
    mesh.line(easel.pixel(spot + Vec2{-4, 24}), easel.pixel(spot), easel.px(1.2F), palette::sight.faded(0.1F),
              palette::sight);
    mesh.ring(easel.pixel(spot), Vec2{9, 9} * easel.px(1), easel.px(1.4F), palette::sight);
    easel.glow(easel.pixel(spot), Vec2{14, 14} * easel.px(1), palette::sight);
  }
  easel.canvas.draw(mesh);
}

void draw_foreseen_light(const Easel& easel, const Forecast& forecast) {
  Mesh mesh;
  std::set<Entity> shown;
  for (const auto& [after, event] : forecast.consequences) {
    const bool is_switching = event.what == Happening::switched_on || event.what == Happening::switched_off;
    if (!is_switching || easel.stage().kind(event.subject) != Kind::lamp ||
        !shown.insert(event.subject).second)
      continue;
    const Colour colour = event.what == Happening::switched_on ? palette::lamplight.faded(0.16F)
                                                               : Colour::hex(0x01030a).faded(0.72F);
    const Vec2 bulb = bulb_of(easel.stage(), event.subject);
    const std::vector<Vec2> rim = visible_rim(
        easel.site(), bulb, static_cast<float>(easel.stage().thing(event.subject).range), 0, radians(360));
    for (std::size_t ray = 1; ray < rim.size(); ++ray) {
      mesh.triangle({easel.pixel(bulb), colour}, {easel.pixel(rim[ray - 1]), colour},
                    {easel.pixel(rim[ray]), colour});
    }
  }
  easel.canvas.draw(mesh);
}

}  // namespace story
