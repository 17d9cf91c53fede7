#include <SDL_misc.h>
#include <fmt/format.h>

#include "actions.hpp"
#include "dialogs.hpp"
#include "pack_editing.hpp"
#include "panels.hpp"
#include "solving.hpp"
#include "story/base/text.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/proof.hpp"
#include "story/ui/widgets.hpp"
#include "tools.hpp"

namespace story {
namespace {

constexpr float problems_height = 132;
constexpr float solver_height = 200;
constexpr float disk_check_interval = 2;

void draw_side_panels(EditorState& editor) {
  const Layout& layout = editor.viewport.layout();
  widgets::panel("left", layout.left, 0, [&] {
    if (!ImGui::BeginTabBar("tabs")) return;
    widgets::tab("Palette", [&] { draw_palette(editor); });
    widgets::tab("Outliner", [&] { draw_outliner(editor); });
    ImGui::EndTabBar();
  });
  const float problems_top = layout.right.high.y - (count_problems(editor) == 0 ? 38 : problems_height);
  const float split = problems_top - (editor.work->solving ? solver_height : 0);
  const bool is_new = std::exchange(editor.inspected, editor.selection()) != editor.selection() &&
                      !editor.selection().empty();
  widgets::panel("right", {layout.right.low, {layout.right.high.x, split}}, 0, [&] {
    if (!ImGui::BeginTabBar("tabs")) return;
    widgets::tab(
        "Inspector", [&] { draw_inspector(editor); },
        is_new && !editor.shows_history ? ImGuiTabItemFlags_SetSelected : 0);
    widgets::tab("Level", [&] { draw_level_settings(editor); });
    editor.shows_history = false;
    widgets::tab("History", [&] {
      editor.shows_history = true;
      draw_history(editor);
    });
    ImGui::EndTabBar();
  });
  if (editor.work->solving)
    widgets::panel("solver", {{layout.right.low.x, split}, {layout.right.high.x, problems_top}}, 0,
                   [&] { draw_solver_panel(editor); });
  widgets::panel("problems", {{layout.right.low.x, problems_top}, layout.right.high}, 0,
                 [&] { draw_problems(editor); });
}

void run_timeline(OpenLevel& work, float elapsed) {
  const PlaytestReplay* replay = work.replayer.replay();
  if (!work.watched_seconds || replay == nullptr) return;
  work.replayer.cursor = Tick::from_seconds(*work.watched_seconds += elapsed);
  if (work.replayer.cursor >= replay->playtest.run.world.tick) work.watched_seconds.reset();
}

void watch_level_file(EditorState& editor, float elapsed) {
  OpenLevel& work = *editor.work;
  editor.until_disk_check -= elapsed;
  if (editor.until_disk_check > 0) return;
  editor.until_disk_check = disk_check_interval;
  if (work.changed_on_disk || !work.saved.has_changed_on_disk(real_disk())) return;
  work.changed_on_disk = true;
  editor.host.warn(to_text(work.saved.file) + " has changed on disk. File, Reload takes the new one.");
}

}  // namespace

Workfile open_for_editing(const Path& file, const Path& missions) {
  Workfile workfile = Workfile::open(real_disk(), file);
  std::error_code missing;
  if (!std::filesystem::equivalent(workfile.file.parent_path(), missions, missing)) return workfile;
  const auto read_plan = [&] { return proof_of(load_plan(Path(file).replace_extension(".plan"))); };
  workfile.level.proof = if_readable(read_plan).value_or(workfile.level.proof);
  return {workfile.level};
}

bool is_same_but_for_proof(Level level, const Level& other) {
  level.proof = other.proof;
  return level == other;
}

Editor::Editor(EditorHost host, Workfile workfile)
    : state_(std::make_unique<EditorState>(std::move(host), std::move(workfile))) {
  offer_recovery(*state_);
}

Editor::~Editor() { save_pack(*state_); }

std::optional<EditorExit> Editor::frame(float elapsed) {
  EditorState& editor = *state_;
  Ui& ui = editor.host.ui;
  ui.want_every_alphabet();
  ui.widget_input().listen();
  const widgets::Theme theme{ui};
  keep_pack_up_to_date(editor, elapsed);
  if (editor.shows_pack()) {
    run_pack_screen(editor);
    return std::exchange(editor.departure, std::nullopt);
  }
  editor.host.use_pictures(editor.pictures);
  editor.refresh();
  if (std::exchange(editor.swatches_are_stale, false)) fill_palette(editor);
  editor.viewport.update(ui, elapsed, editor.gesture && editor.gesture->has_moved);
  if (!std::exchange(editor.work->is_framed, true)) editor.look_at_level();

  draw_top_bar(editor);
  if (editor.viewport.has_side_panels) draw_side_panels(editor);
  if (!editor.amending.empty() && !ImGui::IsAnyItemActive()) editor.settle();
  editor.refresh();
  if (editor.dialog) {
    draw_dialog(editor);
  } else {
    if (const auto pressed = ui.widget_input().pressed()) take_shortcut(editor, *pressed);
    if (!editor.dialog && !editor.departure) use_tool(editor);
  }
  editor.refresh();
  follow_the_solver(editor);
  editor.work->replayer.update(editor.work->draft_stage);
  run_timeline(*editor.work, elapsed);

  draw_world(editor);
  draw_solver_footprints(editor);
  draw_overlays(editor);
  draw_selection(editor);
  draw_status_bar(editor);
  draw_timeline_bar(editor);
  return std::exchange(editor.departure, std::nullopt);
}

void Editor::watch_files(float elapsed) {
  EditorState& editor = *state_;
  if (editor.is_closed) return;
  if (const auto trouble = editor.recovery.keep(editor.work->saved, editor.level_in_hand(), elapsed))
    editor.host.warn("No recovery file is being kept. " + *trouble);
  if (!editor.shows_pack()) watch_level_file(editor, elapsed);
}

bool Editor::is_at_rest() const {
  const EditorState& editor = *state_;
  const OpenLevel& work = *editor.work;
  const PackWork* pack = editor.pack.get();
  const bool is_pack_busy =
      pack != nullptr && (pack->proving || pack->exporting || pack->draft != pack->saved);
  const bool is_level_busy = !editor.shows_pack() && (work.is_solving() || work.watched_seconds ||
                                                      !work.replayer.is_settled(work.draft_stage));
  const bool is_dialog_busy = editor.dialog && editor.dialog->is_working;
  return !is_pack_busy && !is_level_busy && !is_dialog_busy && !ImGui::IsAnyItemActive() &&
         !ImGui::IsAnyMouseDown();
}

std::string Editor::title() const {
  const EditorState& editor = *state_;
  if (editor.shows_pack())
    return fmt::format("{}: {}", editor.pack->draft.file.name, editor.dialog ? editor.dialog->title : "pack");
  return fmt::format("{}{}: {}{}", level().name, has_unsaved_work() ? "*" : "",
                     editor.dialog ? editor.dialog->title : "editing",
                     editor.work->is_solving() ? ", solving" : "");
}

const Level& Editor::level() const { return state_->work->document.committed().level; }
bool Editor::docks_notices() const { return state_->shows_pack(); }
bool Editor::has_unsaved_work() const {
  const PackWork* pack = state_->pack.get();
  return state_->has_unsaved_work() || (pack != nullptr && pack->draft != pack->saved);
}

void Editor::take_run(const Run& run) {
  EditorState& editor = *state_;
  OpenLevel& work = *editor.work;
  const bool is_playtest = work.under_way.has_value();
  Playtest playtest = std::exchange(work.under_way, std::nullopt).value_or(Playtest{work.draft_stage});
  playtest.run = run;
  work.replayer.settle(work.draft_stage);
  const std::optional<Playtest>& proof = work.replayer.proof();
  const bool is_best =
      run.outcome() == Outcome::won && !playtest.start && (!proof || run.world.tick < proof->run.world.tick);
  if (is_playtest && is_best) {
    editor.edit("Keep the proof", [&](Draft& draft) { keep_proof(draft, editor.catalogue, playtest); });
    editor.host.tell(fmt::format("Won in {}. That is now the level's proof, and the time to beat.",
                                 clock_text(run.world.tick)));
  }
  work.replayer.begin(std::move(playtest));
  if (!is_playtest) work.replayer.cursor = run.world.tick;
}

void Editor::mark_death(Vec2 place) { state_->work->replayer.deaths.push_back(place); }

void Editor::ask_to_quit() { ask_to_leave(*state_, EditorExit::To::desktop); }

void Editor::ask_to_open(const Path& file) {
  if (is_picture_file(file)) return add_picture_to_pack(*state_, file);
  is_pack_folder(file) ? open_pack(*state_, file) : story::ask_to_open(*state_, file);
}

}  // namespace story
