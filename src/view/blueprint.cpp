#include "light.hpp"
#include "story/sim/solids.hpp"

namespace story {
namespace {

void draw_framed(const Easel& easel, const Box& box, Colour fill, Colour frame) {
  const Box pixels = easel.shown(box);
  easel.canvas.fill(pixels, frame);
  easel.canvas.fill(pixels.grown(-std::max(std::round(easel.px(1)), 1.0F)), fill);
}

void draw_grid(const Easel& easel) {
  const Box view = easel.camera.view();
  const Colour line = palette::blueprint_wall.faded(0.09F);
  for (auto x = static_cast<int>(view.low.x); static_cast<float>(x) < view.high.x; ++x) {
    easel.canvas.fill(Box::at({easel.pixel({static_cast<float>(x), 0}).x, 0}, {1, easel.camera.screen.y}),
                      line);
  }
  for (auto y = static_cast<int>(view.low.y); static_cast<float>(y) < view.high.y; ++y) {
    easel.canvas.fill(Box::at({0, easel.pixel({0, static_cast<float>(y)}).y}, {easel.camera.screen.x, 1}),
                      line);
  }
}

void draw_outlines(const Easel& easel, bool on_walls) {
  for (const Entity decor : easel.visible(Kind::decor, decor_reach)) {
    const Thing& thing = easel.stage().thing(decor);
    if (!easel.art.folder().has(art_of(thing)) ||
        on_walls != easel.is_in_wall(easel.stage().box(decor).centre()))
      continue;
    easel.canvas.draw(easel.art.outline(art_of(thing)), easel.pixel(to_vec(thing.at)),
                      {palette::white.faded(thing.art.starts_with("street-") ? 0.4F : 0.85F), Blend::over,
                       thing.facing == Facing::left});
  }
}

}  // namespace

void draw_blueprint(const Easel& easel) {
  const float street = easel.pixel({}).y;
  easel.canvas.fill({{0, street}, easel.camera.screen}, Colour::hex(0x050d1e));
  for (const Entity room : easel.visible(Kind::room))
    easel.canvas.fill(easel.shown(easel.stage().box(room)), palette::blueprint);
  draw_grid(easel);
  draw_outlines(easel, false);
  add_lamplight(easel, {0.1F, 0.42F, 1, 0.3F});

  easel.canvas.fill(Box::at({0, street}, {easel.camera.screen.x, 1}), palette::blueprint_wall);
  for_each_solid(easel.site(), easel.camera.view(), [&](const Solid& solid) {
    if (solid.entity == Entity::none) return;
    const bool is_block = solid.box.width() > 1.2F && solid.box.height() > 1.2F;
    draw_framed(easel, solid.box, is_block ? palette::blueprint : Colour::hex(0x14305a),
                palette::blueprint_wall);
  });
  draw_outlines(easel, true);

  for (const Entity sensor : easel.visible(Kind::motion))
    easel.canvas.fill(easel.shown(easel.stage().zone(sensor)), palette::danger.faded(0.4F));
  for (const Entity magnet : easel.visible(Kind::magnet)) {
    if (easel.world().devices[magnet].on)
      easel.canvas.fill(easel.shown(easel.stage().box(magnet)), palette::blueprint_wall.faded(0.25F));
  }
  for (const Kind kind : {Kind::exit, Kind::terminal, Kind::prize, Kind::hook, Kind::crate, Kind::stairs,
                          Kind::box, Kind::laptop}) {
    for (const Entity thing : easel.stage().all(kind)) {
      const Box box = easel.site().box(thing);
      const Colour colour = kind == Kind::box ? style_of_circuit(easel.stage().thing(thing).circuit).colour
                                              : palette::ghost.faded(0.6F);
      if (box.overlaps(easel.camera.view()))
        easel.canvas.spin(easel.art["icons/" + name_of(kind)], easel.pixel(box.centre()), 0, 1.2F, {colour});
    }
  }
}

}  // namespace story
