#include "draw_context.hpp"
#include "story/sim/solids.hpp"

namespace story {
namespace {

/// Calls `draw(from, to, opacity)` for each stretch of an edge along which `opacity_at` is the same, and not
/// 0.
template <class OpacityAt, class Draw>
void for_each_stretch(float start, float end, OpacityAt opacity_at, Draw draw) {
  constexpr float stride = 0.2F;
  for (float from = start; from < end;) {
    const float opacity = opacity_at(std::min(from + stride / 2, end - hair));
    float to = from + stride;
    while (to < end && opacity_at(to + stride / 2) == opacity) to += stride;
    if (opacity > 0) draw(from, std::min(to, end), opacity);
    from = to;
  }
}

/// Lights the uncovered stretches of a wall's top: brightly out of doors, and dimly where they are a floor.
void draw_top_edge(const DrawContext& ctx, const Box& wall) {
  const bool has_snow = ctx.weather() == Weather::snow;
  const Box seen = wall.clipped(ctx.camera.view().grown(1));
  const auto opacity_at = [&](float x) {
    const Vec2 above{x, wall.high.y + 0.05F};
    if (ctx.is_in_wall(above)) return 0.0F;
    return ctx.is_indoors(above) ? 0.3F : 0.85F;
  };
  for_each_stretch(seen.low.x, seen.high.x, opacity_at, [&](float from, float to, float opacity) {
    Box edge = ctx.camera.to_screen(Box{{from, wall.high.y}, {to, wall.high.y}});
    edge.high.y += std::max(ctx.px(1.2F), 1.0F);
    ctx.canvas.fill(edge, palette::wet_edge.faded(opacity));
    if (opacity > 0.5F && has_snow) ctx.canvas.fill(edge.grown({0, ctx.px(1.2F)}), Colour::hex(0xd4d8f4));
  });
}

/// Without these, a wall that stands inside a room is lost against it in the dark.
void draw_side_edges(const DrawContext& ctx, const Box& wall) {
  if (!ctx.is_indoors(wall.centre())) return;
  const Box seen = wall.clipped(ctx.camera.view().grown(1));
  const float width = std::max(ctx.px(1), 1.0F);
  for (const Facing side : {Facing::left, Facing::right}) {
    const float x = side == Facing::left ? wall.low.x : wall.high.x;
    const auto opacity_at = [&](float y) {
      return ctx.is_in_wall({x + 0.05F * direction_of(side), y}) ? 0 : 0.4F;
    };
    for_each_stretch(seen.low.y, seen.high.y, opacity_at, [&](float from, float to, float opacity) {
      const Box edge = ctx.camera.to_screen(Box{{x, from}, {x, to}}).swept({-width * direction_of(side), 0});
      ctx.canvas.fill(edge, palette::wet_edge.faded(opacity));
    });
  }
}

bool is_block(const Box& wall) { return wall.width() > 1.2F && wall.height() > 0.7F; }
bool is_slab(const Box& wall) { return wall.width() > 1.2F && wall.height() > 0.3F && !is_block(wall); }

void draw_bricks(const DrawContext& ctx, const Box& wall) {
  ctx.canvas.tile(ctx.art["rooms/facade"], ctx.shown(wall), ctx.camera.to_screen(wall).low);
}

void draw_slab(const DrawContext& ctx, const Box& wall) {
  const Box pixels = ctx.camera.to_screen(wall);
  const Sprite& slab = ctx.art["props/slab"];
  ctx.canvas.tile(slab, ctx.shown(wall).clipped(Box::at(pixels.low, {pixels.width(), slab.size.y})),
                  {ctx.pixel({}).x, pixels.low.y});
}

void draw_pane(const DrawContext& ctx, Entity entity) {
  const Box& box = ctx.stage().box(entity);
  const bool upright = box.height() > box.width();
  const Pane& pane = ctx.world().panes[entity];
  if (pane.broken) {
    const Sprite& stump = ctx.art["props/glass-stump"];
    const Vec2 along = (upright ? Vec2{0, box.height() / 2 - 0.2F} : Vec2{box.width() / 2 - 0.2F, 0});
    const float turn = upright ? 0 : 1.5708F;
    ctx.canvas.spin(stump, ctx.pixel(box.centre() - along), turn, 0.7F);
    ctx.canvas.spin(stump, ctx.pixel(box.centre() + along), turn + 3.1416F, 0.7F);
    const float glare = 0.8F - std::max(ctx.shot.since(pane.when), 0.0F) * 3.2F;
    if (glare > 0) ctx.flash(ctx.pixel(pane.struck), Vec2{40, 60} * ctx.px(1), palette::ghost.faded(glare));
    return;
  }
  const Box pixels = ctx.shown(box.grown(upright ? Vec2{0.015F, 0} : Vec2{0, 0.015F}));
  ctx.canvas.fill(pixels, Colour::hex(0x8fd0f0).faded(0.5F));
  const Vec2 glint = upright ? Vec2{std::max(ctx.px(1), 1.0F), pixels.height()}
                             : Vec2{pixels.width(), std::max(ctx.px(1), 1.0F)};
  ctx.canvas.fill(Box::at(pixels.low, glint), Colour::hex(0xd8f4ff).faded(0.85F));
}

}  // namespace

void draw_structure(const DrawContext& ctx) {
  const Stage& stage = ctx.stage();
  const std::vector<Entity> walls = ctx.visible(Physics::wall);
  // A coat at a time, so that the renderer seldom changes its texture.
  for (const Entity wall : walls) ctx.canvas.fill(ctx.shown(stage.box(wall)), palette::structure);
  for (const Entity wall : walls) {
    if (is_block(stage.box(wall))) draw_bricks(ctx, stage.box(wall));
  }
  for (const Entity wall : walls) {
    if (is_slab(stage.box(wall))) draw_slab(ctx, stage.box(wall));
  }
  for (const Entity wall : walls) {
    if (stage.thing(wall).slick)
      ctx.canvas.tile(ctx.art["rooms/slick"], ctx.shown(stage.box(wall)), ctx.pixel({}),
                      {is_block(stage.box(wall)) ? Colour::hex(0x566490) : Colour::hex(0x98a4c4)});
  }
  for (const Entity wall : walls) {
    draw_side_edges(ctx, stage.box(wall));
    draw_top_edge(ctx, stage.box(wall));
  }
}

void draw_glass(const DrawContext& ctx) {
  for (const Entity pane : ctx.visible(Physics::glass)) draw_pane(ctx, pane);
}

void draw_outdoor_decor(const DrawContext& ctx, bool on_walls) {
  for (const Entity decor : ctx.visible(Kind::decor, decor_reach)) {
    const Thing& thing = ctx.stage().thing(decor);
    const Sprite* sprite = ctx.art.find(art_of(thing));
    if (sprite == nullptr || is_furniture(ctx, decor)) continue;
    if (on_walls != ctx.is_in_wall(ctx.stage().box(decor).centre())) continue;

    const Colour tint = is_outdoor_art(thing.art) ? palette::white
                                                  : mix(mix(palette::ambient, palette::in_shadow, 0.4F),
                                                        palette::white, ctx.light_on(ctx.stage().box(decor)));
    const Vec2 at = ctx.pixel(to_vec(thing.at));
    const bool mirrored = thing.facing == Facing::left;
    ctx.canvas.draw(*sprite, at, {tint, Blend::over, mirrored});
    if (const Sprite* glow = ctx.art.find(art_of(thing) + ".glow"))
      ctx.canvas.draw(*glow, at, {palette::white, Blend::add, mirrored});
  }
}

}  // namespace story
