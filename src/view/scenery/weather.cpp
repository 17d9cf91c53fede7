#include "draw_context.hpp"
#include "scenery/weather_look.hpp"

namespace story {
namespace {

float wrapped(float value, float period) { return value - period * std::floor(value / period); }

/// Where in its cycle something is, and which cycle, so that each can be placed anew.
std::pair<float, int> cycle_at(float turns) {
  return {turns - std::floor(turns), static_cast<int>(std::floor(turns))};
}

bool is_sheltered(const DrawContext& ctx, Vec2 pixel) {
  return ctx.is_indoors(ctx.camera.to_world(pixel)) || ctx.is_in_wall(ctx.camera.to_world(pixel));
}

/// Calls `add(index, nearness, pixel)` for each drop or flake that is out of doors. Speeds are in the design
/// screen's pixels a second, for the furthest and the nearest.
void for_each_drop(const DrawContext& ctx, float density, Vec2 speeds, const auto& add) {
  constexpr float pixels_a_drop = 900;
  const Camera& camera = ctx.camera;
  const Vec2 origin = ctx.pixel({});
  const float wind = look_of_weather(ctx.weather()).wind;
  const auto count = static_cast<int>(density * camera.screen.x * camera.screen.y /
                                      (pixels_a_drop * camera.scale * camera.scale));
  for (int drop = 0; drop < count; ++drop) {
    const float nearness = scatter(drop, 1) * scatter(drop, 2);
    const float fallen = wrapped(ctx.shot.time(), 600) * mix(speeds.x, speeds.y, nearness) * camera.scale;
    const Vec2 at{wrapped(scatter(drop, 3) * camera.screen.x + wind * fallen + origin.x, camera.screen.x),
                  wrapped(scatter(drop, 4) * camera.screen.y + fallen + origin.y, camera.screen.y)};
    if (!is_sheltered(ctx, at)) add(drop, nearness, at);
  }
}

void add_raindrops(Mesh& mesh, const DrawContext& ctx, const WeatherLook& look) {
  const float scale = ctx.camera.scale;
  for_each_drop(ctx, look.rain, {430, 820}, [&](int /*drop*/, float nearness, Vec2 head) {
    const Vec2 tail = head - Vec2{look.wind, 1} * (mix(8.0F, 24.0F, nearness) * scale);
    if (is_sheltered(ctx, tail)) return;
    const Colour colour = palette::rain.faded(mix(0.16F, 0.6F, nearness));
    const Vec2 half_width{0.65F * scale, 0};
    mesh.triangle({head - half_width, colour}, {head + half_width, colour}, {tail, colour.faded(0.1F)});
  });
}

void draw_snow(const DrawContext& ctx) {
  Mesh mesh;
  for_each_drop(ctx, 0.6F, {28, 85}, [&](int flake, float nearness, Vec2 at) {
    at.x += std::sin(ctx.shot.time() * 1.4F + static_cast<float>(flake)) * 6 * ctx.camera.scale;
    const float radius = mix(3.0F, 7.5F, nearness) * ctx.camera.scale;
    const auto corner = [&](float x, float y) {
      return Vertex{
          at + Vec2{2 * x - 1, 2 * y - 1} * radius, palette::white.faded(mix(0.8F, 1.0F, nearness)), {x, y}};
    };
    mesh.quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
  });
  ctx.canvas.draw(mesh, Blend::over, &ctx.glows.spot);
}

/// Banks of it roll along the street, behind the buildings.
void draw_fog(const DrawContext& ctx) {
  const Camera& camera = ctx.camera;
  const float width = 330 * camera.scale;
  const float span = camera.screen.x + 2 * width;
  for (int bank = 0; bank < 6; ++bank) {
    const float drifted = ctx.shot.time() * mix(7.0F, 24.0F, scatter(bank, 1)) * camera.scale;
    const Vec2 centre{
        wrapped(static_cast<float>(bank) * span / 6 + drifted + ctx.pixel({}).x * 0.5F, span) - width,
        ctx.pixel({}).y - mix(70.0F, 300.0F, scatter(bank, 2)) * camera.scale};
    ctx.canvas.stretch(ctx.glows.spot, Box::around(centre, {width, 60 * camera.scale}),
                       {Colour::hex(0xb0d0c8).faded(0.75F)});
  }
}

void draw_lightning(const DrawContext& ctx) {
  const Tick since = since_lightning(ctx.world().tick);
  const auto age = static_cast<float>(since.seconds());
  if (age > 0.5F || ctx.is_calm) return;
  const int strike = (ctx.world().tick - since).count;
  const float strength = std::exp(-age * 7);
  const Vec2 screen = ctx.camera.screen;
  const float street = std::min(ctx.pixel({}).y, screen.y);
  std::vector<Vec2> bolt{{mix(0.08F, 0.92F, scatter(strike, 0)) * screen.x, 0}};
  for (int kink = 1; kink < 14; ++kink)
    bolt.push_back(bolt.back() + Vec2{(scatter(strike, kink) - 0.5F) * 60 * ctx.camera.scale, street / 24});
  Mesh mesh;
  mesh.gradient({{}, {screen.x, street}}, Colour::hex(0xc8b8ff).faded(0.4F * strength),
                palette::black.faded(0));
  mesh.path(bolt, 2 * ctx.camera.scale, palette::white.faded(strength));
  ctx.canvas.draw(mesh, Blend::add);
}

void draw_ripples(const DrawContext& ctx) {
  const Camera& camera = ctx.camera;
  const Vec2 origin = ctx.pixel({});
  for (int ripple = 0; ripple < 36 && origin.y < camera.screen.y; ++ripple) {
    const auto [age, turn] = cycle_at(ctx.shot.time() * 1.3F + scatter(ripple, 5));
    const Vec2 at{wrapped(scatter(ripple, turn) * camera.screen.x + origin.x, camera.screen.x),
                  origin.y + mix(20.0F, 90.0F, scatter(turn, ripple)) * camera.scale};
    const Sprite& ring = ctx.art.made("ripple", [] {
      return R"(<svg viewBox="0 0 24 7"><ellipse cx="12" cy="3.5" rx="11" ry="2.4" fill="none" stroke="#ffffff" stroke-width="1.4"/></svg>)";
    });
    ctx.canvas.stretch(ring, Box::around(at, Vec2{12, 3.4F} * (mix(0.2F, 1.0F, age) * camera.scale)),
                       {palette::rain.faded(0.26F * (1 - age))});
  }
}

void add_splashes(Mesh& mesh, const DrawContext& ctx) {
  for (const Entity wall : ctx.visible(Physics::wall)) {
    const Box& box = ctx.stage().box(wall);
    const Box seen = box.clipped(ctx.camera.view());
    for (int metre = static_cast<int>(seen.low.x); static_cast<float>(metre) < seen.high.x; ++metre) {
      const auto [age, turn] = cycle_at(ctx.shot.time() * 2.2F + scatter(metre, static_cast<int>(wall)));
      const Vec2 place{static_cast<float>(metre) + scatter(metre, turn), box.high.y + 0.05F};
      if (age > 0.4F || place.x < box.low.x || place.x > box.high.x || ctx.is_indoors(place) ||
          ctx.is_in_wall(place))
        continue;
      for (const Vec2 way : {Vec2{-0.7F, -0.7F}, Vec2{0.1F, -1}, Vec2{0.7F, -0.6F}}) {
        const Vec2 from = ctx.pixel(place) + way * ctx.px(age * 12);
        mesh.line(from, from + way * ctx.px(2.5F), 1, palette::rain.faded(0.7F - age * 1.5F));
      }
    }
  }
}

}  // namespace

void draw_sky_weather(const DrawContext& ctx) {
  if (ctx.weather() == Weather::fog) draw_fog(ctx);
  if (ctx.weather() == Weather::storm) draw_lightning(ctx);
}

void draw_falling_weather(const DrawContext& ctx) {
  if (ctx.weather() == Weather::snow) draw_snow(ctx);
  const WeatherLook& look = look_of_weather(ctx.weather());
  if (look.rain == 0) return;
  draw_ripples(ctx);
  Mesh mesh;
  add_raindrops(mesh, ctx, look);
  add_splashes(mesh, ctx);
  ctx.canvas.draw(mesh);
}

}  // namespace story
