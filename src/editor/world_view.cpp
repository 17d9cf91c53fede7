#include "panels.hpp"
#include "story/drafting/building.hpp"
#include "story/drafting/placing.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "story/ui/hud.hpp"
#include "tools.hpp"

namespace story {
namespace {

/// Calls `visit(box)` with a self's box at each step along every floor in view.
template <class Visit>
void for_each_foothold(const Site& site, const Box& view, float stride, Visit visit) {
  site.stage.for_each_solid(view, [&](const Solid& solid) {
    const Box floor = solid.box.clipped(site.stage.extent().grown({0, 1})).clipped(view.grown({0, 100}));
    if (solid.box.high.y > view.high.y) return;
    for (auto step = static_cast<int>(floor.low.x / stride); static_cast<float>(step) * stride < floor.high.x;
         ++step) {
      const Vec2 feet{(static_cast<float>(step) + 0.5F) * stride, solid.box.high.y};
      const Box self = Box::standing(feet, info(Kind::self).footprint);
      if (feet.x > floor.low.x && feet.x < floor.high.x && is_clear(site, self.grown({-0.25F, -0.01F})))
        visit(self);
    }
  });
}

/// From anywhere on his patrol, which he walks both ways.
bool ever_sees(const Site& site, Entity watcher, const Box& self) {
  Eye eye = eye_of(site, watcher);
  const std::optional<Pair>& patrol = site.stage.thing(watcher).patrol;
  if (patrol) {
    const Vec2 ends = to_vec(*patrol);
    eye.at.x = std::clamp(self.centre().x, std::min(ends.x, ends.y), std::max(ends.x, ends.y));
    eye.facing = facing_along(self.centre().x - eye.at.x, eye.facing);
  }
  return std::abs(eye.at.y - self.centre().y) < 5 && glimpse(site, eye, self);
}

void draw_footholds(const Desk& desk, const Site& site) {
  const Box view = desk.viewport.view();
  std::vector<Entity> watchers;
  for (const Kind kind : {Kind::guard, Kind::camera})
    site.stage.for_each_zone(kind, view.grown({40, 5}), [&](Entity watcher) { watchers.push_back(watcher); });
  const float stride = std::max(snapped(desk.viewport.metres(6)), grid_step);
  for_each_foothold(site, view, stride, [&](const Box& self) {
    const auto shade = [&](float low, float high, Colour colour) {
      const Box band{{self.centre().x - stride / 2, self.low.y + low},
                     {self.centre().x + stride / 2, self.low.y + high}};
      desk.host.ui.panel(desk.viewport.to_ui(band), colour, {.a = 0}, 0);
    };
    if (desk.overlays.light) {
      is_lit(site, self) ? shade(0, 0.45F, palette::caution.faded(0.85F))
                         : shade(0, 0.15F, Colour::hex(0x4db0ff).faded(0.8F));
    }
    const auto sees = [&](Entity watcher) { return ever_sees(site, watcher, self); };
    if (desk.overlays.sight && std::ranges::any_of(watchers, sees))
      shade(0.45F, 1.7F, palette::sight.faded(0.42F));
  });
}

/// What a quiet and a loud noise at the pointer would reach, and who would hear each.
void draw_noise_reach(const Desk& desk, const Site& site) {
  const Ui& ui = desk.host.ui;
  const float floor = floor_under(desk.sheet().level, desk.viewport.focus());
  const Noise quiet{.at = {desk.viewport.focus().x, floor}, .floor = floor};
  const Noise loud{.at = quiet.at, .floor = floor, .loud = true};
  const Box area = desk.viewport.to_ui(area_of(quiet));
  const Vec2 centre = desk.viewport.to_ui(loud.at);
  ui.panel(area, palette::ghost.faded(0.12F), palette::ghost, 0);
  ui.text(area.low + Vec2{6, 11}, "Quiet", {Face::key, palette::ghost});
  ui.ring(centre, range_of(loud) / desk.viewport.metres(1), palette::caution, 1.5F);
  for (const Kind kind : {Kind::guard, Kind::microphone}) {
    site.stage.for_each_zone(kind, area_of(loud).grown(1), [&](Entity listener) {
      const Box box = site.box(listener);
      if (!is_heard(loud, box)) return;
      const bool hears_both = is_heard(quiet, box);
      ui.text(desk.viewport.to_ui(box.feet() + Vec2{0, box.height()}) - Vec2{0, 12},
              hears_both ? "Hears both" : "Hears loud",
              {Face::key, hears_both ? palette::ghost : palette::caution, Align::centre});
    });
  }
}

void draw_grid(const Desk& desk, const Box& extent) {
  const Box shown = extent.clipped(desk.viewport.view());
  const bool is_fine = desk.viewport.metres(10) < 1;
  const auto rule = [&](Vec2 from, Vec2 to, int metre) {
    const bool is_storey = metre % static_cast<int>(storey_height) == 0;
    if (!is_storey && !is_fine) return;
    const Box line = desk.viewport.to_ui(Box{from, to});
    desk.host.ui.panel({line.low, line.high + Vec2{1, 1}}, palette::ghost.faded(is_storey ? 0.2F : 0.07F),
                       {.a = 0}, 0);
  };
  for (auto x = static_cast<int>(std::ceil(shown.low.x)); static_cast<float>(x) < shown.high.x; ++x)
    rule({static_cast<float>(x), shown.low.y}, {static_cast<float>(x), shown.high.y}, x);
  for (auto y = static_cast<int>(std::ceil(shown.low.y)); static_cast<float>(y) < shown.high.y; ++y)
    rule({shown.low.x, static_cast<float>(y)}, {shown.high.x, static_cast<float>(y)}, y);
}

void draw_cross(const Ui& ui, Vec2 at, float size, Colour colour) {
  for (const auto& [ink, thickness] : {std::pair{palette::night, 5.0F}, {colour, 2.5F}}) {
    for (const Vec2 stroke : {Vec2{size, size}, Vec2{size, -size}})
      ui.line(std::array{at - stroke, at + stroke}, ink, thickness);
  }
}

void draw_trails(const Desk& desk, const Rehearsal& rehearsal) {
  constexpr Vec2 waist{0, 0.85F};
  const Ui& ui = desk.host.ui;
  const Box view = desk.viewport.view().grown(2);
  for (std::size_t self = 0; self < rehearsal.trails.size(); ++self) {
    std::vector<Vec2> line;
    const auto finish = [&] {
      if (line.size() > 1) ui.line(line, palette::selves[self].faded(0.85F), 2);
      line.clear();
    };
    for (const Vec2 feet : rehearsal.trails[self]) {
      const Vec2 point = desk.viewport.to_ui(feet + waist);
      if (!view.contains(feet) || line.size() > 4000) finish();
      if (view.contains(feet) && (line.empty() || length(point - line.back()) > 3)) line.push_back(point);
    }
    finish();
  }
  const Run& run = rehearsal.playtest.run;
  const Vec2 end = desk.viewport.to_ui(run.world.bodies[run.self()].at + waist);
  const Colour colour = rehearsal.outcome() == Outcome::won ? palette::selected : palette::danger;
  ui.disc(end, 7, palette::night);
  ui.ring(end, 7, rehearsal.outcome() == Outcome::running ? palette::muted : colour, 2.5F);
}

/// What play does not show: hints, patrols, and the level's edges.
void draw_scaffolding(const Desk& desk, const Stage& stage) {
  const Ui& ui = desk.host.ui;
  const Box view = desk.viewport.view();
  ui.panel(desk.viewport.to_ui(stage.extent()), {.a = 0}, palette::muted.faded(0.45F), 0);
  stage.for_each_zone(Kind::hint, view, [&](Entity hint) {
    const Box box = desk.viewport.to_ui(stage.box(hint)).grown(-2);
    ui.panel(box, {.a = 0}, palette::ghost.faded(0.3F), 5);
    ui.text(box.low + Vec2{5, 9}, "?", {Face::key, palette::ghost.faded(0.8F)});
  });
  for (const Entity guard : stage.all(Kind::guard)) {
    const Thing& thing = stage.thing(guard);
    if (!thing.patrol) continue;
    const auto end = [&](std::size_t which) {
      return desk.viewport.to_ui(to_vec({(*thing.patrol)[which], thing.at[1] + 0.15}));
    };
    ui.line(std::array{end(0) - Vec2{0, 6}, end(0), end(1), end(1) - Vec2{0, 6}}, palette::danger.faded(0.8F),
            1.5F);
  }
}

Entity entity_of(const Desk& desk, std::optional<Key> key) {
  const std::optional<std::size_t> index = key ? desk.sheet().index_of(*key) : std::nullopt;
  return index ? entity_at(*index) : Entity::none;
}

}  // namespace

void draw_world(Desk& desk) {
  Work& work = *desk.work;
  const Camera& camera = desk.viewport.camera();
  Painter& painter = desk.host.painter;
  if (desk.tool == Tool::wires) {
    const World world = wiring_world(work);
    const WiringCursor cursor{.hovered = entity_of(desk, node_at_pointer(desk)),
                              .source = entity_of(desk, desk.link_source),
                              .pointer = desk.viewport.pointer().place};
    return painter.paint(work.mockup.stage,
                         {.site = {*work.mockup.stage, world}, .camera = camera, .wiring = cursor});
  }
  Rehearsal* rehearsal = work.trial.rehearsal();
  if (rehearsal == nullptr || work.trial.cursor == Tick{})
    return painter.paint(work.mockup.stage, {{*work.mockup.stage, work.world}, camera});
  rehearsal->history.seek(std::min(work.trial.cursor, rehearsal->playtest.run.world.tick));
  const Run& run = rehearsal->history.run();
  painter.paint(run.stage, {run.site(), camera});
}

void draw_overlays(Desk& desk) {
  Work& work = *desk.work;
  const Site site{*work.mockup.stage, work.world};
  if (desk.overlays.grid || desk.tool == Tool::building) draw_grid(desk, site.stage.extent());
  draw_scaffolding(desk, site.stage);
  if (desk.overlays.light || desk.overlays.sight) draw_footholds(desk, site);
  if (desk.overlays.noise) draw_noise_reach(desk, site);
  if (!desk.overlays.trail) return;
  if (const Rehearsal* rehearsal = work.trial.rehearsal()) draw_trails(desk, *rehearsal);
  for (const Vec2 death : work.trial.deaths)
    draw_cross(desk.host.ui, desk.viewport.to_ui(death), 4, palette::danger);
}

}  // namespace story
