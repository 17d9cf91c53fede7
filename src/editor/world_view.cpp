#include "panels.hpp"
#include "story/drafting/building.hpp"
#include "story/drafting/placing.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "tools.hpp"

namespace story {
namespace {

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

void draw_footholds(const EditorState& editor, const Site& site) {
  const Box view = editor.viewport.view();
  std::vector<Entity> watchers;
  for (const Trigger trigger : {Trigger::guards_aim, Trigger::sight})
    site.stage.for_each_zone(trigger, view.grown({40, 5}),
                             [&](Entity watcher) { watchers.push_back(watcher); });
  const float stride = std::max(snapped(editor.viewport.metres(6)), grid_step);
  for_each_foothold(site, view, stride, [&](const Box& self) {
    const auto shade = [&](float low, float high, Colour colour) {
      const Box band{{self.centre().x - stride / 2, self.low.y + low},
                     {self.centre().x + stride / 2, self.low.y + high}};
      editor.host.ui.fill(editor.viewport.to_ui(band), colour);
    };
    if (editor.overlays.light) {
      is_lit(site, self) ? shade(0, 0.45F, palette::caution.faded(0.85F))
                         : shade(0, 0.15F, Colour::hex(0x4db0ff).faded(0.8F));
    }
    const auto sees = [&](Entity watcher) { return ever_sees(site, watcher, self); };
    if (editor.overlays.sight && std::ranges::any_of(watchers, sees))
      shade(0.45F, 1.7F, palette::sight.faded(0.42F));
  });
}

/// What a quiet and a loud noise at the pointer would reach, and who would hear each.
void draw_noise_reach(const EditorState& editor, const Site& site) {
  const Ui& ui = editor.host.ui;
  const float floor = floor_under(editor.draft().level, editor.viewport.focus());
  const Noise quiet{.at = {editor.viewport.focus().x, floor}, .floor = floor};
  const Noise loud{.at = quiet.at, .floor = floor, .loud = true};
  const Box area = editor.viewport.to_ui(area_of(quiet));
  const Vec2 centre = editor.viewport.to_ui(loud.at);
  ui.panel(area, palette::ghost.faded(0.12F), palette::ghost, 0);
  ui.text(area.low + Vec2{6, 11}, "Quiet", {Face::key, palette::ghost});
  ui.ring(centre, range_of(loud) / editor.viewport.metres(1), palette::caution, 1.5F);
  for (const Trigger trigger : {Trigger::guards_aim, Trigger::noise}) {
    site.stage.for_each_zone(trigger, area_of(loud).grown(1), [&](Entity listener) {
      const Box box = site.box(listener);
      if (!is_heard(loud, box)) return;
      const bool hears_both = is_heard(quiet, box);
      ui.text(editor.viewport.to_ui(box.feet() + Vec2{0, box.height()}) - Vec2{0, 12},
              hears_both ? "Hears both" : "Hears loud",
              {Face::key, hears_both ? palette::ghost : palette::caution, Align::centre});
    });
  }
}

void draw_grid(const EditorState& editor, const Box& extent) {
  const Box shown = extent.clipped(editor.viewport.view());
  const bool is_fine = editor.viewport.metres(10) < 1;
  const auto rule = [&](Vec2 from, Vec2 to, int metre) {
    const bool is_storey = metre % static_cast<int>(storey_height) == 0;
    if (!is_storey && !is_fine) return;
    const Box line = editor.viewport.to_ui(Box{from, to});
    editor.host.ui.fill({line.low, line.high + Vec2{1, 1}}, palette::ghost.faded(is_storey ? 0.2F : 0.07F));
  };
  for (auto x = static_cast<int>(std::ceil(shown.low.x)); static_cast<float>(x) < shown.high.x; ++x)
    rule({static_cast<float>(x), shown.low.y}, {static_cast<float>(x), shown.high.y}, x);
  for (auto y = static_cast<int>(std::ceil(shown.low.y)); static_cast<float>(y) < shown.high.y; ++y)
    rule({shown.low.x, static_cast<float>(y)}, {shown.high.x, static_cast<float>(y)}, y);
}

void draw_trails(const EditorState& editor, const PlaytestReplay& replay) {
  constexpr Vec2 waist{0, 0.85F};
  const Ui& ui = editor.host.ui;
  const Box view = editor.viewport.view().grown(2);
  for (std::size_t self = 0; self < replay.trails.size(); ++self) {
    std::vector<Vec2> line;
    const auto finish = [&] {
      if (line.size() > 1) ui.line(line, palette::selves[self].faded(0.85F), 2);
      line.clear();
    };
    for (const Vec2 feet : replay.trails[self]) {
      const Vec2 point = editor.viewport.to_ui(feet + waist);
      if (!view.contains(feet) || line.size() > 4000) finish();
      if (view.contains(feet) && (line.empty() || length(point - line.back()) > 3)) line.push_back(point);
    }
    finish();
  }
  const Run& run = replay.playtest.run;
  const Vec2 end = editor.viewport.to_ui(run.world.bodies[run.self()].at + waist);
  const Colour colour = replay.outcome() == Outcome::won ? palette::selected : palette::danger;
  ui.disc(end, 7, palette::night);
  ui.ring(end, 7, replay.outcome() == Outcome::running ? palette::muted : colour, 2.5F);
}

/// What play does not show: hints, patrols, and the level's edges.
void draw_scaffolding(const EditorState& editor, const Stage& stage) {
  const Ui& ui = editor.host.ui;
  const Box view = editor.viewport.view();
  ui.outline(editor.viewport.to_ui(stage.extent()), palette::muted.faded(0.45F), 0);
  stage.for_each_zone(Kind::hint, view, [&](Entity hint) {
    const Box box = editor.viewport.to_ui(stage.box(hint)).grown(-2);
    ui.outline(box, palette::ghost.faded(0.3F), 5);
    ui.text(box.low + Vec2{5, 9}, "?", {Face::key, palette::ghost.faded(0.8F)});
  });
  for (const Entity guard : stage.guards()) {
    const Thing& thing = stage.thing(guard);
    if (!thing.patrol) continue;
    const auto end = [&](std::size_t which) {
      return editor.viewport.to_ui(to_vec({(*thing.patrol)[which], thing.at[1] + 0.15}));
    };
    ui.line(std::array{end(0) - Vec2{0, 6}, end(0), end(1), end(1) - Vec2{0, 6}}, palette::danger.faded(0.8F),
            1.5F);
  }
}

Entity entity_of(const EditorState& editor, std::optional<Key> key) {
  const std::optional<std::size_t> index = key ? editor.draft().index_of(*key) : std::nullopt;
  return index ? entity_at(*index) : Entity::none;
}

void draw_opening(EditorState& editor) {
  OpenLevel& work = *editor.work;
  const Camera& camera = editor.viewport.camera();
  if (work.hidden.empty())
    return editor.host.painter.paint(work.draft_stage.stage, {{*work.draft_stage.stage, work.world}, camera});
  if (!work.without_hidden) {
    Draft visible = editor.draft();
    visible.remove(work.hidden);
    work.without_hidden = DraftStage::of(visible, editor.catalogue);
  }
  const std::shared_ptr<const Stage>& stage = work.without_hidden->stage;
  const World world = opening_world(*stage, Cast().set());
  editor.host.painter.paint(stage, {{*stage, world}, camera});
}

}  // namespace

void draw_world(EditorState& editor) {
  OpenLevel& work = *editor.work;
  const Camera& camera = editor.viewport.camera();
  Painter& painter = editor.host.painter;
  if (editor.tool == Tool::wires) {
    const World world = wiring_world(work);
    const WiringCursor cursor{.hovered = entity_of(editor, node_at_pointer(editor)),
                              .source = entity_of(editor, editor.link_source),
                              .pointer = editor.viewport.pointer().place};
    return painter.paint(work.draft_stage.stage,
                         {.site = {*work.draft_stage.stage, world}, .camera = camera, .wiring = cursor});
  }
  PlaytestReplay* replay = work.replayer.replay();
  if (replay == nullptr || work.replayer.cursor == Tick{}) return draw_opening(editor);
  replay->history.seek(std::min(work.replayer.cursor, replay->playtest.run.world.tick));
  const Run& run = replay->history.run();
  painter.paint(run.stage, {run.site(), camera});
}

void draw_overlays(EditorState& editor) {
  OpenLevel& work = *editor.work;
  const Site site{*work.draft_stage.stage, work.world};
  if (editor.overlays.grid || editor.tool == Tool::building) draw_grid(editor, site.stage.extent());
  draw_scaffolding(editor, work.without_hidden ? *work.without_hidden->stage : site.stage);
  if (editor.overlays.light || editor.overlays.sight) draw_footholds(editor, site);
  if (editor.overlays.noise) draw_noise_reach(editor, site);
  if (!editor.overlays.trail) return;
  if (const PlaytestReplay* replay = work.replayer.replay()) draw_trails(editor, *replay);
  for (const Vec2 death : work.replayer.deaths) {
    editor.host.ui.cross(editor.viewport.to_ui(death), 4, palette::night, 5);
    editor.host.ui.cross(editor.viewport.to_ui(death), 4, palette::danger, 2.5F);
  }
}

}  // namespace story
