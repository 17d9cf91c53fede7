#include "easel.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"

namespace story {
namespace {

/// Lights the stretches of a wall's top that nothing stands on: brightly in the rain, dimly where they are a
/// floor.
void draw_top_edge(const Easel& easel, const Box& wall) {
  constexpr float stride = 0.2F;
  const bool has_snow = easel.weather() == Weather::snow;
  const Box seen = wall.clipped(easel.camera.view().grown(1));
  const auto opacity_at = [&](float x) {
    const Vec2 above{x, wall.high.y + 0.05F};
    if (easel.is_in_wall(above)) return 0.0F;
    return easel.is_indoors(above) ? 0.3F : 0.85F;
  };
  for (float from = seen.low.x; from < seen.high.x;) {
    const float opacity = opacity_at(std::min(from + stride / 2, seen.high.x - hair));
    float to = from + stride;
    while (to < seen.high.x && opacity_at(to + stride / 2) == opacity) to += stride;
    Box edge = easel.camera.to_screen(Box{{from, wall.high.y}, {std::min(to, seen.high.x), wall.high.y}});
    edge.high.y += std::max(easel.px(1.2F), 1.0F);
    if (opacity > 0) easel.canvas.fill(edge, palette::wet_edge.faded(opacity));
    if (opacity > 0.5F && has_snow) easel.canvas.fill(edge.grown({0, easel.px(1.2F)}), Colour::hex(0xd4d8f4));
    from = to;
  }
}

/// Pale strips down the sides tell a slick wall from one that can be climbed.
void draw_sheen(const Easel& easel, const Box& pixels) {
  const Colour sheen = Colour::hex(0x9fd8f0);
  const float width = std::min(easel.px(3), pixels.width() / 3);
  for (const float x : {pixels.low.x, pixels.high.x - width}) {
    const Box strip = Box{{x, pixels.low.y}, {x + width, pixels.high.y}}.clipped(easel.screen());
    // Only what is exposed shines: not a side that another wall covers.
    const float outside = x == pixels.low.x ? x - 2 : x + width + 2;
    for (int piece = 0; easel.px(6) * static_cast<float>(piece) < strip.height(); ++piece) {
      const float y = strip.low.y + easel.px(6) * static_cast<float>(piece);
      if (easel.is_in_wall(easel.camera.to_world({outside, y + easel.px(3)}))) continue;
      easel.canvas.fill(strip.clipped(Box::at({x, y}, {width, easel.px(6)})), sheen.faded(0.5F));
    }
  }
  const Box underside = Box{{pixels.low.x, pixels.high.y - 1}, pixels.high}.clipped(easel.screen());
  if (!easel.is_in_wall(easel.camera.to_world(underside.centre() + Vec2{0, 3})))
    easel.canvas.fill(underside, sheen.faded(0.5F));
}

bool is_block(const Box& wall) { return wall.width() > 1.2F && wall.height() > 0.7F; }
bool is_slab(const Box& wall) { return wall.width() > 1.2F && wall.height() > 0.3F && !is_block(wall); }

void draw_bricks(const Easel& easel, const Box& wall) {
  easel.canvas.tile(easel.art["rooms/facade"], easel.shown(wall), easel.camera.to_screen(wall).low);
}

void draw_slab(const Easel& easel, const Box& wall) {
  const Box pixels = easel.camera.to_screen(wall);
  const Sprite& slab = easel.art["props/slab"];
  easel.canvas.tile(slab, easel.shown(wall).clipped(Box::at(pixels.low, {pixels.width(), slab.size.y})),
                    {easel.pixel({}).x, pixels.low.y});
}

void draw_pane(const Easel& easel, Entity entity) {
  const Box& box = easel.stage().box(entity);
  const bool upright = box.height() > box.width();
  const Pane& pane = easel.world().panes[entity];
  if (pane.broken) {
    const Sprite& stump = easel.art["props/glass-stump"];
    const Vec2 along = (upright ? Vec2{0, box.height() / 2 - 0.2F} : Vec2{box.width() / 2 - 0.2F, 0});
    const float turn = upright ? 0 : 1.5708F;
    easel.canvas.spin(stump, easel.pixel(box.centre() - along), turn, 0.7F);
    easel.canvas.spin(stump, easel.pixel(box.centre() + along), turn + 3.1416F, 0.7F);
    const float glare = 0.8F - std::max(easel.shot.since(pane.when), 0.0F) * 3.2F;
    if (glare > 0)
      easel.flash(easel.pixel(pane.struck), Vec2{40, 60} * easel.px(1), palette::ghost.faded(glare));
    return;
  }
  const Box pixels = easel.shown(box.grown(upright ? Vec2{0.015F, 0} : Vec2{0, 0.015F}));
  easel.canvas.fill(pixels, Colour::hex(0x8fd0f0).faded(0.5F));
  const Vec2 glint = upright ? Vec2{std::max(easel.px(1), 1.0F), pixels.height()}
                             : Vec2{pixels.width(), std::max(easel.px(1), 1.0F)};
  easel.canvas.fill(Box::at(pixels.low, glint), Colour::hex(0xd8f4ff).faded(0.85F));
}

}  // namespace

void draw_structure(const Easel& easel) {
  const Stage& stage = easel.stage();
  const std::vector<Entity> walls = easel.visible(Kind::wall);
  // A coat at a time, so that the renderer seldom changes its texture.
  for (const Entity wall : walls) easel.canvas.fill(easel.shown(stage.box(wall)), palette::structure);
  for (const Entity wall : walls) {
    if (is_block(stage.box(wall))) draw_bricks(easel, stage.box(wall));
  }
  for (const Entity wall : walls) {
    if (is_slab(stage.box(wall))) draw_slab(easel, stage.box(wall));
  }
  for (const Entity wall : walls) {
    if (stage.thing(wall).slick) draw_sheen(easel, easel.camera.to_screen(stage.box(wall)));
    draw_top_edge(easel, stage.box(wall));
  }
}

void draw_glass(const Easel& easel) {
  for (const Entity pane : easel.visible(Kind::glass)) draw_pane(easel, pane);
}

void draw_outdoor_decor(const Easel& easel, bool on_walls) {
  for (const Entity decor : easel.visible(Kind::decor, decor_reach)) {
    const Thing& thing = easel.stage().thing(decor);
    const Sprite* sprite = easel.art.find(art_of(thing));
    if (sprite == nullptr || is_furniture(easel, decor)) continue;
    if (on_walls != easel.is_in_wall(easel.stage().box(decor).centre())) continue;

    const Colour tint = is_outdoor_art(thing.art) || is_lit(easel.site(), easel.stage().box(decor))
                            ? palette::white
                            : mix(palette::ambient, palette::in_shadow, 0.4F);
    const Vec2 at = easel.pixel(to_vec(thing.at));
    const bool mirrored = thing.facing == Facing::left;
    easel.canvas.draw(*sprite, at, {tint, Blend::over, mirrored});
    if (const Sprite* glow = easel.art.find(art_of(thing) + ".glow"))
      easel.canvas.draw(*glow, at, {palette::white, Blend::add, mirrored});
  }
}

}  // namespace story
