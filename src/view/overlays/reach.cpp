// Draws how far a device or a noise reaches.

#include "draw_context.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

void draw_circle(const DrawContext& ctx, Vec2 centre, float radius, Colour colour) {
  Mesh ring;
  ring.ring(ctx.pixel(centre), Vec2{radius, radius} * ctx.camera.metre, 1.5F, colour);
  ctx.canvas.draw(ring);
}

void draw_lamp_reach(const DrawContext& ctx, Entity lamp) {
  std::vector<Vec2> rim = visible_rim(ctx.lit_site(), bulb_of(ctx.stage(), lamp),
                                      static_cast<float>(ctx.stage().thing(lamp).range), 0, radians(360));
  for (Vec2& point : rim) point = ctx.pixel(point);
  Mesh outline;
  outline.dashed_path(rim, 2, palette::lamplight.faded(0.8F), std::array{5.0F, 4.0F}, ctx.camera.scale);
  ctx.canvas.draw(outline);
}

}  // namespace

void draw_earshot(const DrawContext& ctx, const Noise& noise) {
  if (noise.loud) return draw_circle(ctx, noise.at, range_of(noise), palette::caution.faded(0.8F));
  ctx.canvas.fill(ctx.shown(area_of(noise)), palette::lamplight.faded(0.1F));
}

void draw_reach(const DrawContext& ctx, Entity device) {
  const KindInfo& kind = ctx.stage().info(device);
  const Box box = ctx.site().box(device);
  if (kind.is(Emission::shock)) draw_circle(ctx, box.feet(), tuning::shock_range, palette::ghost.faded(0.7F));
  if (kind.is(Emission::light)) draw_lamp_reach(ctx, device);
  const bool would_fire =
      kind.is(Emission::bullet) && ctx.world().guards[device].condition == Condition::awake;
  const bool is_loud = kind.is(Emission::siren) || would_fire;
  // A listener hears a quiet noise from as far as its own would carry.
  if (is_loud || kind.is(Emission::quiet_noise) || kind.is(Emission::ride) || kind.is(Trigger::noise))
    draw_earshot(ctx, noise_at(ctx.site(), device, box.centre(), is_loud));
}

}  // namespace story
