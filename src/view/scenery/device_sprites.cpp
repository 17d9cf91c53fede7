#include "draw_context.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

Colour tint_at(const DrawContext& ctx, const Box& box) {
  return mix(palette::in_shadow, Colour::hex(0xfff0dc), ctx.light_on(box.grown({0.3F, 0})));
}

/// Draws "devices/NAME" and its glow.
void draw_device_art(const DrawContext& ctx, const std::string& name, const Box& box, bool mirrored = false) {
  const Vec2 at = ctx.pixel(box.feet());
  ctx.canvas.draw(ctx.art["devices/" + name], at, {tint_at(ctx, box), Blend::over, mirrored});
  if (const Sprite* glow = ctx.art.find("devices/" + name + ".glow"))
    ctx.canvas.draw(*glow, at, {palette::white, Blend::add, mirrored});
}

std::string art_name(const DrawContext& ctx, Entity thing) {
  const KindInfo& kind = ctx.stage().info(thing);
  return kind.device ? std::string(kind.look.art) : name_of(ctx.stage().kind(thing));
}

void draw_switched(const DrawContext& ctx, Entity thing, bool on, Vec2 offset = {}) {
  const Box& box = ctx.stage().box(thing);
  draw_device_art(ctx, art_name(ctx, thing) + (on ? "-on" : "-off"),
                  ctx.world().bodies.contains(thing) ? Box::standing(ctx.shot.place_of(thing), box.size())
                                                     : box.moved(offset),
                  ctx.stage().thing(thing).facing == Facing::left);
}

/// A lamp or a sensor hangs from the ceiling if there is one, or else from a bracket or a post. That must not
/// change as doors open.
void draw_mounting(const DrawContext& ctx, Entity thing, float art_height) {
  const Box top = Box::standing(ctx.stage().box(thing).feet(), {0.1F, 0.1F});
  const auto room_towards = [&](Side side, float most) { return least_travel(ctx.stage(), top, side, most); };
  const Vec2 hook = top.feet() + Vec2{0, art_height};
  Mesh mesh;
  if (const float headroom = room_towards(Side::up, 4); headroom < 4) {
    if (top.high.y + headroom > hook.y)
      mesh.line(ctx.pixel(hook), ctx.pixel({hook.x, top.high.y + headroom}), ctx.px(1.2F),
                palette::structure);
    return ctx.canvas.draw(mesh);
  }
  const Side side = room_towards(Side::right, 2) < room_towards(Side::left, 2) ? Side::right : Side::left;
  const float gap = room_towards(side, 2);
  const Vec2 way = direction_of(side);
  std::vector<Vec2> arm{hook - Vec2{0, 0.1F}, hook, hook + way * (gap < 2 ? gap + 0.05F : 0.7F)};
  if (gap >= 2) {
    const Vec2 bend = hook + way * 1.1F - Vec2{0, 0.45F};
    const float drop = least_travel(ctx.stage(), Box::standing(bend, {0.1F, 0.1F}), Side::down, bend.y);
    arm.insert(arm.end(), {hook + way * 0.98F - Vec2{0, 0.13F}, bend, bend - Vec2{0, drop}});
  }
  for (Vec2& point : arm) point = ctx.pixel(point);
  mesh.path(arm, ctx.px(3), palette::structure);
  ctx.canvas.draw(mesh);
}

void draw_lamp(const DrawContext& ctx, Entity lamp, bool on) {
  draw_mounting(ctx, lamp, 0.7F);
  draw_switched(ctx, lamp, on);
  if (!on) return;
  const Vec2 bulb = ctx.pixel(bulb_of(ctx.stage(), lamp));
  ctx.glow(bulb, Vec2{34, 26} * ctx.px(1), palette::lamplight.faded(0.55F));
  ctx.glow(bulb, Vec2{14, 8} * ctx.px(1), palette::white.faded(0.8F));
}

void draw_beam(const DrawContext& ctx, Entity sensor, bool tripped) {
  const Box beam = ctx.camera.to_screen(ctx.stage().zone(sensor));
  const Colour colour = tripped ? palette::danger : Colour::hex(0xff8ca8);
  const float x = beam.centre().x;
  const float spread = ctx.px(5);
  Mesh mesh;
  mesh.triangle({{x, beam.low.y}, colour.faded(0.5F)}, {{x - spread, beam.high.y}, colour.faded(0.1F)},
                {{x + spread, beam.high.y}, colour.faded(0.1F)});
  mesh.line({x, beam.low.y}, {x, beam.high.y}, ctx.px(1), colour.faded(tripped ? 1 : 0.65F));
  ctx.canvas.draw(mesh, Blend::add);
  ctx.glow({x, beam.high.y}, Vec2{12, 4} * ctx.px(1), colour);
  draw_mounting(ctx, sensor, 0.3F);
}

/// Lines of force run down a live field, which is the way that it pulls.
void draw_field(const DrawContext& ctx, Entity magnet) {
  if (ctx.power_of(magnet) == 0) return;
  const Box field = ctx.shown(ctx.stage().box(magnet));
  const Colour colour = Colour::hex(0x7fb4ff).faded(ctx.power_of(magnet));
  Mesh mesh;
  mesh.gradient(field, colour.faded(0.04F), colour.faded(0.26F));
  for (const float x : {field.low.x, field.high.x})
    mesh.line({x, field.low.y}, {x, field.high.y}, 1, colour.faded(0.1F), colour.faded(0.7F));
  const auto streaks = static_cast<int>(field.width() * field.height() / (ctx.px(26) * ctx.px(26)));
  for (int streak = 0; streak < streaks; ++streak) {
    const float fallen =
        std::fmod(scatter(streak, 1) + std::abs(ctx.shot.time()) * ctx.px(70) / field.height(), 1.0F);
    const Vec2 tip{mix(field.low.x + 4, field.high.x - 4, scatter(streak, 2)),
                   mix(field.low.y, field.high.y, fallen)};
    for (const float side : {-1.0F, 1.0F})
      mesh.line(tip, tip + Vec2{side * 3, -4} * ctx.px(1), 1, colour.faded(0.6F * fallen));
  }
  ctx.canvas.draw(mesh, Blend::add);
}

void draw_door(const DrawContext& ctx, Entity door, const Device& state) {
  const Thing& thing = ctx.stage().thing(door);
  const Box& box = ctx.stage().box(door);
  const std::string art = art_name(ctx, door) + (thing.handle ? "-handle" : "") + (state.on ? "-on" : "-off");
  draw_device_art(ctx, state.broken ? "door-broken" : art, box, thing.swing == Facing::left);
  if (!thing.swing || state.on) return;
  // Stripes on the floor show where it will swing.
  Mesh stripes;
  const Vec2 from = box.feet() + Vec2{direction_of(*thing.swing) * box.width() / 2, 0.04F};
  stripes.dashed_path(std::array{ctx.pixel(from),
                                 ctx.pixel(from + Vec2{direction_of(*thing.swing) * tuning::swing_reach, 0})},
                      ctx.px(2.4F), palette::caution.faded(0.85F), std::array{4.0F, 3.0F}, ctx.px(1));
  ctx.canvas.draw(stripes);
}

void draw_trapdoor(const DrawContext& ctx, Entity trapdoor, bool open) {
  const Box pixels = ctx.camera.to_screen(ctx.stage().box(trapdoor));
  const std::string art = "devices/" + art_name(ctx, trapdoor);
  const std::string name = art + (open ? "-on" : "-off");
  const Box frame = pixels.grown({pixels.width() * 0.06F, 0});
  ctx.canvas.stretch(ctx.art[name], frame);
  ctx.canvas.stretch(ctx.art[name + ".glow"], frame, {.blend = Blend::add});
  if (!open) return;
  const Sprite& leaf = ctx.art[art + "-leaf"];
  for (const float x : {pixels.low.x, pixels.high.x})
    ctx.canvas.draw(leaf, {x, pixels.centre().y + leaf.size.y});
}

/// Its doors stand open while the car is there and empty.
bool is_lift_open(const DrawContext& ctx, Entity landing) {
  const Entity car = ctx.stage().car_of(landing);
  const auto is_inside = [&](Entity self) {
    const Entity passage = ctx.world().bodies[self].passage;
    return ctx.stage().is(passage, Emission::ride) && ctx.stage().car_of(passage) == car;
  };
  return ctx.world().cars[car].landing == landing && std::ranges::none_of(ctx.stage().selves(), is_inside);
}

void draw_device(const DrawContext& ctx, Entity entity, const Device& state) {
  const KindInfo& kind = ctx.stage().info(entity);
  if (kind.look.art.empty() || !ctx.site().is_present(entity)) return;
  const bool is_shown_on = ctx.lit_site().world.devices[entity].on;
  const bool has_just_pulsed = ctx.shot.since(state.pulsed) < (ctx.lighting.is_busy ? 1 : 0.3F);
  const Vec2 centre = ctx.pixel(ctx.site().box(entity).centre());
  Vec2 rattle;
  switch (kind.rules.emits) {
    case Emission::light: return draw_lamp(ctx, entity, state.on);
    case Emission::passage:
      return kind.sized() ? draw_trapdoor(ctx, entity, is_shown_on) : draw_door(ctx, entity, state);
    case Emission::ride: return draw_switched(ctx, entity, is_lift_open(ctx, entity));
    case Emission::pull: draw_field(ctx, entity); break;
    case Emission::siren:
      if (is_shown_on)
        ctx.flash(centre, Vec2{2.6F, 2} * ctx.camera.metre,
                  palette::sight.faded(0.45F + 0.3F * std::sin(ctx.shot.time() * 9)));
      if (state.on) rattle.x = 0.035F * std::sin(ctx.shot.time() * 70);
      break;
    case Emission::shock:
      if (is_shown_on) ctx.flash(centre, Vec2{1.9F, 1.9F} * ctx.camera.metre, Colour::hex(0x9fd0ff));
      break;
    default: break;
  }
  if (kind.is(Trigger::beam)) draw_beam(ctx, entity, is_shown_on);
  if (const Gate* gate = ctx.world().gates.find(entity);
      gate != nullptr && ctx.world().tick - gate->arrived <= tuning::gate_window)
    return draw_device_art(ctx, art_name(ctx, entity) + "-half", ctx.stage().box(entity));
  draw_switched(ctx, entity, kind.has_state() ? state.on : has_just_pulsed, rattle);
}

/// A device that a live wire leads to crackles.
void draw_live_wires(const DrawContext& ctx) {
  for (const Entity socket : ctx.stage().all(Emission::shock)) {
    const Link& link = ctx.world().devices[socket].links.first;
    if (!link.live || link.to == Entity::none) continue;
    const float flicker = ctx.is_calm ? 0.6F : scatter(ctx.world().tick.count / 3, static_cast<int>(socket));
    const Vec2 at = ctx.pixel(ctx.stage().box(link.to).centre());
    ctx.glow(at, Vec2{26, 26} * ctx.px(1), Colour::hex(0x9fd0ff).faded(0.35F + 0.5F * flicker));
    ctx.canvas.spin(ctx.art["devices/socket-on.glow"], at, flicker * 6, 0.8F,
                    {palette::white.faded(flicker), Blend::add});
  }
}

void draw_furnishings(const DrawContext& ctx) {
  for (const Entity stairs : ctx.visible(Kind::stairs))
    draw_device_art(ctx, "stairs", ctx.stage().box(stairs));
  for (const Usable usable : {Usable::tap, Usable::read}) {
    for (const Entity thing : ctx.visible(usable)) draw_switched(ctx, thing, ctx.world().usages[thing].used);
  }
  for (const Entity box : ctx.visible(Usable::tap)) {
    const int circuit = ctx.stage().thing(box).circuit;
    ctx.canvas.stretch(
        ctx.art["icons/circuit-" + std::to_string(circuit)],
        ctx.camera.to_screen(Box::standing(ctx.stage().box(box).feet() + Vec2{0, 1.1F}, {0.6F, 0.6F})),
        {style_of_circuit(circuit).colour});
  }
}

void draw_goals(const DrawContext& ctx) {
  const bool ready = std::ranges::any_of(
      ctx.stage().selves(), [&](Entity self) { return next_goal(ctx.site(), self) >= Goal::reach_exit; });
  for (const Entity exit : ctx.visible(Kind::exit)) draw_switched(ctx, exit, ready);
  const float throb = 0.3F + 0.1F * std::sin(ctx.shot.time() * 3);
  for (const Entity terminal : ctx.visible(Usable::hack)) {
    const bool hacked = ctx.world().terminals[terminal].hacked;
    const Vec2 screen = ctx.pixel(ctx.stage().box(terminal).feet() + Vec2{0, 1.2F});
    ctx.glow(screen, Vec2{42, 42} * ctx.px(1),
             hacked ? palette::selected.faded(0.25F) : palette::caution.faded(throb));
    draw_switched(ctx, terminal, hacked);
  }
  for (const Entity prize : ctx.visible(Usable::take_prize)) {
    const Box& box = ctx.stage().box(prize);
    const bool is_there = ctx.world().prizes[prize].pack == Entity::none;
    if (is_there)
      ctx.glow(ctx.pixel(box.feet() + Vec2{0, 1.25F}), Vec2{40, 40} * ctx.px(1),
               palette::lamplight.faded(throb));
    draw_device_art(ctx, "plinth", box);
    if (!is_there) continue;
    const Sprite* own = ctx.art.find("prizes/" + ctx.stage().thing(prize).style);
    ctx.canvas.draw(own != nullptr ? *own : ctx.art["prizes/diamond"],
                    ctx.pixel(box.feet() + Vec2{0, 0.97F}));
  }
}

}  // namespace

void draw_device_sprites(const DrawContext& ctx) {
  draw_furnishings(ctx);
  draw_goals(ctx);
  for (const Entity hook : ctx.visible(Kind::hook)) {
    const Box& box = ctx.stage().box(hook);
    draw_device_art(ctx, "hook", box, ctx.is_in_wall(box.feet() + Vec2{0.3F, -0.1F}));
  }
  const Box view = ctx.camera.view().grown(2);
  // A few sprites are too small to count as a flash, so they show the flicker that the light does not.
  for (const auto& [entity, device] : (ctx.lighting.is_crowded ? *ctx.lighting.now : ctx.world()).devices) {
    if (ctx.stage().zone(entity).joined(ctx.site().box(entity)).overlaps(view))
      draw_device(ctx, entity, device);
  }
  draw_live_wires(ctx);
  for (const Entity crate : ctx.stage().all(Physics::block)) {
    const Box box = Box::standing(ctx.shot.place_of(crate), ctx.stage().size(crate));
    if (box.overlaps(view)) draw_device_art(ctx, "crate", box);
  }
}

}  // namespace story
