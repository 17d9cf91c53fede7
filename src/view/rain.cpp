#include "easel.hpp"

namespace story {
namespace {

float wrapped(float value, float period) { return value - period * std::floor(value / period); }

/// Where in its cycle something is, and which cycle, so that each can be placed anew.
std::pair<float, int> cycle_at(float turns) {
  return {turns - std::floor(turns), static_cast<int>(std::floor(turns))};
}

void add_streaks(Mesh& mesh, const Easel& easel) {
  constexpr float pixels_a_drop = 900;
  constexpr Vec2 fall{-0.22F, 1};
  const Camera& camera = easel.camera;
  const Vec2 origin = easel.pixel({});
  const auto count =
      static_cast<int>(camera.screen.x * camera.screen.y / (pixels_a_drop * camera.scale * camera.scale));
  for (int drop = 0; drop < count; ++drop) {
    const float nearness = scatter(drop, 1) * scatter(drop, 2);
    const float fallen = wrapped(easel.shot.time(), 600) * mix(430.0F, 820.0F, nearness) * camera.scale;
    const Vec2 head{wrapped(scatter(drop, 3) * camera.screen.x + fall.x * fallen + origin.x, camera.screen.x),
                    wrapped(scatter(drop, 4) * camera.screen.y + fallen + origin.y, camera.screen.y)};
    const Vec2 tail = head - fall * (mix(8.0F, 24.0F, nearness) * camera.scale);
    const auto is_dry = [&](Vec2 pixel) {
      return easel.is_indoors(camera.to_world(pixel)) || easel.is_in_wall(camera.to_world(pixel));
    };
    if (is_dry(head) || is_dry(tail)) continue;
    const Colour colour = palette::rain.faded(mix(0.16F, 0.6F, nearness));
    const Vec2 half_width{0.65F * camera.scale, 0};
    mesh.triangle({head - half_width, colour}, {head + half_width, colour}, {tail, colour.faded(0.1F)});
  }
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

void draw_rain(const Easel& easel) {
  Mesh mesh;
  add_streaks(mesh, easel);
  add_ripples(mesh, easel);
  add_splashes(mesh, easel);
  easel.canvas.draw(mesh);
}

}  // namespace story
