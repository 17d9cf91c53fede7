// What every layer of one picture draws with.
#pragma once

#include "flash_limiter.hpp"
#include "scenery/light.hpp"
#include "story/level/weather.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/view/art.hpp"
#include "story/view/shot.hpp"

namespace story {

/// Soft pictures of light, which serve at any scale.
struct Glows {
  explicit Glows(const Canvas& canvas);

  Image spot;
  Image on_walls;  // Of a lamp.
  Image in_rain;
};

struct DrawContext {
  const Canvas& canvas;
  Art& art;
  const Glows& glows;
  LampShapes& lamp_shapes;
  const Shot& shot;
  Camera camera;  // The shot's, or that of a cached piece or a reflection.
  Lighting lighting;
  bool is_calm = false;  // Sudden glows are faint.

  const Site& site() const { return shot.site; }
  const Stage& stage() const { return shot.site.stage; }
  const World& world() const { return shot.site.world; }
  /// The world as its light and its other large areas are shown.
  Site lit_site() const { return {stage(), *lighting.now}; }
  /// Calls `draw(site, share)` for the lighting that is fading out, if any, and then that. Shares sum to 1.
  template <class Draw>
  void for_each_lighting(Draw draw) const {
    if (lighting.before != nullptr) draw(Site{stage(), *lighting.before}, 1 - lighting.fade);
    draw(lit_site(), lighting.fade);
  }
  /// From 0 for dark to 1 for lit.
  float light_on(const Box& box) const {
    float light = 0;
    for_each_lighting([&](const Site& lit, float share) { light += is_lit(lit, box) ? share : 0; });
    return light;
  }
  /// From 0 for off to 1 for on, as its glow or its field is shown.
  float power_of(Entity device) const {
    float power = 0;
    for_each_lighting(
        [&](const Site& lit, float share) { power += lit.world.devices[device].on ? share : 0; });
    return power;
  }

  /// Differs whenever the light that is shown on the area might.
  std::uint64_t lighting_of(const Box& area) const;

  Vec2 pixel(Vec2 place) const { return camera.to_screen(place); }
  Box screen() const { return {{}, camera.screen}; }
  /// The box in pixels, cut to little more than the screen so that a huge one costs no more than a small one.
  Box shown(const Box& box) const { return camera.to_screen(box).clipped(screen().grown(16)); }
  /// So many pixels of the art, on this screen.
  float px(float art_pixels) const { return art_pixels * camera.art_scale(); }

  Weather weather() const { return weather_of(stage().level()); }

  /// The things with the trait within `margin` metres of the view, in the level's order.
  std::vector<Entity> visible(Trait trait, float margin = 1) const {
    std::vector<Entity> things;
    stage().for_each_zone(trait, camera.view().grown(margin), [&](Entity thing) { things.push_back(thing); });
    std::ranges::sort(things);
    return things;
  }

  bool is_indoors(Vec2 place) const { return stage().room_at(place) != Entity::none; }

  bool is_in_wall(Vec2 place) const {
    return stage().any_zone(Physics::wall, Box::around(place, {hair, hair}), [](Entity) { return true; });
  }

  void glow(Vec2 centre, Vec2 radii, Colour colour) const {
    canvas.stretch(glows.spot, Box::around(centre, radii), {colour, Blend::add});
  }
  /// A sudden glow, which is faint when much else is flashing, or if the player has asked for that.
  void flash(Vec2 centre, Vec2 radii, Colour colour) const {
    glow(centre, radii, colour.faded(is_calm ? 0.2F : 1));
  }
};

/// No piece of decor reaches further than this from its anchor, in metres.
inline constexpr float decor_reach = 5;

inline std::string art_of(const Thing& decor) { return "props/" + decor.art; }

/// Whether a decor is furniture, which the light map lights, or part of the street and the roofs.
inline bool is_furniture(const DrawContext& ctx, Entity decor) {
  return !is_outdoor_art(ctx.stage().thing(decor).art) && ctx.is_indoors(ctx.stage().box(decor).centre());
}

// The layers that keep nothing between frames.
/// Adds the light of every lamp that is on, as the light map has it, times `strength`.
void add_lamplight(const DrawContext& ctx, Colour strength);
/// Adds the light that falls out of doors, which has no wall to show on.
void add_lit_rain(const DrawContext& ctx);
void draw_outdoor_decor(const DrawContext& ctx, bool on_walls);
void draw_structure(const DrawContext& ctx);
void draw_glass(const DrawContext& ctx);
void draw_device_sprites(const DrawContext& ctx);
void draw_sight(const DrawContext& ctx, float strength);
void draw_gunfire(const DrawContext& ctx);
void draw_aim(const DrawContext& ctx);
void draw_intentions(const DrawContext& ctx);
void draw_motion_effects(const DrawContext& ctx);
void draw_sky_weather(const DrawContext& ctx);
void draw_falling_weather(const DrawContext& ctx);
void draw_blueprint(const DrawContext& ctx);
void draw_noises(const DrawContext& ctx);
void draw_earshot(const DrawContext& ctx, const Noise& noise);
void draw_reach(const DrawContext& ctx, Entity device);
void draw_watched_ground(const DrawContext& ctx);
void draw_marksman(const DrawContext& ctx);
void draw_foreseen_light(const DrawContext& ctx, const Forecast& forecast);

}  // namespace story
