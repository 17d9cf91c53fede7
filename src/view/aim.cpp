#include "light.hpp"
#include "story/sim/tuning.hpp"

namespace story {

namespace {

void draw_sightline(const Easel& easel, Entity self, Vec2 target) {
  const Vec2 gun = easel.shot.place_of(self) + Vec2{0, tuning::gun_height};
  const Vec2 way = normalised(target - gun);
  const float angle = std::atan2(way.y, way.x);
  const Vec2 end = visible_rim(easel.site(), gun, tuning::bullet_range, angle, angle).front();
  Mesh mesh;
  mesh.dashed_path(std::array{easel.pixel(gun + way * 0.9F), easel.pixel(end)}, easel.px(1.2F),
                   palette::text.faded(0.7F), std::array{7.0F, 5.0F}, easel.px(1));
  mesh.ring(easel.pixel(target), Vec2{7, 7} * easel.px(1), easel.px(1.4F), palette::text);
  easel.canvas.draw(mesh);
}

void draw_arc(const Easel& easel, const PounceArc& flight) {
  const bool is_pounce = easel.stage().is(flight.flyer, Kind::self);
  const Stance ending = is_pounce ? flight.end.selves[flight.flyer].stance : Stance::standing;
  Colour colour = is_pounce
                      ? mix(palette::selves[easel.stage().index_of_self(flight.flyer)], palette::white, 0.45F)
                      : palette::text;
  if (ending == Stance::dead) colour = palette::danger;

  // The dots follow the middle of the body, and are evenly spaced however fast it flies.
  const Vec2 to_middle{0, easel.stage().size(flight.flyer).y / 2};
  const float spacing = easel.px(11);
  Mesh mesh;
  Vec2 from = easel.pixel((is_pounce ? easel.shot.place_of(flight.flyer) : flight.path.front()) + to_middle);
  float next = 2 * spacing;
  for (const Vec2 place : flight.path) {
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

  if (ending == Stance::dead) {
    for (const Vec2 stroke : {Vec2{6, 6}, Vec2{6, -6}})
      mesh.line(from - stroke * easel.px(1), from + stroke * easel.px(1), easel.px(2.6F), colour);
  } else if (ending == Stance::standing) {
    mesh.ring(easel.pixel(flight.path.back() + Vec2{0, 0.06F}), Vec2{12, 3.2F} * easel.px(1), easel.px(1.8F),
              colour);
  } else {
    const float radius = easel.px(ending == Stance::pinning ? 17 : 8);
    mesh.ring(from, {radius, radius}, easel.px(1.8F), colour);
  }
  easel.canvas.draw(mesh);
}

}  // namespace

void draw_aim(const Easel& easel) {
  if (easel.shot.pistol) draw_sightline(easel, easel.shot.pistol->first, easel.shot.pistol->second);
  if (easel.shot.arc != nullptr && !easel.shot.arc->path.empty()) draw_arc(easel, *easel.shot.arc);
}

}  // namespace story
