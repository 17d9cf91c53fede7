#include "draw_context.hpp"
#include "story/sim/tuning.hpp"

namespace story {

namespace {

void draw_sightline(const DrawContext& ctx, Entity self, Vec2 target) {
  const Vec2 gun = ctx.shot.place_of(self) + Vec2{0, tuning::gun_height};
  const Vec2 way = normalised(target - gun);
  const float angle = std::atan2(way.y, way.x);
  const Vec2 end = visible_rim(ctx.site(), gun, tuning::bullet_range, angle, angle).front();
  Mesh mesh;
  mesh.dashed_path(std::array{ctx.pixel(gun + way * 0.9F), ctx.pixel(end)}, ctx.px(1.2F),
                   palette::text.faded(0.7F), std::array{7.0F, 5.0F}, ctx.px(1));
  mesh.ring(ctx.pixel(target), Vec2{7, 7} * ctx.px(1), ctx.px(1.4F), palette::text);
  ctx.canvas.draw(mesh);
}

void draw_arc(const DrawContext& ctx, const PounceArc& flight) {
  const bool is_pounce = ctx.stage().is_self(flight.flyer);
  const Stance ending = is_pounce ? flight.end.selves[flight.flyer].stance : Stance::standing;
  Colour colour = is_pounce
                      ? mix(palette::selves[ctx.stage().index_of_self(flight.flyer)], palette::white, 0.45F)
                      : palette::text;
  if (ending == Stance::dead) colour = palette::danger;

  const Vec2 to_middle{0, ctx.stage().size(flight.flyer).y / 2};
  if (ctx.stage().is(flight.flyer, Emission::quiet_noise))
    draw_earshot(ctx, noise_at(ctx.site(), flight.flyer, flight.path.back() + to_middle, false));

  // The dots follow the middle of the body, and are evenly spaced however fast it flies.
  const float spacing = ctx.px(11);
  Mesh mesh;
  Vec2 from = ctx.pixel((is_pounce ? ctx.shot.place_of(flight.flyer) : flight.path.front()) + to_middle);
  float next = 2 * spacing;
  for (const Vec2& place : flight.path) {
    if (flight.seen_from && &place == &flight.path[*flight.seen_from] && ending != Stance::dead)
      colour = palette::caution;
    const Vec2 to = ctx.pixel(place + to_middle);
    while (next < length(to - from)) {
      const Vec2 dot = from + normalised(to - from) * next;
      mesh.disc(dot, ctx.px(3.1F), palette::structure.faded(0.7F));
      mesh.disc(dot, ctx.px(2), colour);
      next += spacing;
    }
    next -= length(to - from);
    from = to;
  }

  if (ending == Stance::dead) {
    for (const Vec2 stroke : {Vec2{6, 6}, Vec2{6, -6}})
      mesh.line(from - stroke * ctx.px(1), from + stroke * ctx.px(1), ctx.px(2.6F), colour);
  } else if (ending == Stance::standing) {
    mesh.ring(ctx.pixel(flight.path.back() + Vec2{0, 0.06F}), Vec2{12, 3.2F} * ctx.px(1), ctx.px(1.8F),
              colour);
  } else {
    const float radius = ctx.px(ending == Stance::pinning ? 17 : 8);
    mesh.ring(from, {radius, radius}, ctx.px(1.8F), colour);
  }
  ctx.canvas.draw(mesh);
  if (flight.seen_from)
    ctx.canvas.spin(ctx.art["icons/witness"], ctx.pixel(flight.path[*flight.seen_from] + to_middle * 2), 0,
                    1.1F, {colour});
}

}  // namespace

void draw_aim(const DrawContext& ctx) {
  if (ctx.shot.pistol) draw_sightline(ctx, ctx.shot.pistol->first, ctx.shot.pistol->second);
  if (ctx.shot.arc != nullptr && !ctx.shot.arc->path.empty()) draw_arc(ctx, *ctx.shot.arc);
}

}  // namespace story
