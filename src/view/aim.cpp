#include "easel.hpp"

namespace story {

void draw_aim(const Easel& easel) {
  const PounceArc* arc = easel.shot.arc;
  if (arc == nullptr || arc->path.empty()) return;
  const auto selves = easel.stage().selves();
  const auto jumper =
      std::ranges::find_if(selves, [&](Entity self) { return arc->end.bodies[self].at == arc->path.back(); });
  const Self& end = arc->end.selves[*jumper];
  const Colour own =
      mix(palette::selves[static_cast<std::size_t>(jumper - selves.begin())], palette::white, 0.45F);
  const Colour colour = end.stance == Stance::dead ? palette::danger : own;

  // The dots follow the middle of the body, and are evenly spaced however fast it flies.
  const Vec2 to_middle{0, easel.stage().size(*jumper).y / 2};
  const float spacing = easel.px(11);
  Mesh mesh;
  Vec2 from = easel.pixel(easel.shot.place_of(*jumper) + to_middle);
  float next = 2 * spacing;
  for (const Vec2 place : arc->path) {
    const Vec2 to = easel.pixel(place + to_middle);
    while (next < length(to - from)) {
      const Vec2 dot = from + normalised(to - from) * next;
      mesh.disc(dot, easel.px(3.1F), palette::structure.faded(0.7F));
      mesh.disc(dot, easel.px(2), colour);
      next += spacing;
    }
    next -= length(to - from);
    from = to;
  }

  if (end.stance == Stance::dead) {
    for (const Vec2 stroke : {Vec2{6, 6}, Vec2{6, -6}})
      mesh.line(from - stroke * easel.px(1), from + stroke * easel.px(1), easel.px(2.6F), colour);
  } else if (end.stance == Stance::standing) {
    mesh.ring(easel.pixel(arc->path.back() + Vec2{0, 0.06F}), Vec2{12, 3.2F} * easel.px(1), easel.px(1.8F),
              colour);
  } else {
    const float radius = easel.px(end.stance == Stance::pinning ? 17 : 8);
    mesh.ring(from, {radius, radius}, easel.px(1.8F), colour);
  }
  easel.canvas.draw(mesh);
}

}  // namespace story
