#include <SDL_misc.h>
#include <fmt/format.h>

#include "actions.hpp"
#include "dialogs.hpp"
#include "panels.hpp"
#include "solving.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"
#include "tools.hpp"
#include "widgets.hpp"

namespace story {
namespace {

constexpr float problems_height = 132;
constexpr float solver_height = 200;
constexpr float disk_check_interval = 2;

void draw_side_panels(Desk& desk) {
  const Layout& layout = desk.viewport.layout();
  widgets::panel("left", layout.left, 0, [&] {
    if (!ImGui::BeginTabBar("tabs")) return;
    widgets::tab("Palette", [&] { draw_palette(desk); });
    widgets::tab("Outliner", [&] { draw_outliner(desk); });
    ImGui::EndTabBar();
  });
  const float problems_top =
      layout.right.high.y - (desk.work->mockup.problems.empty() ? 38 : problems_height);
  const float split = problems_top - (desk.work->solving ? solver_height : 0);
  const bool is_new =
      std::exchange(desk.inspected, desk.selection()) != desk.selection() && !desk.selection().empty();
  widgets::panel("right", {layout.right.low, {layout.right.high.x, split}}, 0, [&] {
    if (!ImGui::BeginTabBar("tabs")) return;
    widgets::tab(
        "Inspector", [&] { draw_inspector(desk); },
        is_new && !desk.shows_history ? ImGuiTabItemFlags_SetSelected : 0);
    widgets::tab("Level", [&] { draw_level_settings(desk); });
    desk.shows_history = false;
    widgets::tab("History", [&] {
      desk.shows_history = true;
      draw_history(desk);
    });
    ImGui::EndTabBar();
  });
  if (desk.work->solving)
    widgets::panel("solver", {{layout.right.low.x, split}, {layout.right.high.x, problems_top}}, 0,
                   [&] { draw_solver_panel(desk); });
  widgets::panel("problems", {{layout.right.low.x, problems_top}, layout.right.high}, 0,
                 [&] { draw_problems(desk); });
}

void watch_files(Desk& desk, float elapsed) {
  Work& work = *desk.work;
  if (const auto trouble = desk.recovery.keep(work.saved, work.document.committed().level, elapsed))
    desk.host.warn("No recovery file is being kept. " + *trouble);
  desk.until_disk_check -= elapsed;
  if (desk.until_disk_check > 0) return;
  desk.until_disk_check = disk_check_interval;
  if (work.changed_on_disk || !work.saved.has_changed_on_disk(real_disk())) return;
  work.changed_on_disk = true;
  desk.host.warn(to_text(work.saved.file) + " has changed on disk. File, Reload takes the new one.");
}

}  // namespace

Workfile open_for_editing(const Path& file, const Path& missions) {
  Workfile workfile = Workfile::open(real_disk(), file);
  std::error_code missing;
  return std::filesystem::equivalent(workfile.file.parent_path(), missions, missing)
             ? Workfile{workfile.level}
             : workfile;
}

Editor::Editor(EditorHost host, Workfile workfile)
    : desk_(std::make_unique<Desk>(std::move(host), std::move(workfile))) {
  offer_recovery(*desk_);
}

Editor::~Editor() = default;

std::optional<Departure> Editor::frame(float elapsed) {
  Desk& desk = *desk_;
  Ui& ui = desk.host.ui;
  ui.want_every_alphabet();
  ui.widget_input().listen();
  const widgets::Theme theme{ui};
  if (std::exchange(desk.swatches_are_stale, false)) fill_palette(desk);
  desk.viewport.update(ui, elapsed, desk.gesture && desk.gesture->has_moved);
  if (!std::exchange(desk.work->is_framed, true)) desk.look_at_level();

  draw_top_bar(desk);
  if (desk.viewport.has_side_panels) draw_side_panels(desk);
  if (!desk.amending.empty() && !ImGui::IsAnyItemActive()) desk.settle();
  desk.refresh();
  if (desk.dialog) {
    draw_dialog(desk);
  } else {
    if (const auto pressed = ui.widget_input().pressed()) take_shortcut(desk, *pressed);
    if (!desk.dialog && !desk.departure) use_tool(desk);
  }
  desk.refresh();
  follow_the_solver(desk);
  desk.work->trial.update(desk.work->mockup);
  if (!desk.departure) watch_files(desk, elapsed);

  draw_world(desk);
  draw_solver_footprints(desk);
  draw_overlays(desk);
  draw_selection(desk);
  draw_status_bar(desk);
  draw_timeline_bar(desk);
  return std::exchange(desk.departure, std::nullopt);
}

std::string Editor::title() const {
  const Desk& desk = *desk_;

  return fmt::format("{}{}: {}{}", level().name, has_unsaved_work() ? "*" : "",
                     desk.dialog ? desk.dialog->title : "editing",
                     desk.work->is_solving() ? ", solving" : "");
}

const Level& Editor::level() const { return desk_->work->document.committed().level; }
bool Editor::has_unsaved_work() const { return desk_->has_unsaved_work(); }

void Editor::take_run(const Run& run) {
  Desk& desk = *desk_;
  Work& work = *desk.work;
  const bool is_playtest = work.under_way.has_value();
  Playtest playtest = std::exchange(work.under_way, std::nullopt).value_or(Playtest{work.mockup});
  playtest.run = run;
  work.trial.settle(work.mockup);
  const std::optional<Playtest>& proof = work.trial.proof();
  const bool is_best =
      run.outcome() == Outcome::won && !playtest.start && (!proof || run.world.tick < proof->run.world.tick);
  if (is_playtest && is_best) {
    desk.edit("Keep the proof", [&](Sheet& sheet) { keep_proof(sheet, desk.catalogue, playtest); });
    desk.host.tell(fmt::format("Won in {}. That is now the level's proof, and the time to beat.",
                               clock_text(run.world.tick)));
  }
  work.trial.begin(std::move(playtest));
  if (!is_playtest) work.trial.cursor = run.world.tick;
}

void Editor::mark_death(Vec2 place) { desk_->work->trial.deaths.push_back(place); }

void Editor::ask_to_quit() { ask_to_leave(*desk_, Departure::To::desktop); }
void Editor::ask_to_open(const Path& file) { story::ask_to_open(*desk_, file); }

}  // namespace story
