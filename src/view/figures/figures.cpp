#include "figures/figures.hpp"

#include <utility>

#include <fmt/format.h>

#include "story/sim/sight.hpp"

namespace story {
namespace {

constexpr float oversampling = 2;  // Parts blur less as they turn if they are drawn large.
constexpr Vec2 figure_middle{0, -27};

void copy_pixels(SDL_Surface& from, SDL_Surface& to, Vec2 corner) {
  SDL_Rect place{static_cast<int>(corner.x), static_cast<int>(corner.y), 0, 0};
  SDL_SetSurfaceBlendMode(&from, SDL_BLENDMODE_NONE);
  SDL_BlitSurface(&from, nullptr, &to, &place);
}

}  // namespace

const Figures::Sheet& Figures::sheet_for(const DrawContext& ctx, const Figure& figure) {
  Sheet& sheet = sheets_[{figure.kind, figure.coat}];
  if (sheet.image.texture) return sheet;

  constexpr float gap = 2;
  std::map<std::string, Raster> rasters;
  Vec2 row{gap, 0};
  for (const Rig::Part& part : rig_.parts(figure.kind)) {
    if (rasters.contains(part.art)) continue;
    const Raster& raster = rasters[part.art] =
        rasterise(rig_.in_coat(ctx.art.folder().svg(part.art), figure.coat), ctx.px(oversampling));
    const Vec2 size = size_of(*raster.surface);
    sheet.cells[part.art] = {Box::at({row.x, gap}, size), raster.anchor};
    row = {row.x + size.x + gap, std::max(row.y, size.y + 2 * gap)};
  }

  const auto draft = make_surface({row.x, 2 * row.y}, SDL_PIXELFORMAT_RGBA32);
  for (const auto& [name, raster] : rasters)
    copy_pixels(*raster.surface, *draft, sheet.cells[name].pixels.low);
  const std::span pixels{static_cast<SDL_Color*>(draft->pixels),
                         static_cast<std::size_t>(draft->w) * draft->h};
  const std::size_t half = pixels.size() / 2;
  for (std::size_t index = 0; index < half; ++index) pixels[half + index] = {255, 255, 255, pixels[index].a};
  sheet.image = ctx.canvas.image_of(*draft);
  return sheet;
}

void Figures::add_swing(Pose& pose, Memory& memory, const Body& body, float elapsed) const {
  constexpr float stiffness = 150;
  constexpr float damping = 8;
  constexpr float longest_step = 1.0F / 30;  // Beyond this, the spring would blow up.
  const Vec2 jolt = body.velocity - std::exchange(memory.velocity, body.velocity);
  const float step = std::min(elapsed, longest_step);
  memory.swing_speed += (jolt.x * direction_of(memory.posture.facing) * 3 - jolt.y) * 24;
  memory.swing_speed -= (stiffness * memory.swing + damping * memory.swing_speed) * step;
  memory.swing = std::clamp(memory.swing + memory.swing_speed * step, -38.0F, 50.0F);
  for (std::size_t bone = 0; bone < bone_count; ++bone)
    pose.angles[bone] += memory.swing * rig_.looseness(bone);
}

Figures::Figure Figures::eased(const Shot& shot, Entity entity) {
  Figure figure = figure_of(shot, entity);
  if (!shot.elapsed) return figure;
  const Posture goal = figure.posture;
  const Tick tick = shot.site.world.tick;
  const auto [memory, is_new] = shown_.try_emplace(entity, Memory{goal, tick});
  Posture& shown = memory->second.posture;
  const Tick passed = tick - std::exchange(memory->second.tick, tick);
  if (std::abs(passed.count) > ticks_per_second / 2) shown = goal;

  // Rounding a corner or climbing on a pack takes the body one tick. The figure catches up over several.
  const Body& body = shot.site.world.bodies[entity];
  const bool leapt = body.velocity == Vec2{} && length(body.at - body.was) > 0.4F;
  if (leapt && passed > Tick{}) shown.offset += body.was - body.at;

  const float part = easing(26, *shot.elapsed);
  if (shown.facing != goal.facing || std::abs(shown.tilt - goal.tilt) > 180) shown.tilt = goal.tilt;
  shown = {mix(shown.pose, goal.pose, part), goal.facing, mix(shown.tilt, goal.tilt, part),
           mix(shown.offset, goal.offset, easing(18, *shot.elapsed)), goal.stretch};
  figure.posture = shown;
  add_swing(figure.posture.pose, memory->second, body, *shot.elapsed);
  if (leapt) figure.posture.offset += body.at - figure.feet;
  return figure;
}

void Figures::add_parts(Mesh& mesh, const DrawContext& ctx, const Figure& figure, Vec2 feet, Colour tint,
                        bool as_mask) {
  const Sheet& sheet = sheet_for(ctx, figure);
  const Posture& posture = figure.posture;
  const auto joints = rig_.joints(posture.pose);
  for (const Rig::Part& part : rig_.parts(figure.kind)) {
    if ((part.needs_pack && !figure.has_pack) || (part.needs_gun && !posture.pose.armed)) continue;
    const Sheet::Cell& cell = sheet.cells.at(part.art);
    const Colour colour = part.far && !as_mask ? tint * Colour::hex(0xa6a9b6) : tint;
    const auto corner = [&](float x, float y) {
      const Vec2 from_pivot = (Vec2{x, y} - cell.pixels.low - cell.pivot) / ctx.px(oversampling);
      Vec2 posed = joints[part.bone] + rotated(from_pivot, radians(posture.pose.angles[part.bone]));
      posed = {posed.x * posture.stretch.x, posed.y * posture.stretch.y};
      const Vec2 tilted = figure_middle + rotated(posed - figure_middle, radians(posture.tilt));
      return Vertex{feet + Vec2{tilted.x * direction_of(posture.facing), tilted.y} * ctx.px(1),
                    colour,
                    {x / sheet.image.size.x, y / sheet.image.size.y + (as_mask ? 0.5F : 0)}};
    };
    const auto& [low, high] = cell.pixels;
    mesh.quad(corner(low.x, low.y), corner(high.x, low.y), corner(high.x, high.y), corner(low.x, high.y));
  }
}

void Figures::draw_solid(const DrawContext& ctx, const Figure& figure, bool lit) {
  const Vec2 feet = ctx.pixel(figure.feet + figure.posture.offset);
  const Vec2 to_light = Vec2{0.7F * direction_of(figure.posture.facing), -0.8F} * ctx.px(1);
  const bool is_self = figure.kind == "self";
  Colour tint = lit ? palette::white : mix(palette::in_shadow, palette::white, is_self ? 0.45F : 0.15F);
  if (ctx.shot.wiring) tint = is_self ? Colour::hex(0xb8c4d8) : Colour::hex(0xc0c8f0);

  Mesh mesh;
  add_parts(mesh, ctx, figure, feet - to_light * 0.8F, Colour::hex(0x0c1020), true);
  add_parts(mesh, ctx, figure, feet + to_light,
            lit && !ctx.shot.wiring ? Colour::hex(0xffe6b4) : Colour::hex(0xa8d4ff), true);
  add_parts(mesh, ctx, figure, feet, tint, false);
  ctx.canvas.draw(mesh, Blend::over, &sheet_for(ctx, figure).image);
}

void Figures::add_outline(const DrawContext& ctx, const Figure& figure, Colour colour) {
  const auto add_mask = [&](Mesh& mesh, Vec2 feet, Colour tint) {
    add_parts(mesh, ctx, figure, feet, tint, true);
  };
  outlines_.add(ctx, add_mask, sheet_for(ctx, figure).image, ctx.pixel(figure.feet + figure.posture.offset),
                colour);
}

Figures::Figure Figures::figure_of(const Shot& shot, Entity person) const {
  const Stage& stage = shot.site.stage;
  if (stage.is_guard(person))
    return {name_of(stage.thing(person).rank), 0, false, posture_of_guard(rig_, shot, person),
            shot.place_of(person)};
  return {"self", stage.index_of_self(person), shot.site.world.selves[person].has_pack(),
          posture_of_self(rig_, shot, person), shot.place_of(person)};
}

void Figures::draw_self(const DrawContext& ctx, std::size_t index) {
  const Entity entity = ctx.stage().selves()[index];
  const Self& self = ctx.world().selves[entity];
  if (self.stance == Stance::waiting && !ctx.shot.shows_outlines) return;
  const Figure figure = eased(ctx.shot, entity);
  if (!ctx.site().is_present(entity))
    return add_outline(ctx, figure,
                       palette::selves[index].faded(self.stance == Stance::inside ? 0.55F : 0.85F));
  draw_solid(ctx, figure, ctx.light_on(silhouette_of(ctx.site(), entity)) > 0.5F);

  for (const Stray& stray : ctx.shot.strays) {
    if (stray.self != index) continue;
    Mesh tether;
    const std::array ends{ctx.pixel(figure.feet + Vec2{0, 0.9F}), ctx.pixel(stray.expected + Vec2{0, 0.9F})};
    tether.dashed_path(ends, ctx.px(1.4F), palette::caution, std::array{4.0F, 4.0F}, ctx.px(1));
    ctx.canvas.draw(tether);
    add_outline(ctx, {"self", index, self.has_pack(), {rig_.pose("stand"), self.facing}, stray.expected},
                palette::caution.faded(0.8F));
  }
}

void Figures::draw_loose_packs(const DrawContext& ctx) const {
  const auto selves = ctx.stage().selves();
  for (const Entity pack : ctx.stage().all(Physics::pack)) {
    if (!ctx.site().is_present(pack)) continue;
    const auto owner =
        std::ranges::find_if(selves, [&](Entity self) { return ctx.stage().first_pack_of(self) == pack; });
    const std::size_t coat =
        owner == selves.end() ? most_selves - 1 : static_cast<std::size_t>(owner - selves.begin());
    const Sprite& sprite = ctx.art.made(fmt::format("pack {}", coat), [&] {
      return rig_.in_coat(ctx.art.folder().svg("devices/pack"), coat);
    });
    ctx.canvas.draw(sprite, ctx.pixel(ctx.shot.place_of(pack)));
  }
}

void Figures::draw_ghosts(const DrawContext& ctx, const Forecast& forecast) {
  Mesh trails;
  std::map<Entity, Vec2> last_places;
  for (const Forecast::Ghost& ghost : forecast.ghosts) {
    const Figure figure = figure_of({{ctx.stage(), forecast.world_of(ghost)}, ctx.camera}, ghost.person);
    const Vec2 feet = figure.feet;
    Vec2& last = last_places.try_emplace(ghost.person, ctx.shot.place_of(ghost.person)).first->second;
    // A straight line to another storey would run through the floor, and not by the stairs.
    if (std::abs(feet.y - last.y) < 1 || std::abs(feet.x - last.x) < 1)
      trails.dashed_path(std::array{ctx.pixel(last + Vec2{0, 0.1F}), ctx.pixel(feet + Vec2{0, 0.1F})},
                         ctx.px(1.6F), palette::ghost.faded(0.7F), std::array{1.8F, 4.0F}, ctx.px(1));
    last = feet;
    if (!ctx.camera.view().grown(2).contains(feet)) continue;
    const Colour colour = ctx.stage().is_self(ghost.person) ? palette::selves[figure.coat] : palette::ghost;
    add_outline(ctx, figure, colour.faded(0.85F - 0.1F * static_cast<float>(ghost.seconds)));
  }
  outlines_.draw(ctx);
  ctx.canvas.draw(trails);
}

void Figures::draw_best_run(const DrawContext& ctx, const Site& best) {
  const Shot then{best, ctx.camera, best.world.tick == ctx.world().tick ? ctx.shot.blend : 1};
  for (const auto& [entity, self] : best.world.selves) {
    if (self.stance != Stance::waiting)
      add_outline(ctx, figure_of(then, entity), palette::ghost.faded(0.75F));
  }
}

void Figures::draw(const DrawContext& ctx) {
  if (ctx.shot.best_run) draw_best_run(ctx, *ctx.shot.best_run);
  draw_loose_packs(ctx);
  const Box view = ctx.camera.view().grown(2);
  for (const Entity guard : ctx.stage().guards()) {
    const Box box = ctx.site().box(guard);
    if (!box.overlaps(view) || !ctx.site().is_present(guard)) continue;
    draw_solid(ctx, eased(ctx.shot, guard), ctx.light_on(box) > 0.5F);
  }
  for (std::size_t index = 0; index < ctx.stage().selves().size(); ++index) draw_self(ctx, index);
  outlines_.draw(ctx);
}

}  // namespace story
