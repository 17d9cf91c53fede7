#include "climate.hpp"
#include "easel.hpp"

namespace story {
namespace {

float wrapped(float value, float period) { return value - period * std::floor(value / period); }

/// Where in its cycle something is, and which cycle, so that each can be placed anew.
std::pair<float, int> cycle_at(float turns) {
  return {turns - std::floor(turns), static_cast<int>(std::floor(turns))};
}

bool is_sheltered(const Easel& easel, Vec2 pixel) {
  return easel.is_indoors(easel.camera.to_world(pixel)) || easel.is_in_wall(easel.camera.to_world(pixel));
}

/// Calls `add(index, nearness, pixel)` for each drop or flake that is out of doors. Speeds are in the design
/// screen's pixels a second, for the furthest and the nearest.
void for_each_drop(const Easel& easel, float density, Vec2 speeds, const auto& add) {
  constexpr float pixels_a_drop = 900;
  const Camera& camera = easel.camera;
  const Vec2 origin = easel.pixel({});
  const float wind = climate_of(easel.weather()).wind;
  const auto count = static_cast<int>(density * camera.screen.x * camera.screen.y /
                                      (pixels_a_drop * camera.scale * camera.scale));
  for (int drop = 0; drop < count; ++drop) {
    const float nearness = scatter(drop, 1) * scatter(drop, 2);
    const float fallen = wrapped(easel.shot.time(), 600) * mix(speeds.x, speeds.y, nearness) * camera.scale;
    const Vec2 at{wrapped(scatter(drop, 3) * camera.screen.x + wind * fallen + origin.x, camera.screen.x),
                  wrapped(scatter(drop, 4) * camera.screen.y + fallen + origin.y, camera.screen.y)};
    if (!is_sheltered(easel, at)) add(drop, nearness, at);
  }
}

void add_raindrops(Mesh& mesh, const Easel& easel, const Climate& climate) {
  const float scale = easel.camera.scale;
  for_each_drop(easel, climate.rain, {430, 820}, [&](int /*drop*/, float nearness, Vec2 head) {
    const Vec2 tail = head - Vec2{climate.wind, 1} * (mix(8.0F, 24.0F, nearness) * scale);
    if (is_sheltered(easel, tail)) return;
    const Colour colour = palette::rain.faded(mix(0.16F, 0.6F, nearness));
    const Vec2 half_width{0.65F * scale, 0};
    mesh.triangle({head - half_width, colour}, {head + half_width, colour}, {tail, colour.faded(0.1F)});
  });
}

void draw_snow(const Easel& easel) {
  Mesh mesh;
  for_each_drop(easel, 0.6F, {28, 85}, [&](int flake, float nearness, Vec2 at) {
    at.x += std::sin(easel.shot.time() * 1.4F + static_cast<float>(flake)) * 6 * easel.camera.scale;
    const float radius = mix(3.0F, 7.5F, nearness) * easel.camera.scale;
    const auto corner = [&](float x, float y) {
      return Vertex{
          at + Vec2{2 * x - 1, 2 * y - 1} * radius, palette::white.faded(mix(0.8F, 1.0F, nearness)), {x, y}};
    };
    mesh.quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
  });
  easel.canvas.draw(mesh, Blend::over, &easel.art.spot());
}

/// Banks of it roll along the street, behind the buildings.
void draw_fog(const Easel& easel) {
  const Camera& camera = easel.camera;
  const float width = 330 * camera.scale;
  const float span = camera.screen.x + 2 * width;
  for (int bank = 0; bank < 6; ++bank) {
    const float drifted = easel.shot.time() * mix(7.0F, 24.0F, scatter(bank, 1)) * camera.scale;
    const Vec2 centre{
        wrapped(static_cast<float>(bank) * span / 6 + drifted + easel.pixel({}).x * 0.5F, span) - width,
        easel.pixel({}).y - mix(70.0F, 300.0F, scatter(bank, 2)) * camera.scale};
    easel.canvas.stretch(easel.art.spot(), Box::around(centre, {width, 60 * camera.scale}),
                         {Colour::hex(0xb0d0c8).faded(0.75F)});
  }
}

void draw_lightning(const Easel& easel) {
  const Tick since = since_lightning(easel.world().tick);
  const auto age = static_cast<float>(since.seconds());
  if (age > 0.5F || easel.is_calm) return;
  const int strike = (easel.world().tick - since).count;
  const float strength = std::exp(-age * 7);
  const Vec2 screen = easel.camera.screen;
  const float street = std::min(easel.pixel({}).y, screen.y);
  std::vector<Vec2> bolt{{mix(0.08F, 0.92F, scatter(strike, 0)) * screen.x, 0}};
  for (int kink = 1; kink < 14; ++kink)
    bolt.push_back(bolt.back() + Vec2{(scatter(strike, kink) - 0.5F) * 60 * easel.camera.scale, street / 24});
  Mesh mesh;
  mesh.gradient({{}, {screen.x, street}}, Colour::hex(0xc8b8ff).faded(0.4F * strength),
                palette::black.faded(0));
  mesh.path(bolt, 2 * easel.camera.scale, palette::white.faded(strength));
  easel.canvas.draw(mesh, Blend::add);
}

void add_ripples(Mesh& mesh, const Easel& easel) {
  const Camera& camera = easel.camera;
  const Vec2 origin = easel.pixel({});
  for (int ripple = 0; ripple < 36 && origin.y < camera.screen.y; ++ripple) {
    const auto [age, turn] = cycle_at(easel.shot.time() * 1.3F + scatter(ripple, 5));
    const Vec2 at{wrapped(scatter(ripple, turn) * camera.screen.x + origin.x, camera.screen.x),
                  origin.y + mix(20.0F, 90.0F, scatter(turn, ripple)) * camera.scale};
    mesh.ring(at, Vec2{11, 2.4F} * (mix(0.2F, 1.0F, age) * camera.scale), 1,
              palette::rain.faded(0.26F * (1 - age)));
  }
}

void add_splashes(Mesh& mesh, const Easel& easel) {
  for (const Entity wall : easel.visible(Kind::wall)) {
    const Box& box = easel.stage().box(wall);
    const Box seen = box.clipped(easel.camera.view());
    for (int metre = static_cast<int>(seen.low.x); static_cast<float>(metre) < seen.high.x; ++metre) {
      const auto [age, turn] = cycle_at(easel.shot.time() * 2.2F + scatter(metre, static_cast<int>(wall)));
      const Vec2 place{static_cast<float>(metre) + scatter(metre, turn), box.high.y + 0.05F};
      if (age > 0.4F || place.x < box.low.x || place.x > box.high.x || easel.is_indoors(place) ||
          easel.is_in_wall(place))
        continue;
      for (const Vec2 way : {Vec2{-0.7F, -0.7F}, Vec2{0.1F, -1}, Vec2{0.7F, -0.6F}}) {
        const Vec2 from = easel.pixel(place) + way * easel.px(age * 12);
        mesh.line(from, from + way * easel.px(2.5F), 1, palette::rain.faded(0.7F - age * 1.5F));
      }
    }
  }
}

}  // namespace

void draw_sky_weather(const Easel& easel) {
  if (easel.weather() == Weather::fog) draw_fog(easel);
  if (easel.weather() == Weather::storm) draw_lightning(easel);
}

void draw_falling_weather(const Easel& easel) {
  if (easel.weather() == Weather::snow) draw_snow(easel);
  const Climate& climate = climate_of(easel.weather());
  if (climate.rain == 0) return;
  Mesh mesh;
  add_raindrops(mesh, easel, climate);
  add_ripples(mesh, easel);
  add_splashes(mesh, easel);
  easel.canvas.draw(mesh);
}

}  // namespace story
