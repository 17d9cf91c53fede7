// The building in wiring view: only what takes part in play, with whatever bars the way picked out.

#include "draw_context.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

void draw_framed(const DrawContext& ctx, const Box& box, Colour fill, Colour frame) {
  const Box pixels = ctx.shown(box);
  ctx.canvas.fill(pixels, frame);
  ctx.canvas.fill(pixels.grown(-std::max(std::round(ctx.px(1)), 1.0F)), fill);
}

void draw_solid_outline(const DrawContext& ctx, const Solid& solid, Mesh& open_doors) {
  if (solid.material == Material::wall)
    return draw_framed(ctx, solid.box, Colour::hex(0x1c3a68), Colour::hex(0x2f5788));
  if (solid.material == Material::slick)
    return ctx.canvas.tile(ctx.art["rooms/slick"], ctx.shown(solid.box), ctx.pixel({}),
                           {Colour::hex(0x8090b0)});
  const bool stands = is_standing(ctx.lit_site(), solid);
  if (solid.material == Material::glass) {
    if (stands) ctx.canvas.fill(ctx.shown(solid.box).grown(0.5F), Colour::hex(0x8fd0f0));
    return;
  }
  const Colour colour = ctx.stage().thing(solid.entity).handle ? palette::shaft : palette::barrier;
  const Box pixels = ctx.shown(solid.box);
  if (stands) return ctx.canvas.fill(pixels, colour);
  open_doors.dashed_path(std::array{pixels.low, Vec2{pixels.high.x, pixels.low.y}, pixels.high,
                                    Vec2{pixels.low.x, pixels.high.y}, pixels.low},
                         1, colour.faded(0.7F), std::array{3.0F, 3.0F}, ctx.camera.scale);
}

void draw_fields(const DrawContext& ctx) {
  for (const Entity sensor : ctx.visible(Trigger::beam))
    ctx.canvas.fill(ctx.shown(ctx.stage().zone(sensor)), palette::danger.faded(0.4F));
  for (const Entity magnet : ctx.visible(Emission::pull)) {
    if (const float power = ctx.power_of(magnet); power > 0)
      ctx.canvas.fill(ctx.shown(ctx.stage().box(magnet)), palette::magnet.faded(0.22F * power));
  }
  for (const Entity door : ctx.visible(Physics::door)) {
    const std::optional<Facing> swing = ctx.stage().thing(door).swing;
    const Vec2 foot = ctx.stage().box(door).feet();
    if (swing)
      ctx.canvas.fill(ctx.shown(Box::between(
                          foot, foot + Vec2{direction_of(*swing) * (tuning::swing_reach + 0.15F), 0.15F})),
                      palette::caution.faded(0.8F));
  }
}

void add_shaft(Mesh& mesh, const DrawContext& ctx, Entity landing) {
  const std::span<const Entity> stops = ctx.stage().shaft_of(landing);
  for (std::size_t index = 1; index < stops.size(); ++index) {
    const Box& lower = ctx.stage().box(stops[index - 1]);
    const Box& upper = ctx.stage().box(stops[index]);
    if (!lower.joined(upper).overlaps(ctx.camera.view())) continue;
    mesh.dashed_path(std::array{ctx.pixel({lower.centre().x, lower.high.y}), ctx.pixel(upper.feet())},
                     2 * ctx.camera.scale, palette::shaft.faded(0.7F), std::array{3.0F, 4.0F},
                     ctx.camera.scale);
  }
}

}  // namespace

void draw_blueprint(const DrawContext& ctx) {
  ctx.canvas.fill(ctx.screen(), Colour::hex(0x060c1c));
  for (const Entity room : ctx.visible(Kind::room))
    ctx.canvas.fill(ctx.shown(ctx.stage().box(room)), palette::blueprint);
  add_lamplight(ctx, {0.2F, 0.45F, 1, 0.26F});
  ctx.canvas.fill(Box::at({0, ctx.pixel({}).y}, {ctx.camera.screen.x, 2}), palette::blueprint_wall);

  Mesh lines;
  for (const Trait landings : {Trait{Usable::stairs}, Trait{Usable::lift}}) {
    for (const Entity landing : ctx.visible(landings)) {
      const Box& box = ctx.stage().box(landing);
      draw_framed(ctx, box, Colour::hex(0x0e2242), Colour::hex(0x3d5f8e));
      if (ctx.stage().is(landing, Usable::stairs))
        ctx.canvas.spin(ctx.art["icons/stairs"], ctx.pixel(box.feet() + Vec2{0, 0.45F}), 0, 1.4F,
                        {palette::shaft});
    }
    for (const Entity landing : ctx.stage().all(landings)) {
      if (ctx.stage().shaft_of(landing).front() == landing) add_shaft(lines, ctx, landing);
    }
  }
  draw_fields(ctx);
  ctx.stage().for_each_solid(ctx.camera.view(), [&](const Solid& solid) {
    if (solid.entity != Entity::none) draw_solid_outline(ctx, solid, lines);
  });
  for (const Entity crate : ctx.stage().all(Physics::block))
    draw_framed(ctx, ctx.site().box(crate), Colour::hex(0x3a3a48), Colour::hex(0xb09a70));
  ctx.canvas.draw(lines);
}

}  // namespace story
