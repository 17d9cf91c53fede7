#include <fmt/format.h>

#include "actions.hpp"
#include "panels.hpp"
#include "story/base/text.hpp"
#include "story/ui/widgets.hpp"
#include "tools.hpp"

namespace story {
namespace {

void draw_menus(EditorState& editor) {
  for (const std::string& name : names_of(MenuName{})) {
    if (!ImGui::BeginMenu(capitalised(name).c_str())) continue;
    if (editor.host.ui.widget_input().pressed() == Shortcut{SDLK_ESCAPE}) ImGui::CloseCurrentPopup();
    for (const EditorAction& action : editor.actions) {
      if (name_of(action.menu) != name || !action.is_listed || !action.applies_to(editor)) continue;
      const bool is_on = action.is_on && action.is_on(editor);
      if (ImGui::MenuItem(action.name.c_str(), action.shortcut().c_str(), is_on, action.can_run(editor)))
        perform(editor, action);
    }
    ImGui::EndMenu();
  }
}

void draw_file_state(const EditorState& editor) {
  const OpenLevel& work = *editor.work;
  std::string state = work.saved.file.empty() ? "No file yet" : "Saved";
  if (editor.has_unsaved_work()) state = "Not saved";
  if (work.changed_on_disk) state = "The file has changed on disk: see File, Reload";
  const std::string name = editor.host.ui.fitted(editor.draft().level.name, Face::note, 400);
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::CalcTextSize((name + state).c_str()).x - widgets::px(28));
  widgets::text(name);
  widgets::text(state, work.changed_on_disk ? palette::caution : palette::muted);
}

/// The first thing that a mission needs and this level lacks.
std::string_view next_step(const EditorState& editor) {
  const Stage& stage = *editor.work->draft_stage.stage;
  const auto lacks = [&](auto... kinds) { return (stage.all(kinds).empty() && ...); };
  if (lacks(Kind::room, Kind::wall)) return "Start with Building: drag one out on the street.";
  if (lacks(Physics::door, Physics::glass))
    return "Next: cut a way in: a Window, or a Door with Handle ticked.";
  if (lacks(Usable::hack, Usable::take_prize))
    return "Next: put a terminal or a prize inside, from the palette.";
  if (lacks(Kind::guard)) return "Next: add a guard, from the palette.";
  if (lacks(Kind::decor)) return "Next: Furnish the rooms.";
  if (stage.level().proof.empty())
    return "Next: Play it, or let Solve try. A win proves that it can be done.";
  return editor.work->saved.file.empty() ? "It is proved. Save it, and it is one file to share." : "";
}

void draw_verdict(const EditorState& editor, Vec2 at) {
  const Ui& ui = editor.host.ui;
  PlaytestReplayer& replayer = editor.work->replayer;
  if (const PlaytestReplay* replay = replayer.replay()) {
    constexpr std::array<std::string_view, 4> verdicts{"Stops at", "Wins in", "Dies at", "Out of time at"};
    const Outcome outcome = replay->outcome();
    const Colour lost = outcome == Outcome::running ? palette::text : palette::danger;
    ui.label(at, "LAST PLAYTEST");
    ui.text(at + Vec2{0, 21},
            fmt::format("{} {}", verdicts[static_cast<std::size_t>(outcome)],
                        clock_text(replay->playtest.run.world.tick)),
            {Face::card, outcome == Outcome::won ? palette::selected : lost});
  }
  const bool is_broken = !editor.draft().level.proof.empty() && !replayer.proof();
  std::string proof = is_broken ? "The proof is broken" : "Not proved yet";
  if (replayer.proof()) proof = "Proved in " + clock_text(replayer.proof()->run.world.tick);
  if (!is_broken || replayer.is_settled(editor.work->draft_stage))
    ui.text(at + Vec2{0, 46}, proof, {Face::note, is_broken ? palette::caution : palette::muted});
}

}  // namespace

void draw_top_bar(EditorState& editor) {
  widgets::panel("top", editor.viewport.layout().top, ImGuiWindowFlags_MenuBar, [&] {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets::px(12), widgets::px(6)});
    if (ImGui::BeginMenuBar()) {
      draw_menus(editor);
      draw_file_state(editor);
      ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets::px(10), widgets::px(6)});
    const float text_size = editor.host.ui.text_size();
    const bool is_cramped = editor.host.ui.size().x < design_screen.x * text_size - 60;
    for (const std::string_view name :
         {"Select", "|",     "Building", "Door",  "Window", "Hole",  "Partition", "Stairs", "Lift", "Furnish",
          "|",      "Wires", "|",        "Light", "Sight",  "Noise", "Grid",      "|",      "Undo", "Redo"}) {
      // With large text there is no room for the overlays, which are in the View menu too.
      if (is_cramped && name != "|" && action_called(editor, name).menu == MenuName::view) continue;
      name == "|" ? ImGui::Dummy({widgets::px(8), 0}) : draw_button(editor, action_called(editor, name));
      ImGui::SameLine();
    }
    ImGui::SameLine(ImGui::GetWindowWidth() - widgets::px(198 + 120 * (text_size - 1)));
    draw_button(editor, action_called(editor, "Solve"));
    ImGui::SameLine();
    draw_button(editor, action_called(editor, "Save"));
    ImGui::SameLine();
    draw_button(editor, action_called(editor, "Play from the start"), "Play  F5", true);
    ImGui::PopStyleVar();
  });
}

void draw_status_bar(EditorState& editor) {
  const Ui& ui = editor.host.ui;
  const Layout& layout = editor.viewport.layout();
  const Vec2 place = editor.viewport.pointer().place;
  ui.fill(layout.status, palette::card);
  ui.text_within({layout.status.low.x + 12, layout.status.centre().y}, info(editor.tool).help,
                 layout.status.width() - 110, {Face::note});
  if (editor.viewport.pointer().is_over_world) {
    ui.text({layout.status.high.x - 12, layout.status.centre().y},
            fmt::format("{:.1f}, {:.1f}", place.x, place.y), {Face::note, palette::muted, Align::right});
  }
}

void draw_timeline_bar(EditorState& editor) {
  const Ui& ui = editor.host.ui;
  const Box bar = editor.viewport.layout().timeline;
  PlaytestReplayer& replayer = editor.work->replayer;
  ui.panel(bar, Colour::hex(0x0c1226), palette::border.faded(0.7F), 0);
  draw_verdict(editor, bar.low + Vec2{12, 20});
  PlaytestReplay* replay = replayer.replay();
  if (replay == nullptr) {
    ui.text(bar.centre() - Vec2{0, 11}, next_step(editor), {Face::card, palette::selected, Align::centre});
    ui.text(bar.centre() + Vec2{0, 15}, "A playtest stays here, and is played again as you change the level.",
            {Face::note, palette::muted, Align::centre});
    return;
  }
  const Tick end = replay->playtest.run.world.tick;
  const std::optional<Tick> dragged =
      editor.timeline.run(ui, editor.host.input, replay->history, {}, std::min(replayer.cursor, end));
  if (dragged && !editor.dialog) {
    replayer.cursor = *dragged;
    editor.work->watched_seconds.reset();
  }
  widgets::panel(
      "playtest", {{bar.high.x - 150, bar.low.y + 4}, bar.high}, ImGuiWindowFlags_NoBackground, [&] {
        draw_button(editor, action_called(editor, "Play from the timeline"),
                    ui.text_size() > 1 ? "From here  F1" : "Play from here  F1");
        if (const EditorAction& keep = action_called(editor, "Keep as the proof"); keep.can_run(editor))
          draw_button(editor, keep);
      });
}

}  // namespace story
