// Draws noise rings, watched ground, and the light that a forecast would change.

#include "draw_context.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// A ring, less what lies outside the area that the noise fills.
void add_wavefront(Mesh& mesh, const DrawContext& ctx, const Noise& noise, float radius, Colour colour) {
  constexpr int pieces = 180;
  const Box area = area_of(noise).grown({0.1F, noise.loud ? 0.1F : 0});
  for (int piece = 0; piece < pieces; ++piece) {
    const auto point = [&](int index) {
      return noise.at + bearing(radians(360) * static_cast<float>(index) / pieces) * radius;
    };
    if (area.contains(point(piece)) && area.contains(point(piece + 1)))
      mesh.line(ctx.pixel(point(piece)), ctx.pixel(point(piece + 1)), ctx.px(1.8F), colour);
  }
}

/// How many of the noises that are remembered came from the same maker before it, and how many after.
std::pair<int, int> repeats_of(const Noise& noise, std::span<const Noise> noises) {
  std::pair<int, int> repeats;
  for (const Noise& other : noises) {
    if (other.maker == noise.maker && other.when != noise.when)
      ++(other.when < noise.when ? repeats.first : repeats.second);
  }
  return repeats;
}

/// Marks each stretch of floor on which the eye would see a self standing.
void add_watched_ground(Mesh& mesh, const DrawContext& ctx, const Eye& eye) {
  constexpr float stride = 0.25F;
  const Box field = Box::around(eye.at, {tuning::sight_in_light + 1, 5}).clipped(ctx.camera.view());
  for_each_foothold(ctx.site(), field, stride, [&](const Box& self) {
    if (!glimpse(ctx.lit_site(), eye, self)) return;
    const Box strip = ctx.camera.to_screen(Box::standing(self.feet(), {stride, 0.55F}));
    mesh.gradient(strip, palette::sight.faded(0), palette::sight.faded(0.5F));
    mesh.gradient({{strip.low.x, strip.high.y - ctx.px(1)}, strip.high + Vec2{0, ctx.px(2)}}, palette::danger,
                  palette::danger);
  });
}

}  // namespace

void draw_noises(const DrawContext& ctx) {
  constexpr float spreading_time = 0.3F;
  Mesh mesh;
  const std::vector<Noise>& noises = ctx.world().noises;
  for (const Noise& noise : noises) {
    const float age = std::max(ctx.shot.since(noise.when), 0.0F);
    const float fade = std::max(1 - age / static_cast<float>(tuning::echo_time.seconds()), 0.0F);
    const Colour colour = noise.loud ? palette::caution : palette::ghost;
    // A loop's rings would flicker as they chased each other, so its noise is one steady ring at its limit.
    const auto [earlier, later] = repeats_of(noise, noises);
    if (earlier >= 2 && later == 0) add_wavefront(mesh, ctx, noise, range_of(noise), colour.faded(0.8F));
    if (earlier + later >= 2) continue;
    // Each ring stops exactly where the noise does.
    for (const float lag : {0.0F, 0.12F, 0.24F}) {
      const float spread = std::clamp((age - lag) / spreading_time, 0.0F, 1.0F);
      if (spread > 0)
        add_wavefront(mesh, ctx, noise, range_of(noise) * spread * (2 - spread),
                      colour.faded(fade * (0.8F - 2 * lag)));
    }
  }
  ctx.canvas.draw(mesh);
}

void draw_watched_ground(const DrawContext& ctx) {
  Mesh mesh;
  for (const Entity guard : ctx.stage().guards()) {
    if (is_watching(ctx.site(), guard)) add_watched_ground(mesh, ctx, eye_of(ctx.lit_site(), guard));
  }
  for (const Entity camera : ctx.visible(Trigger::sight, tuning::sight_in_light))
    add_watched_ground(mesh, ctx, eye_of(ctx.site(), camera));
  ctx.canvas.draw(mesh);
}

void draw_marksman(const DrawContext& ctx) {
  const std::optional<Tick> wait = time_to_marksman(ctx.world());
  if (!wait || *wait > 3.0_s) return;
  Mesh mesh;
  for (const Entity exit : ctx.visible(Kind::exit)) {
    // His sight wanders in, and settles when the count ends.
    const float wander = std::sin(ctx.shot.time() * 2.3F) * (0.25F + static_cast<float>(wait->seconds()));
    const Vec2 spot = ctx.stage().box(exit).feet() + Vec2{wander, 0.9F};
    mesh.line(ctx.pixel(spot + Vec2{-4, 24}), ctx.pixel(spot), ctx.px(1.2F), palette::sight.faded(0.1F),
              palette::sight);
    mesh.ring(ctx.pixel(spot), Vec2{9, 9} * ctx.px(1), ctx.px(1.4F), palette::sight);
    ctx.glow(ctx.pixel(spot), Vec2{14, 14} * ctx.px(1), palette::sight);
  }
  ctx.canvas.draw(mesh);
}

void draw_foreseen_light(const DrawContext& ctx, const Forecast& forecast) {
  Mesh mesh;
  std::map<Entity, std::vector<Event>> switchings;
  for (const auto& [after, event, is_coming_anyway] : forecast.consequences) {
    const bool is_switching = event.what == EventType::switched_on || event.what == EventType::switched_off;
    if (is_switching && !is_coming_anyway && ctx.stage().is(event.subject, Emission::light))
      switchings[event.subject].push_back(event);
  }
  for (const auto& [lamp, events] : switchings) {
    // A lamp in a loop would be shown now lit and now dark, as the forecast moves on.
    if (events.size() > 2) continue;
    const Event& event = events.front();
    const Colour colour = event.what == EventType::switched_on ? palette::lamplight.faded(0.16F)
                                                               : Colour::hex(0x01030a).faded(0.72F);
    const Vec2 bulb = bulb_of(ctx.stage(), event.subject);
    const std::vector<Vec2> rim = visible_rim(
        ctx.lit_site(), bulb, static_cast<float>(ctx.stage().thing(event.subject).range), 0, radians(360));
    for (std::size_t ray = 1; ray < rim.size(); ++ray) {
      mesh.triangle({ctx.pixel(bulb), colour}, {ctx.pixel(rim[ray - 1]), colour},
                    {ctx.pixel(rim[ray]), colour});
    }
  }
  ctx.canvas.draw(mesh);
}

}  // namespace story
