#include "actions.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "dialogs.hpp"
#include "playtesting.hpp"
#include "solving.hpp"
#include "story/base/error.hpp"
#include "story/drafting/building.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/openings.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/rearranging.hpp"
#include "story/level/level_file.hpp"
#include "story/sharing/level_code.hpp"
#include "story/sharing/web_link.hpp"
#include "story/ui/clipboard.hpp"
#include "story/ui/widgets.hpp"
#include "tools.hpp"

namespace story {
namespace {

constexpr Shortcut command(SDL_Keycode key, bool shift = false) { return {key, true, shift}; }

bool has_selection(const EditorState& editor) { return !editor.selection().empty(); }
bool has_several(const EditorState& editor) { return editor.selection().size() > 1; }
bool can_undo(const EditorState& editor) { return editor.work->document.position() > 0; }
bool can_redo(const EditorState& editor) {
  return editor.work->document.position() < editor.work->document.history().size();
}

void copy_selection(EditorState& editor) {
  copy_to_clipboard(snippet_text({"Copied", editor.draft().copies_of(editor.selection())}));
}

void copy_as_code(EditorState& editor) {
  copy_to_clipboard(level_code(editor.draft().level));
  editor.host.tell("The level is on the clipboard, as one line. Paste it under Custom levels.");
}

void copy_as_link(EditorState& editor) {
  playable(parse_level(to_json(editor.draft().level)), "Nobody could play it yet");
  copy_to_clipboard(web_link_to(editor.draft().level));
  editor.host.tell("The link is on the clipboard.");
}

void paste(EditorState& editor) {
  const Snippet snippet =
      within("The clipboard", [] { return read_snippet(level_text_in(clipboard_text())); });
  editor.choose(Tool::select);
  editor.add("Paste", [&](Draft& draft) {
    return place(draft, editor.catalogue, snippet.things, editor.viewport.focus());
  });
}

void cut_selection(EditorState& editor) {
  copy_selection(editor);
  const Selection doomed = std::exchange(editor.selection(), {});
  editor.edit("Cut", [&](Draft& draft) { with_walls_healed(draft, doomed, [&] { draft.remove(doomed); }); });
}

void delete_selection(EditorState& editor) {
  editor.edit("Delete", [&](Draft& draft) {
    demolish(draft, editor.selection());
    const Draft& before = editor.work->document.committed();
    const auto is_lost = [&](Key key) {
      return before.index_of(key) && (!draft.index_of(key) || draft[key].kind != before[key].kind);
    };
    if (std::ranges::any_of(editor.work->locked, is_lost))
      throw InputError("That would delete something that is locked in the outliner.");
  });
  editor.selection().clear();
}

void duplicate(EditorState& editor) {
  editor.add("Duplicate", [&](Draft& draft) {
    const std::vector<Thing> things = draft.copies_of(editor.selection());
    Selection copies = draft.add(things);
    move(draft, copies, {snapped(editor.catalogue.outline(things).width() + grid_step), 0});
    return copies;
  });
}

void furnish_rooms(EditorState& editor, const Selection& among) {
  editor.edit("Furnish", [&](Draft& draft) {
    for (const Thing& thing : draft.copies_of(among)) {
      if (thing.kind == Kind::room)
        furnish(draft, editor.catalogue, bounds(thing).centre(), editor.furnishings);
    }
  });
  ++editor.furnishings;
}

Selection everything(const EditorState& editor) {
  return {editor.draft().keys.begin(), editor.draft().keys.end()};
}

void raise_selection(EditorState& editor) {
  editor.add("Bring to the front", [&](Draft& draft) { return bring_to_front(draft, editor.selection()); });
}

void nudge_or_pan(EditorState& editor, Vec2 way, bool far) {
  if (editor.selection().empty()) return editor.viewport.pan(way * editor.viewport.metres(far ? 200 : 50));
  editor.edit("Nudge", [&](Draft& draft) { nudge(draft, editor.selection(), way * (far ? 1 : grid_step)); });
}

/// One that is broken plays by itself, up to where it fails.
void show_proof(EditorState& editor) {
  PlaytestReplayer& replayer = editor.work->replayer;
  const std::optional<BrokenProof> broken = replayer.broken_proof();
  replayer.begin(broken ? broken->playtest : replayer.proof());
  editor.work->watched_seconds = broken ? std::optional(0.0F) : std::nullopt;
  editor.overlays.trail = true;
}

void remove_proof(EditorState& editor) {
  editor.edit("Remove the proof", [](Draft& draft) { draft.level.proof.clear(); });
}

void step_back(EditorState& editor) {
  const bool was_busy = editor.link_source.has_value();
  if (editor.tool == Tool::select) editor.selection().clear();
  editor.choose(was_busy ? editor.tool : Tool::select);
}

void add_file_actions(const MenuBuilder& menu) {
  using To = EditorExit::To;
  const auto has_file = [](auto& editor) { return !editor.work->saved.file.empty(); };
  menu.add("New level", {command(SDLK_n)}, ask_for_new_level);
  menu.add("Start from a generated heist", {}, ask_for_generated_level);
  menu.add("Open", {command(SDLK_o)}, ask_which_to_open);
  if (menu.shell.choose_file)
    menu.add("Open a file", {}, [](auto& editor) { editor.host.shell.choose_file(); });
  menu.add("Save", {command(SDLK_s)}, [](auto& editor) { save(editor); });
  menu.add("Save a copy", {command(SDLK_s, true)}, save_copy);
  menu.add("Save as a new level", {}, save_as);
  menu.add("Copy as a code", {}, copy_as_code);
  menu.add("Copy as a link", {}, copy_as_link);
  menu.add("Reload from disk", {}, [](auto& editor) { ask_to_open(editor, editor.work->saved.file); })
      .when(has_file);
  menu.add(menu.shell.show_file_label, {},
           [](auto& editor) { editor.host.shell.show_file(editor.work->saved.file); })
      .when(has_file);
  // On a Mac, Cmd+W closes the window.
  menu.add("Back to the title", {command(SDLK_w, true)},
           [](auto& editor) { ask_to_leave(editor, To::title); })
      .works_in_pack = true;
  if (!menu.shell.can_quit) return;
  menu.add("Quit", {command(SDLK_q)}, [](auto& editor) { ask_to_leave(editor, To::desktop); }).works_in_pack =
      true;
}

void add_edit_actions(const MenuBuilder& menu) {
  menu.add("Undo", {command(SDLK_z)}, [](auto& editor) { editor.work->document.undo(); }).when(can_undo);
  menu.add("Redo", {command(SDLK_y), command(SDLK_z, true)},
           [](auto& editor) { editor.work->document.redo(); })
      .when(can_redo);
  menu.add("Cut", {command(SDLK_x)}, cut_selection).when(has_selection);
  menu.add("Copy", {command(SDLK_c)}, copy_selection).when(has_selection);
  menu.add("Paste", {command(SDLK_v)}, paste);
  menu.add("Duplicate", {command(SDLK_d)}, duplicate).when(has_selection);
  menu.add("Delete", {{SDLK_DELETE}, {SDLK_BACKSPACE}}, delete_selection).when(has_selection);
  menu.add("Select all", {command(SDLK_a)}, [](auto& editor) {
    editor.selection() = everything(editor);
    for (const Key key : editor.work->untouchable()) editor.selection().erase(key);
  });
  menu.add("Select nothing", {{SDLK_ESCAPE}}, step_back);
  menu.add("Save as a prefab", {}, ask_for_prefab).when(has_selection);
  menu.add("Find a command", {command(SDLK_k), command(SDLK_p), command(SDLK_p, true)}, ask_for_command)
      .works_in_pack = true;
}

void add_arrange_actions(const MenuBuilder& menu) {
  menu.add_edit("Mirror", {{SDLK_m}}, [](Draft& draft, auto& editor) {
    with_walls_healed(draft, editor.selection(), [&] { mirror(draft, editor.selection()); });
  });
  menu.add("Bring to the front", {}, raise_selection).when(has_selection);
  for (const Edge edge : {Edge::left, Edge::centre, Edge::right, Edge::top, Edge::middle, Edge::bottom}) {
    const auto edit = [=](Draft& draft, auto& editor) {
      with_walls_healed(draft, editor.selection(),
                        [&] { align(draft, editor.selection(), edge, editor.catalogue); });
    };
    menu.add_edit("Align " + name_of(edge), {}, edit).when(has_several);
  }
  for (int circuit = 1; circuit <= circuit_count; ++circuit) {
    menu.add_edit(fmt::format("Paint circuit {}", circuit), {{SDLK_0 + circuit}},
                  [=](Draft& draft, auto& editor) { paint_circuit(draft, editor.selection(), circuit); });
  }
  constexpr std::array arrows{SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN};
  for (const Side side : every<Side>()) {
    for (const bool far : {false, true}) {
      const Shortcut key{arrows[static_cast<std::size_t>(side)], false, far};
      const auto run = [=](auto& editor) { nudge_or_pan(editor, direction_of(side), far); };
      menu.add("Nudge " + name_of(side) + (far ? " by a metre" : ""), {key}, run).is_listed = false;
    }
  }
}

void add_tool_actions(const MenuBuilder& menu) {
  for (const Tool tool : every<Tool>()) {
    if (tool == Tool::place) continue;
    const auto is_held = [=](auto& editor) { return editor.tool == tool; };
    menu.add(std::string(info(tool).name), {{info(tool).key}},
             [=](auto& editor) {
               editor.choose(tool == Tool::wires && is_held(editor) ? Tool::select : tool);
             })
        .is_on = is_held;
  }
  menu.add("Furnish these rooms", {}, [](auto& editor) { furnish_rooms(editor, editor.selection()); })
      .when(has_selection);
  menu.add("Furnish every room", {}, [](auto& editor) { furnish_rooms(editor, everything(editor)); });
}

void add_view_actions(const MenuBuilder& menu) {
  const auto add_toggle = [&](const char* name, SDL_Keycode key, auto flag) {
    menu.add(name, {{key}}, [=](auto& editor) { flag(editor) = !flag(editor); }).is_on = flag;
  };
  add_toggle(
      "Grid", SDLK_g, [](auto& editor) -> auto& { return editor.overlays.grid; });
  add_toggle(
      "Light", SDLK_i, [](auto& editor) -> auto& { return editor.overlays.light; });
  add_toggle(
      "Sight", SDLK_e, [](auto& editor) -> auto& { return editor.overlays.sight; });
  add_toggle(
      "Noise", SDLK_n, [](auto& editor) -> auto& { return editor.overlays.noise; });
  add_toggle(
      "Trail", SDLK_t, [](auto& editor) -> auto& { return editor.overlays.trail; });
  add_toggle(
      "Side panels", SDLK_F2, [](auto& editor) -> auto& { return editor.viewport.has_side_panels; });
  menu.add("Zoom in", {{SDLK_EQUALS}, {SDLK_PLUS}, {SDLK_KP_PLUS}, command(SDLK_EQUALS)},
           [](auto& editor) { editor.viewport.zoom(1); });
  menu.add("Zoom out", {{SDLK_MINUS}, {SDLK_KP_MINUS}, command(SDLK_MINUS)},
           [](auto& editor) { editor.viewport.zoom(-1); });
  menu.add("Zoom to the selection", {{SDLK_z}}, [](auto& editor) { editor.look_at(editor.selection()); });
  menu.add("Show the whole level", {{SDLK_HOME}, command(SDLK_0)}, &EditorState::look_at_level);
}

void add_play_actions(const MenuBuilder& menu) {
  using Question = SolverTask::Question;
  menu.add("Play from the start", {{SDLK_F5}}, play_from_start);
  menu.add("Play from the timeline", {{SDLK_F1}}, play_from_timeline);
  menu.add("Play from the pointer", {{SDLK_F6}}, play_from_pointer);
  menu.add("Solve", {{SDLK_F7}}, [](auto& editor) { ask_the_solver(editor, Question::solution); });
  menu.add("Find shortcuts", {{SDLK_F8}}, [](auto& editor) { ask_the_solver(editor, Question::shortcuts); });
  menu.add("Stop the solver", {}, [](auto& editor) { editor.work->solving->job.task.stop(); })
      .when([](auto& editor) { return editor.work->is_solving(); });
  menu.add("Keep as the proof", {}, keep_as_proof).when(can_keep_as_proof);
  menu.add("Show the proof", {}, show_proof).when([](auto& editor) {
    return editor.work->replayer.proof() || editor.work->replayer.broken_proof();
  });
  menu.add("Remove the proof", {}, remove_proof).when([](auto& editor) {
    return !editor.draft().level.proof.empty();
  });
  menu.add("Forget the playtest", {}, [](auto& editor) { editor.work->replayer.begin({}); })
      .when([](auto& editor) { return editor.work->replayer.replay() != nullptr; });
  menu.add("Forget the deaths", {}, [](auto& editor) { editor.work->replayer.deaths.clear(); })
      .when([](auto& editor) { return !editor.work->replayer.deaths.empty(); });
}

}  // namespace

std::vector<EditorAction> editor_actions(const EditorShell& shell) {
  std::vector<EditorAction> actions;
  const std::array menus{add_file_actions, add_edit_actions, add_arrange_actions, add_building_actions,
                         add_tool_actions, add_view_actions, add_play_actions,    add_pack_actions};
  for (const MenuName menu : every<MenuName>()) menus[static_cast<std::size_t>(menu)]({actions, menu, shell});
  for (EditorAction& action : actions) {
    for (const Shortcut reserved : shell.reserved_shortcuts) std::erase(action.shortcuts, reserved);
  }
  return actions;
}

const EditorAction& action_called(const EditorState& editor, std::string_view name) {
  const std::vector<EditorAction>& all = editor.actions;
  return all.at(static_cast<std::size_t>(std::ranges::find(all, name, &EditorAction::name) - all.begin()));
}

void perform(EditorState& editor, const EditorAction& action) {
  editor.settle();
  editor.refresh();
  try {
    if (action.can_run(editor)) action.run(editor);
  } catch (const InputError& error) {
    editor.host.warn(error.what());
  }
  editor.refresh();
}

void take_shortcut(EditorState& editor, Shortcut pressed) {
  // While a box is being typed in, it has every key that could mean something to it.
  const bool is_function_key = pressed.key >= SDLK_F1 && pressed.key <= SDLK_F12;
  const bool is_for_text =
      !is_function_key && (!pressed.command || std::string_view("acvxyz").find(
                                                   static_cast<char>(pressed.key)) != std::string_view::npos);
  if (ImGui::GetIO().WantTextInput && is_for_text) return;
  if (pressed.key == SDLK_ESCAPE && editor.gesture) return editor.choose(editor.tool);
  for (const EditorAction& action : editor.actions) {
    if (action.applies_to(editor) && std::ranges::count(action.shortcuts, pressed) > 0)
      return perform(editor, action);
  }
}

void draw_button(EditorState& editor, const EditorAction& action, const std::string& label, bool lit) {
  ImGui::BeginDisabled(!action.can_run(editor));
  const bool pressed =
      widgets::button(label.empty() ? action.name : label, lit || (action.is_on && action.is_on(editor)));
  ImGui::EndDisabled();
  if (!action.shortcuts.empty()) widgets::tooltip(action.name, action.shortcut());
  if (pressed) perform(editor, action);
}

}  // namespace story
