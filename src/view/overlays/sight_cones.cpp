// Marks wherever a guard or a camera would see a self, and who sees one now.

#include "draw_context.hpp"
#include "overlays/sight_field.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr Colour camera_sight = Colour::hex(0x58b8ff);

/// Calls `visit(near, far)` for each span and the one that it runs on to in the next column. Where they do
/// not pair off, all that either column has is taken to hold between them.
template <class Visit>
void for_each_strip(const Spans& near, const Spans& far, Visit visit) {
  const auto meet = [](Span a, Span b) { return a.low <= b.high && b.low <= a.high; };
  if (std::ranges::equal(near, far, meet)) {
    for (std::size_t index = 0; index < near.size(); ++index) visit(near[index], far[index]);
    return;
  }
  Spans either = near;
  either.insert(either.end(), far.begin(), far.end());
  for (const Span span : merged(std::move(either))) visit(span, span);
}

/// Each is a draw of its own, so that one that moves does not keep the rest out of the still layer.
void draw_cone(const DrawContext& ctx, const Site& lit, const Eye& eye, Colour colour) {
  Mesh mesh;
  std::vector<SightColumn> columns = sight_field(lit, eye);
  while (columns.size() > 1 && columns[columns.size() - 2].possible.empty() &&
         columns.back().possible.empty())
    columns.pop_back();
  for (std::size_t index = 1; index < columns.size(); ++index) {
    const SightColumn& near = columns[index - 1];
    const SightColumn& far = columns[index];
    const auto tint = [&](float x, float strength) {
      return colour.faded(strength * (1 + 1.3F * std::exp(-std::abs(x - eye.at.x) / 2.6F)));
    };
    const auto fill = [&](Span from, Span to, float strength) {
      mesh.quad({ctx.pixel({near.x, from.low}), tint(near.x, strength)},
                {ctx.pixel({near.x, from.high}), tint(near.x, strength)},
                {ctx.pixel({far.x, to.high}), tint(far.x, strength)},
                {ctx.pixel({far.x, to.low}), tint(far.x, strength)});
    };
    const auto outline = [&](Span from, Span to, float strength) {
      for (const auto edge : {&Span::low, &Span::high})
        mesh.line(ctx.pixel({near.x, from.*edge}), ctx.pixel({far.x, to.*edge}), 1, tint(near.x, strength),
                  tint(far.x, strength));
    };
    for_each_strip(near.possible, far.possible, [&](Span from, Span to) {
      fill(from, to, 0.15F);
      outline(from, to, 0.42F);
    });
    for_each_strip(near.certain, far.certain, [&](Span from, Span to) { fill(from, to, 0.1F); });
    // Dashes lead across the dark from the eye to a patch beyond it.
    if (near.possible.empty() && far.possible.empty() && index % 2 == 0)
      for_each_strip(near.in_view, far.in_view, [&](Span from, Span to) { outline(from, to, 0.3F); });
  }
  ctx.canvas.draw(mesh);
}

void add_sightlines(Mesh& mesh, const DrawContext& ctx, const Eye& eye, Colour colour) {
  for (const Entity self : ctx.stage().selves()) {
    if (const std::optional<Vec2> point = glimpse(ctx.lit_site(), eye, self))
      mesh.line(ctx.pixel(eye.at), ctx.pixel(*point), ctx.px(1.8F),
                mix(colour, palette::white.faded(colour.a), 0.35F));
  }
}

}  // namespace

void draw_sight(const DrawContext& ctx, float strength) {
  if (!ctx.shot.shows_sight) return;
  Mesh mesh;
  const Box view = ctx.camera.view().grown({tuning::sight_in_light + 1, 4});
  ctx.for_each_lighting([&](const Site& lit, float share) {
    for (const auto& [entity, guard] : lit.world.guards) {
      if (!is_watching(lit, entity) || !lit.box(entity).overlaps(view)) continue;
      Eye eye = eye_of(lit, entity);
      eye.at += ctx.shot.place_of(entity) - lit.world.bodies[entity].at;
      const Colour colour = palette::sight.faded(share * strength * (guard.sighted > Tick{} ? 1.5F : 1));
      draw_cone(ctx, lit, eye, colour);
      add_sightlines(mesh, ctx, eye, palette::sight.faded(share));
      eye.facing = opposite(eye.facing);
      if (std::ranges::count(ctx.lighting.spinning_guards, entity) > 0) draw_cone(ctx, lit, eye, colour);
    }
    for (const Entity camera : ctx.visible(Trigger::sight, tuning::sight_in_light + 1)) {
      draw_cone(ctx, lit, eye_of(lit, camera),
                camera_sight.faded(share * strength * (lit.world.devices[camera].on ? 1.5F : 1)));
      add_sightlines(mesh, ctx, eye_of(lit, camera), camera_sight.faded(share));
    }
  });
  ctx.canvas.draw(mesh);
}

}  // namespace story
