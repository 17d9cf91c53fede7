#include "scenery/rooms.hpp"

#include <bit>
#include <utility>

#include "story/base/hash.hpp"

namespace story {
namespace {

constexpr float panel_side = 12;
constexpr std::uint64_t draws_remembered = 40;
constexpr float widest_gap = 0.5F;  // Between two rooms of one building.

/// The room, and the gap up to the next room above or to the right, unless a wall fills it. The sky would
/// show there, through a hatch or a doorway.
Box back_wall_of(const Stage& stage, Entity room) {
  const Box& box = stage.box(room);
  Box back = box;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    Box gap = box;
    gap.low.*axis = box.high.*axis;
    gap.high.*axis += widest_gap;
    stage.for_each_zone(Kind::room, gap.grown(-2 * hair), [&](Entity next) {
      Box between = gap.clipped(stage.box(next));
      between.high.*axis = std::exchange(between.low.*axis, gap.low.*axis);
      const auto fills_it = [&](Entity wall) {
        const Box filled = stage.box(wall).grown(2 * hair);
        return filled.contains(between.low) && filled.contains(between.high);
      };
      if (between.high.*axis > box.high.*axis + hair && !stage.any_zone(Physics::wall, between, fills_it))
        back.high.*axis = std::max(back.high.*axis, between.high.*axis);
    });
  }
  return back;
}

/// Differs whenever anything that does not move might make the area look different.
std::uint64_t look_of(const Stage& stage, Entity room, const Box& area) {
  std::uint64_t sum = 0;  // A sum, because an edit may change the order in which things are found.
  const auto add = [&](const Box& box, std::string_view what) {
    Hash hash;
    for (const float edge : {box.low.x, box.low.y, box.high.x, box.high.y})
      hash.add(std::bit_cast<std::uint32_t>(edge));
    hash.add(what);
    sum += hash.value();
  };
  add(area, "area");
  add(back_wall_of(stage, room), stage.thing(room).style);
  stage.for_each_zone(Kind::room, area.grown(decor_reach),
                      [&](Entity near) { add(stage.box(near), "room"); });
  stage.for_each_zone(Emission::light, area, [&](Entity lamp) {
    add(stage.zone(lamp), "lamp");
    stage.for_each_solid(area.joined(stage.box(lamp)), [&](const Solid& solid) {
      add(solid.box, solid.material == Material::glass ? "glass" : "solid");
    });
  });
  std::vector<Entity> furniture;
  stage.for_each_zone(Kind::decor, area.grown(decor_reach),
                      [&](Entity decor) { furniture.push_back(decor); });
  std::ranges::sort(furniture);
  for (const Entity decor : furniture) {
    sum *= 31;
    add(stage.box(decor), stage.thing(decor).art + name_of(stage.thing(decor).facing));
  }
  return sum;
}

void paint_back_wall(const DrawContext& ctx, Entity room) {
  const Box walls = ctx.camera.to_screen(back_wall_of(ctx.stage(), room));
  const std::string wanted = "rooms/" + ctx.stage().thing(room).style;
  const std::string style = ctx.art.folder().has(wanted + "-dado") ? wanted : "rooms/office";
  const auto cover = [&](const Sprite& sprite, const Box& box, bool mirrored = false) {
    if (mirrored) return ctx.canvas.stretch(sprite, box, {.mirrored = true});
    ctx.canvas.tile(sprite, box.clipped(ctx.screen()), box.low);
  };

  const Sprite& dado = ctx.art[style + "-dado"];
  const Sprite& ceiling = ctx.art["rooms/shade-ceiling"];
  const Sprite& side = ctx.art["rooms/shade-side"];
  cover(ctx.art[style], walls);
  cover(dado, {{walls.low.x, walls.high.y - dado.size.y}, walls.high});
  cover(ceiling, {walls.low, {walls.high.x, walls.low.y + ceiling.size.y}});
  cover(side, {walls.low, {walls.low.x + side.size.x, walls.high.y}});
  cover(side,
        {{walls.high.x - side.size.x, std::max(walls.low.y, 0.0F)},
         {walls.high.x, std::min(walls.high.y, ctx.camera.screen.y)}},
        true);
}

void draw_furniture(const DrawContext& ctx, bool glows_only) {
  for (const Entity decor : ctx.visible(Kind::decor, decor_reach)) {
    const Thing& thing = ctx.stage().thing(decor);
    const Sprite* sprite = ctx.art.find(art_of(thing));
    if (sprite == nullptr || !is_furniture(ctx, decor)) continue;
    const Vec2 at = ctx.pixel(to_vec(thing.at));
    const bool mirrored = thing.facing == Facing::left;
    // Among the glows, each thing is drawn in black first so that it hides those behind it.
    if (sprite->placed_at(at, mirrored).overlaps(ctx.screen()))
      ctx.canvas.draw(*sprite, at, {glows_only ? palette::black : palette::white, Blend::over, mirrored});
    const Sprite* glow = glows_only ? ctx.art.find(art_of(thing) + ".glow") : nullptr;
    if (glow == nullptr) continue;
    ctx.canvas.draw(*glow, at, {palette::white, Blend::add, mirrored});
    ctx.glow(at - Vec2{0, glow->size.y / 2}, glow->size * 0.8F + Vec2{1, 1} * ctx.px(30),
             glow->average.faded(0.2F));
  }
}

bool has_glows(const DrawContext& ctx) {
  return std::ranges::any_of(ctx.visible(Kind::decor, decor_reach), [&](Entity decor) {
    const Box reach = ctx.stage().box(decor).grown({decor_reach, 0}).swept({0, decor_reach});
    return reach.overlaps(ctx.camera.view()) && is_furniture(ctx, decor) &&
           ctx.art.folder().has(art_of(ctx.stage().thing(decor)) + ".glow");
  });
}

}  // namespace

void Rooms::update(Panel& panel, const DrawContext& whole, Entity room, const Box& area) {
  const std::uint64_t lighting = whole.lighting_of(area);
  if (std::exchange(panel.lighting, lighting) == lighting) return;
  const Canvas& canvas = whole.canvas;
  const Box pixels = whole.camera.to_screen(area);
  DrawContext ctx = whole;
  ctx.camera.screen = pixels.size();
  ctx.camera.centre = whole.camera.to_world(pixels.centre());

  if (!panel.lit.texture) {
    panel.lit = canvas.make_target(pixels.size());
    panel.paint = canvas.make_target(pixels.size());
    canvas.draw_on(panel.paint, [&] {
      paint_back_wall(ctx, room);
      draw_furniture(ctx, false);
    });
    if (has_glows(ctx)) {
      panel.glows = canvas.make_target(pixels.size());
      canvas.draw_on(panel.glows, [&] { draw_furniture(ctx, true); });
    }
  }
  // The paint is multiplied into the light, and not the light into the paint, so it needs no second target.
  canvas.draw_over(panel.lit, [&] {
    canvas.fill(ctx.screen(), palette::ambient, Blend::opaque);
    add_lamplight(ctx, palette::white);
    canvas.stretch(panel.paint, ctx.screen(), {.blend = Blend::multiply});
    add_lamplight(ctx, palette::white.faded(0.2F));
    if (panel.glows.texture) canvas.stretch(panel.glows, ctx.screen(), {.blend = Blend::add});
  });
}

template <class Visit>
void Rooms::for_each_panel(const DrawContext& ctx, Looks& looks, Visit visit) {
  const auto panel_at = [](float metres) { return static_cast<int>(metres / panel_side); };
  for (const Entity room : ctx.visible(Kind::room, widest_gap)) {
    const Box box = back_wall_of(ctx.stage(), room);
    const Box seen = box.clipped(ctx.camera.view()).moved(-box.low);
    const auto corner = [&](int across, int up) {
      return box.low + Vec2{static_cast<float>(across), static_cast<float>(up)} * panel_side;
    };
    for (int row = panel_at(seen.low.y); row <= panel_at(seen.high.y); ++row) {
      for (int column = panel_at(seen.low.x); column <= panel_at(seen.high.x); ++column) {
        const Box area = box.clipped({corner(column, row), corner(column + 1, row + 1)});
        const Box pixels = ctx.camera.to_screen(area);
        if (area.width() <= 0 || area.height() <= 0 || pixels.width() < 1 || pixels.height() < 1) continue;
        const auto [look, is_new] = looks.try_emplace({room, column, row});
        if (is_new) look->second = look_of(ctx.stage(), room, area);
        Panel& panel = panels_[look->second];
        panel.last_used = draws_;
        update(panel, ctx, room, area);
        visit(panel, pixels);
      }
    }
  }
}

void Rooms::prepare(const DrawContext& ctx, Looks& looks) {
  for_each_panel(ctx, looks, [](const Panel& /*panel*/, const Box& /*pixels*/) {});
  if (++draws_ % draws_remembered == 0) forget_old_panels(ctx.camera.scale);
}

void Rooms::draw(const DrawContext& ctx, Looks& looks) {
  for_each_panel(ctx, looks, [&](const Panel& panel, const Box& pixels) {
    ctx.canvas.stretch(panel.lit, pixels, {.blend = Blend::opaque, .is_rough = true});
  });
}

void Rooms::forget_old_panels(float scale) {
  std::vector<decltype(panels_)::iterator> newest_first;
  for (auto panel = panels_.begin(); panel != panels_.end(); ++panel) newest_first.push_back(panel);
  std::ranges::sort(newest_first, std::greater{}, [](auto panel) { return panel->second.last_used; });
  float spare_pixels = design_screen.x * design_screen.y * scale * scale;
  for (const auto entry : newest_first) {
    const Panel& panel = entry->second;
    spare_pixels -= panel.lit.size.x * panel.lit.size.y;
    if (spare_pixels < 0 && draws_ - panel.last_used > draws_remembered) panels_.erase(entry);
  }
}

}  // namespace story
