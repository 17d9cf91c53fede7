// Draws lamplight, as a fan of triangles from each bulb.

#include <bit>

#include "draw_context.hpp"
#include "story/base/hash.hpp"

namespace story {
namespace {

/// SDL's software renderer does not filter a mesh's texture, and would show the edge of a cone in steps.
int pixels_of_range_on(const Canvas& canvas) { return canvas.filters_meshes() ? 192 : 448; }

/// It stays clearly lit until just short of the range, because whatever is in range is lit for the guards.
float falloff_at(float distance) {
  return mix(0.3F, 1.0F, std::pow(1 - distance, 1.2F)) * std::min((1 - distance) / 0.08F, 1.0F);
}

/// The right half of a lamp's light. It glows all round, and its shade throws two brighter cones downwards.
Image make_lamplight(const Canvas& canvas, int pixels_of_range, float glow, float cone) {
  const int steps = 4 * pixels_of_range;
  std::vector<float> falloffs;
  for (int step = 0; step <= steps; ++step)
    falloffs.push_back(falloff_at(static_cast<float>(step) / static_cast<float>(steps)));
  const std::array cones{std::pair{bearing(radians(55)), 0.34F * cone},
                         std::pair{bearing(radians(50)), 0.16F * cone}};
  const Colour warmth = Colour::hex(0xffb060);

  const auto surface = make_surface(Vec2{1, 2} * static_cast<float>(pixels_of_range), SDL_PIXELFORMAT_RGBA32);
  auto* pixel = static_cast<SDL_Color*>(surface->pixels);
  for (int y = 0; y < surface->h; ++y) {
    for (int x = 0; x < surface->w; ++x) {
      const Vec2 way{static_cast<float>(x) + 0.5F, static_cast<float>(y - pixels_of_range) + 0.5F};
      const float falloff = falloffs[std::min(static_cast<int>(4 * length(way)), steps)];
      float in_cones = 0;
      for (const auto& [edge, strength] : cones)
        in_cones += strength * std::clamp(way.y * edge.y - way.x * edge.x + 0.5F, 0.0F, 1.0F);
      const auto sum = [&](float Colour::*part) {
        return falloff * (warmth.*part * 0.8F * glow + palette::lamplight.*part * in_cones);
      };
      *pixel++ = to_sdl({sum(&Colour::r), sum(&Colour::g), sum(&Colour::b), 1});
    }
  }
  return canvas.image_of(*surface);
}

void add_fan(Mesh& mesh, const DrawContext& ctx, const Site& lit, Entity lamp, Colour strength,
             bool outdoors_only) {
  const Vec2 bulb = bulb_of(ctx.stage(), lamp);
  const auto range = static_cast<float>(ctx.stage().thing(lamp).range);
  const auto vertex = [&](Vec2 place) {
    return Vertex{ctx.pixel(place),
                  strength,
                  {std::abs(place.x - bulb.x) / range, 0.5F - (place.y - bulb.y) / (2 * range)}};
  };
  const auto fringe = [&](Vec2 place, Vec2 out) {
    return Vertex{ctx.pixel(place + out), strength.faded(0), vertex(place).uv};
  };
  const auto rays = ctx.lamp_shapes.rays_of(lit, lamp);
  for (std::size_t index = 1; index < rays.size(); ++index) {
    if (outdoors_only && !rays[index].leads_outdoors) continue;
    const Vec2 last = rays[index - 1].end;
    const Vec2 next = rays[index].end;
    mesh.triangle(vertex(bulb), vertex(last), vertex(next));
    // An edge that runs away from the bulb is a shadow's, and is smoothed.
    const Vec2 along = normalised(next - last);
    if (length(next - last) < 0.2F || std::abs(dot(along, normalised(next - bulb))) < 0.9995F) continue;
    const Vec2 out = Vec2{along.y, -along.x} * (0.8F / ctx.camera.metre);
    mesh.quad(vertex(last), vertex(next), fringe(next, out), fringe(last, out));
  }
}

void add_lamps(const DrawContext& ctx, const Image& light, Colour strength, bool outdoors_only) {
  Mesh mesh;
  ctx.for_each_lighting([&](const Site& lit, float share) {
    for (const Entity lamp : ctx.visible(Emission::light, 0)) {
      if (lit.world.devices[lamp].on && ctx.stage().thing(lamp).range > 0 &&
          ctx.lamp_shapes.reach_of(ctx.stage(), lamp).box.overlaps(ctx.camera.view()))
        add_fan(mesh, ctx, lit, lamp, strength.faded(share), outdoors_only);
    }
  });
  ctx.canvas.draw(mesh, Blend::add, &light);
}

}  // namespace

Glows::Glows(const Canvas& canvas)
    : spot(canvas.image_of(*rasterise_spot())),
      on_walls(make_lamplight(canvas, pixels_of_range_on(canvas), 1, 1)),
      in_rain(make_lamplight(canvas, 192, 0.2F, 0.5F)) {}

std::uint64_t DrawContext::lighting_of(const Box& area) const {
  std::uint64_t sum = 0;  // A sum of places, because an edit may change the things' order and their ids.
  for_each_lighting([&](const Site& lit, float share) {
    const auto add_if_on = [&](Entity device) {
      Hash hash;
      for (const float part : {stage().box(device).low.x, stage().box(device).low.y, share})
        hash.add(std::bit_cast<std::uint32_t>(part));
      sum += lit.world.devices[device].on ? hash.value() : 0;
      return lit.world.devices[device].on;
    };
    stage().for_each_zone(Emission::light, area, [&](Entity lamp) {
      const auto& [reach, doors] = lamp_shapes.reach_of(stage(), lamp);
      if (!reach.overlaps(area.grown(-0.02F)) || !add_if_on(lamp)) return;
      for (const Entity door : doors) {
        if (stage().box(door).overlaps(area.joined(stage().box(lamp)))) add_if_on(door);
      }
    });
  });
  return sum;
}

void add_lamplight(const DrawContext& ctx, Colour strength) {
  add_lamps(ctx, ctx.glows.on_walls, strength, false);
}

void add_lit_rain(const DrawContext& ctx) { add_lamps(ctx, ctx.glows.in_rain, palette::white, true); }

}  // namespace story
