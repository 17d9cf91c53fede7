#include "easel.hpp"
#include "sprite_batch.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

struct BatchingEasel : Easel {
  SpriteBatch& batch;

  void add(const Image& image, Vec2 at, const Brush& brush) const {
    batch.add(image, image.placed_at(at, brush.mirrored), brush);
  }
  void add_glow(Vec2 centre, Vec2 radii, Colour colour) const {
    batch.add(art.spot(), Box::around(centre, radii), {colour, Blend::add});
  }
};

Colour tint_at(const Easel& easel, const Box& box) {
  return is_lit(easel.site(), box.grown({0.3F, 0})) ? Colour::hex(0xfff0dc) : palette::in_shadow;
}

/// Draws "devices/NAME" and its glow.
void draw_device_art(const BatchingEasel& easel, const std::string& name, const Box& box,
                     bool mirrored = false) {
  const Vec2 at = easel.pixel(box.feet());
  easel.add(easel.art["devices/" + name], at, {tint_at(easel, box), Blend::over, mirrored});
  if (const Sprite* glow = easel.art.find("devices/" + name + ".glow"))
    easel.add(*glow, at, {palette::white, Blend::add, mirrored});
}

void draw_switched(const BatchingEasel& easel, Entity thing, bool on) {
  draw_device_art(easel, name_of(easel.stage().kind(thing)) + (on ? "-on" : "-off"),
                  easel.stage().box(thing));
}

/// A lamp or a sensor hangs from the ceiling if there is one, or else from a bracket or a post.
void draw_mounting(const Easel& easel, Entity thing, float art_height) {
  const Box top = Box::standing(easel.stage().box(thing).feet(), {0.1F, 0.1F});
  const auto room_towards = [&](Side side, float most) { return free_travel(easel.site(), top, side, most); };
  const Vec2 hook = top.feet() + Vec2{0, art_height};
  Mesh mesh;
  if (const float headroom = room_towards(Side::up, 4); headroom < 4) {
    if (top.high.y + headroom > hook.y)
      mesh.line(easel.pixel(hook), easel.pixel({hook.x, top.high.y + headroom}), easel.px(1.2F),
                palette::structure);
    return easel.canvas.draw(mesh);
  }
  const Side side = room_towards(Side::right, 2) < room_towards(Side::left, 2) ? Side::right : Side::left;
  const float gap = room_towards(side, 2);
  const Vec2 way = direction_of(side);
  std::vector<Vec2> arm{hook - Vec2{0, 0.1F}, hook, hook + way * (gap < 2 ? gap + 0.05F : 0.7F)};
  if (gap >= 2) {
    const Vec2 bend = hook + way * 1.1F - Vec2{0, 0.45F};
    const float drop = free_travel(easel.site(), Box::standing(bend, {0.1F, 0.1F}), Side::down, bend.y);
    arm.insert(arm.end(), {hook + way * 0.98F - Vec2{0, 0.13F}, bend, bend - Vec2{0, drop}});
  }
  for (Vec2& point : arm) point = easel.pixel(point);
  mesh.path(arm, easel.px(3), palette::structure);
  easel.canvas.draw(mesh);
}

void draw_lamp(const BatchingEasel& easel, Entity lamp, bool on) {
  draw_mounting(easel, lamp, 0.7F);
  draw_switched(easel, lamp, on);
  if (!on) return;
  const Vec2 bulb = easel.pixel(bulb_of(easel.stage(), lamp));
  easel.add_glow(bulb, Vec2{34, 26} * easel.px(1), palette::lamplight.faded(0.55F));
  easel.add_glow(bulb, Vec2{14, 8} * easel.px(1), palette::white.faded(0.8F));
}

void draw_beam(const Easel& easel, Entity sensor, bool tripped) {
  const Box beam = easel.camera.to_screen(easel.stage().zone(sensor));
  const Colour colour = tripped ? palette::danger : Colour::hex(0xff8ca8);
  const float x = beam.centre().x;
  const float spread = easel.px(5);
  Mesh mesh;
  mesh.triangle({{x, beam.low.y}, colour.faded(0.5F)}, {{x - spread, beam.high.y}, colour.faded(0.1F)},
                {{x + spread, beam.high.y}, colour.faded(0.1F)});
  mesh.line({x, beam.low.y}, {x, beam.high.y}, easel.px(1), colour.faded(tripped ? 1 : 0.65F));
  easel.canvas.draw(mesh, Blend::add);
  easel.glow({x, beam.high.y}, Vec2{12, 4} * easel.px(1), colour);
  draw_mounting(easel, sensor, 0.3F);
}

/// Lines of force run down a live field, which is the way that it pulls.
void draw_field(const Easel& easel, Entity magnet) {
  const Box field = easel.shown(easel.stage().box(magnet));
  const Colour colour = Colour::hex(0x7fb4ff);
  Mesh mesh;
  mesh.gradient(field, colour.faded(0.04F), colour.faded(0.26F));
  for (const float x : {field.low.x, field.high.x})
    mesh.line({x, field.low.y}, {x, field.high.y}, 1, colour.faded(0.1F), colour.faded(0.7F));
  const auto streaks = static_cast<int>(field.width() * field.height() / (easel.px(26) * easel.px(26)));
  for (int streak = 0; streak < streaks; ++streak) {
    const float fallen =
        std::fmod(scatter(streak, 1) + std::abs(easel.shot.time()) * easel.px(70) / field.height(), 1.0F);
    const Vec2 tip{mix(field.low.x + 4, field.high.x - 4, scatter(streak, 2)),
                   mix(field.low.y, field.high.y, fallen)};
    for (const float side : {-1.0F, 1.0F})
      mesh.line(tip, tip + Vec2{side * 3, -4} * easel.px(1), 1, colour.faded(0.6F * fallen));
  }
  easel.canvas.draw(mesh, Blend::add);
}

void draw_door(const BatchingEasel& easel, Entity door, const Device& state) {
  const Thing& thing = easel.stage().thing(door);
  const Box& box = easel.stage().box(door);
  const std::string art = std::string(thing.handle ? "door-handle" : "door") + (state.on ? "-on" : "-off");
  draw_device_art(easel, state.broken ? "door-broken" : art, box, thing.swing == Facing::left);
  if (!thing.swing || state.on) return;
  // Stripes on the floor show where it will swing.
  Mesh stripes;
  const Vec2 from = box.feet() + Vec2{direction_of(*thing.swing) * box.width() / 2, 0.04F};
  stripes.dashed_path(
      std::array{easel.pixel(from),
                 easel.pixel(from + Vec2{direction_of(*thing.swing) * tuning::swing_reach, 0})},
      easel.px(2.4F), palette::caution.faded(0.85F), std::array{4.0F, 3.0F}, easel.px(1));
  easel.canvas.draw(stripes);
}

void draw_trapdoor(const Easel& easel, Entity trapdoor, bool open) {
  const Box pixels = easel.camera.to_screen(easel.stage().box(trapdoor));
  const std::string name = open ? "devices/trapdoor-on" : "devices/trapdoor-off";
  const Box frame = pixels.grown({pixels.width() * 0.06F, 0});
  easel.canvas.stretch(easel.art[name], frame);
  easel.canvas.stretch(easel.art[name + ".glow"], frame, {.blend = Blend::add});
  if (!open) return;
  const Sprite& leaf = easel.art["devices/trapdoor-leaf"];
  for (const float x : {pixels.low.x, pixels.high.x})
    easel.canvas.draw(leaf, {x, pixels.centre().y + leaf.size.y});
}

/// Its doors stand open while the car is there and empty.
bool is_lift_open(const Easel& easel, Entity landing) {
  const Entity car = easel.stage().car_of(landing);
  const auto is_inside = [&](Entity self) {
    const Entity passage = easel.world().bodies[self].passage;
    return easel.stage().is(passage, Kind::lift) && easel.stage().car_of(passage) == car;
  };
  return easel.world().cars[car].landing == landing &&
         std::ranges::none_of(easel.stage().selves(), is_inside);
}

void draw_device(const BatchingEasel& easel, Entity entity, const Device& state) {
  const Box box = easel.site().box(entity);
  const bool flashing = easel.shot.since(state.pulsed) < 0.3F;

  switch (easel.stage().kind(entity)) {
    case Kind::guard: return;
    case Kind::lamp: return draw_lamp(easel, entity, state.on);
    case Kind::door: return draw_door(easel, entity, state);
    case Kind::trapdoor: return draw_trapdoor(easel, entity, state.on);
    case Kind::lift: return draw_switched(easel, entity, is_lift_open(easel, entity));
    case Kind::splitter: return draw_switched(easel, entity, flashing);
    case Kind::camera:
      return draw_device_art(easel, state.on ? "camera-on" : "camera-off", box,
                             easel.stage().thing(entity).facing == Facing::left);
    case Kind::clacker:
      if (easel.site().is_present(entity))
        draw_device_art(easel, flashing ? "clacker-on" : "clacker-off",
                        Box::standing(easel.shot.place_of(entity), box.size()));
      return;
    case Kind::gate:
      if (easel.world().tick - easel.world().gates[entity].arrived <= tuning::gate_window)
        return draw_device_art(easel, "gate-half", box);
      return draw_switched(easel, entity, flashing);
    case Kind::alarm:
      if (!state.on) break;
      easel.flash(easel.pixel(box.centre()), Vec2{2.6F, 2} * easel.camera.metre,
                  palette::sight.faded(0.45F + 0.3F * std::sin(easel.shot.time() * 9)));
      return draw_device_art(easel, "alarm-on", box.moved({0.035F * std::sin(easel.shot.time() * 70), 0}));
    case Kind::motion: draw_beam(easel, entity, state.on); break;
    case Kind::magnet:
      if (state.on) draw_field(easel, entity);
      break;
    case Kind::socket:
      if (state.on)
        easel.flash(easel.pixel(box.centre()), Vec2{1.9F, 1.9F} * easel.camera.metre, Colour::hex(0x9fd0ff));
      break;
    default: break;
  }
  draw_switched(easel, entity, state.on);
}

/// A device that a live wire leads to crackles.
void draw_live_wires(const Easel& easel) {
  for (const Entity socket : easel.stage().all(Kind::socket)) {
    const Link& link = easel.world().devices[socket].links.first;
    if (!link.live || link.to == Entity::none) continue;
    const float flicker =
        easel.is_calm ? 0.6F : scatter(easel.world().tick.count / 3, static_cast<int>(socket));
    const Vec2 at = easel.pixel(easel.stage().box(link.to).centre());
    easel.glow(at, Vec2{26, 26} * easel.px(1), Colour::hex(0x9fd0ff).faded(0.35F + 0.5F * flicker));
    easel.canvas.spin(easel.art["devices/socket-on.glow"], at, flicker * 6, 0.8F,
                      {palette::white.faded(flicker), Blend::add});
  }
}

void draw_furnishings(const BatchingEasel& easel) {
  for (const Entity stairs : easel.visible(Kind::stairs))
    draw_device_art(easel, "stairs", easel.stage().box(stairs));
  for (const Kind kind : {Kind::box, Kind::laptop}) {
    for (const Entity thing : easel.visible(kind))
      draw_switched(easel, thing, easel.world().usages[thing].used);
  }
  for (const Entity box : easel.visible(Kind::box)) {
    const int circuit = easel.stage().thing(box).circuit;
    easel.add(easel.art["icons/circuit-" + std::to_string(circuit)],
              easel.pixel(easel.stage().box(box).feet() + Vec2{0, 1.1F}), {style_of_circuit(circuit).colour});
  }
}

void draw_goals(const BatchingEasel& easel) {
  const bool ready = std::ranges::any_of(
      easel.stage().selves(), [&](Entity self) { return next_goal(easel.site(), self) >= Goal::reach_exit; });
  for (const Entity exit : easel.visible(Kind::exit)) draw_switched(easel, exit, ready);
  const float throb = 0.3F + 0.1F * std::sin(easel.shot.time() * 3);
  for (const Entity terminal : easel.visible(Kind::terminal)) {
    const bool hacked = easel.world().terminals[terminal].hacked;
    const Vec2 screen = easel.pixel(easel.stage().box(terminal).feet() + Vec2{0, 1.2F});
    easel.glow(screen, Vec2{42, 42} * easel.px(1),
               hacked ? palette::selected.faded(0.25F) : palette::caution.faded(throb));
    draw_switched(easel, terminal, hacked);
  }
  for (const Entity prize : easel.visible(Kind::prize)) {
    const bool taken = easel.world().prizes[prize].pack != Entity::none;
    const Box& box = easel.stage().box(prize);
    if (!taken)
      easel.glow(easel.pixel(box.feet() + Vec2{0, 1.25F}), Vec2{40, 40} * easel.px(1),
                 palette::lamplight.faded(throb));
    draw_device_art(easel, taken ? "prize-taken" : "prize", box);
  }
}

}  // namespace

void draw_fixtures(const Easel& easel) {
  SpriteBatch batch;
  const BatchingEasel batching{easel, batch};
  draw_furnishings(batching);
  draw_goals(batching);
  for (const Entity hook : easel.visible(Kind::hook)) {
    const Box& box = easel.stage().box(hook);
    draw_device_art(batching, "hook", box, easel.is_in_wall(box.feet() + Vec2{0.3F, -0.1F}));
  }
  batch.draw(easel.canvas);
  const Box view = easel.camera.view().grown(2);
  for (const auto& [entity, device] : easel.world().devices) {
    if (easel.stage().zone(entity).joined(easel.site().box(entity)).overlaps(view))
      draw_device(batching, entity, device);
  }
  batch.draw(easel.canvas);
  draw_live_wires(batching);
  for (const Entity crate : easel.stage().all(Kind::crate)) {
    const Box box = Box::standing(easel.shot.place_of(crate), easel.stage().size(crate));
    if (box.overlaps(view)) draw_device_art(batching, "crate", box);
  }
  batch.draw(easel.canvas);
}

}  // namespace story
