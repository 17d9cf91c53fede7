#pragma once

#include "story/level/weather.hpp"
#include "story/view/art.hpp"
#include "story/view/shot.hpp"

namespace story {

/// What every layer of one picture draws with.
struct Easel {
  const Canvas& canvas;
  Art& art;
  const Shot& shot;
  Camera camera;  // The shot's, or that of a cached piece or a reflection.
  bool is_calm = false;

  const Site& site() const { return shot.site; }
  const Stage& stage() const { return shot.site.stage; }
  const World& world() const { return shot.site.world; }
  Vec2 pixel(Vec2 place) const { return camera.to_screen(place); }
  Box screen() const { return {{}, camera.screen}; }
  /// The box in pixels, cut to little more than the screen so that a huge one costs no more than a small one.
  Box shown(const Box& box) const { return camera.to_screen(box).clipped(screen().grown(16)); }
  /// So many pixels of the art, on this screen.
  float px(float art_pixels) const { return art_pixels * camera.art_scale(); }

  Weather weather() const { return weather_of(stage().level()); }

  /// The things of one kind within `margin` metres of the view, in the level's order.
  std::vector<Entity> visible(Kind kind, float margin = 1) const {
    std::vector<Entity> things;
    stage().for_each_zone(kind, camera.view().grown(margin), [&](Entity thing) { things.push_back(thing); });
    std::ranges::sort(things);
    return things;
  }

  bool is_indoors(Vec2 place) const { return stage().room_at(place) != Entity::none; }

  bool is_in_wall(Vec2 place) const {
    bool buried = false;
    stage().for_each_zone(Kind::wall, Box::around(place, {}).grown(0.001F),
                          [&](Entity /*wall*/) { buried = true; });
    return buried;
  }

  void glow(Vec2 centre, Vec2 radii, Colour colour) const {
    canvas.stretch(art.spot(), Box::around(centre, radii), {colour, Blend::add});
  }
  /// A sudden glow, which is faint for a player who has asked for that.
  void flash(Vec2 centre, Vec2 radii, Colour colour) const {
    glow(centre, radii, colour.faded(is_calm ? 0.2F : 1));
  }
};

/// No piece of decor reaches further than this from its anchor, in metres.
inline constexpr float decor_reach = 5;

inline std::string art_of(const Thing& decor) { return "props/" + decor.art; }

/// Whether a decor is furniture, which the light map lights, or part of the street and the roofs.
inline bool is_furniture(const Easel& easel, Entity decor) {
  return !is_outdoor_art(easel.stage().thing(decor).art) &&
         easel.is_indoors(easel.stage().box(decor).centre());
}

// The layers that keep nothing between frames.
void draw_outdoor_decor(const Easel& easel, bool on_walls);
void draw_structure(const Easel& easel);
void draw_glass(const Easel& easel);
void draw_fixtures(const Easel& easel);
void draw_sight(const Easel& easel, float strength);
void draw_gunfire(const Easel& easel);
void draw_aim(const Easel& easel);
void draw_intentions(const Easel& easel);
void draw_flourishes(const Easel& easel);
void draw_sky_weather(const Easel& easel);
void draw_falling_weather(const Easel& easel);
void draw_blueprint(const Easel& easel);
void draw_noises(const Easel& easel);
void draw_watched_ground(const Easel& easel);
void draw_marksman(const Easel& easel);
void draw_foreseen_light(const Easel& easel, const Forecast& forecast);

}  // namespace story
