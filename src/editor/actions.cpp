#include "actions.hpp"

#include <SDL_clipboard.h>
#include <fmt/format.h>

#include "dialogs.hpp"
#include "playtesting.hpp"
#include "solving.hpp"
#include "story/base/error.hpp"
#include "story/drafting/building.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/placing.hpp"
#include "story/ui/file_manager.hpp"
#include "tools.hpp"
#include "widgets.hpp"

namespace story {
namespace {

using Actions = std::vector<EditorAction>;

constexpr Shortcut command(SDL_Keycode key, bool shift = false) { return {key, true, shift}; }

bool has_selection(const Desk& desk) { return !desk.selection().empty(); }
bool has_several(const Desk& desk) { return desk.selection().size() > 1; }

/// An action that is one edit to the selection.
template <class Change>
EditorAction editing(MenuName menu, const std::string& name, std::vector<Shortcut> shortcuts, Change change) {
  const auto run = [=](Desk& desk) { desk.edit(name, [&](Sheet& sheet) { change(sheet, desk); }); };
  return {menu, name, std::move(shortcuts), run, has_selection};
}

void copy_selection(Desk& desk) {
  SDL_SetClipboardText(clipping_text({"Copied", desk.sheet().copies_of(desk.selection())}).c_str());
}

void paste(Desk& desk) {
  const Clipping clipping = within("The clipboard", [] { return read_clipping(clipboard_text()); });
  desk.choose(Tool::select);
  desk.add("Paste", [&](Sheet& sheet) {
    return place(sheet, desk.catalogue, clipping.things, desk.viewport.focus());
  });
}

void duplicate(Desk& desk) {
  desk.add("Duplicate", [&](Sheet& sheet) {
    const std::vector<Thing> things = sheet.copies_of(desk.selection());
    Selection copies = sheet.add(things);
    move(sheet, copies, {snapped(desk.catalogue.outline(things).width() + grid_step), 0});
    return copies;
  });
}

void furnish_rooms(Desk& desk, const Selection& among) {
  desk.edit("Furnish", [&](Sheet& sheet) {
    for (const Thing& thing : sheet.copies_of(among)) {
      if (thing.kind == Kind::room) furnish(sheet, desk.catalogue, bounds(thing).centre(), desk.furnishings);
    }
  });
  ++desk.furnishings;
}

Selection everything(const Desk& desk) { return {desk.sheet().keys.begin(), desk.sheet().keys.end()}; }

void step_back(Desk& desk) {
  const bool was_busy = desk.link_source.has_value();
  if (desk.tool == Tool::select) desk.selection().clear();
  desk.choose(was_busy ? desk.tool : Tool::select);
}

void add_file_actions(Actions& actions) {
  constexpr MenuName menu = MenuName::file;
  const auto has_file = [](const Desk& desk) { return !desk.work->saved.file.empty(); };
  actions.insert(
      actions.end(),
      {{menu, "New level", {command(SDLK_n)}, ask_for_new_level},
       {menu, "Open", {command(SDLK_o)}, ask_which_to_open},
       {menu, "Save", {command(SDLK_s)}, [](Desk& desk) { save(desk); }},
       {menu, "Save a copy", {command(SDLK_s, true)}, save_copy},
       {menu, "Reload from disk", {}, [](Desk& desk) { ask_to_open(desk, desk.work->saved.file); }, has_file},
       {menu,
        "Show file",
        {},
        [](Desk& desk) { show_folder(desk.work->saved.file.parent_path()); },
        has_file},
       {menu,
        "Back to the title",
        {command(SDLK_w, true)},  // On a Mac, Cmd+W closes the window.
        [](Desk& desk) { ask_to_leave(desk, Departure::To::title); }},
       {menu, "Quit", {command(SDLK_q)}, [](Desk& desk) { ask_to_leave(desk, Departure::To::desktop); }}});
}

void add_edit_actions(Actions& actions) {
  constexpr MenuName menu = MenuName::edit;
  const auto can_undo = [](const Desk& desk) { return desk.work->document.position() > 0; };
  const auto can_redo = [](const Desk& desk) {
    return desk.work->document.position() < desk.work->document.history().size();
  };
  const auto remove = [](Sheet& sheet, Desk& desk) { sheet.remove(desk.selection()); };
  actions.insert(
      actions.end(),
      {{menu, "Undo", {command(SDLK_z)}, [](Desk& desk) { desk.work->document.undo(); }, can_undo},
       {menu,
        "Redo",
        {command(SDLK_y), command(SDLK_z, true)},
        [](Desk& desk) { desk.work->document.redo(); },
        can_redo},
       editing(menu, "Cut", {command(SDLK_x)},
               [=](Sheet& sheet, Desk& desk) {
                 copy_selection(desk);
                 remove(sheet, desk);
               }),
       {menu, "Copy", {command(SDLK_c)}, copy_selection, has_selection},
       {menu, "Paste", {command(SDLK_v)}, paste},
       {menu, "Duplicate", {command(SDLK_d)}, duplicate, has_selection},
       editing(menu, "Delete", {{SDLK_DELETE}, {SDLK_BACKSPACE}}, remove),
       {menu, "Select all", {command(SDLK_a)}, [](Desk& desk) { desk.selection() = everything(desk); }},
       {menu, "Select nothing", {{SDLK_ESCAPE}}, step_back},
       {menu, "Save as a prefab", {}, ask_for_prefab, has_selection},
       {menu, "Find a command", {command(SDLK_k), command(SDLK_p), command(SDLK_p, true)}, ask_for_command}});
}

void add_arrange_actions(Actions& actions) {
  constexpr MenuName menu = MenuName::arrange;
  actions.push_back(
      editing(menu, "Mirror", {{SDLK_m}}, [](Sheet& sheet, Desk& desk) { mirror(sheet, desk.selection()); }));
  actions.push_back({menu,
                     "Bring to the front",
                     {},
                     [](Desk& desk) {
                       desk.add("Bring to the front",
                                [&](Sheet& sheet) { return bring_to_front(sheet, desk.selection()); });
                     },
                     has_selection});
  for (const Edge edge : {Edge::left, Edge::centre, Edge::right, Edge::top, Edge::middle, Edge::bottom}) {
    actions.push_back(editing(menu, "Align " + name_of(edge), {}, [=](Sheet& sheet, Desk& desk) {
      align(sheet, desk.selection(), edge, desk.catalogue);
    }));
    actions.back().is_possible = has_several;
  }
  for (int circuit = 1; circuit <= circuit_count; ++circuit) {
    actions.push_back(
        editing(menu, fmt::format("Paint circuit {}", circuit), {{SDLK_0 + circuit}},
                [=](Sheet& sheet, Desk& desk) { paint_circuit(sheet, desk.selection(), circuit); }));
  }
  for (const auto& [key, side] : {std::pair{SDLK_LEFT, Side::left},
                                  {SDLK_RIGHT, Side::right},
                                  {SDLK_UP, Side::up},
                                  {SDLK_DOWN, Side::down}}) {
    for (const bool far : {false, true}) {
      const auto nudge = [way = direction_of(side), far](Desk& desk) {
        if (desk.selection().empty()) return desk.viewport.pan(way * desk.viewport.metres(far ? 200 : 50));
        desk.edit("Nudge", [&](Sheet& sheet) { move(sheet, desk.selection(), way * (far ? 1 : grid_step)); });
      };
      actions.push_back({.menu = menu,
                         .name = fmt::format("Nudge {}{}", name_of(side), far ? " by a metre" : ""),
                         .shortcuts = {{key, false, far}},
                         .run = nudge,
                         .is_listed = false});
    }
  }
}

void add_tool_actions(Actions& actions) {
  for (Tool tool{}; tool != Tool::place; tool = static_cast<Tool>(static_cast<int>(tool) + 1)) {
    const auto choose = [=](Desk& desk) {
      desk.choose(tool == Tool::wires && desk.tool == tool ? Tool::select : tool);
    };
    actions.push_back({MenuName::tools,
                       std::string(info(tool).name),
                       {{info(tool).key}},
                       choose,
                       {},
                       [=](const Desk& desk) { return desk.tool == tool; }});
  }
  actions.push_back({MenuName::tools,
                     "Furnish these rooms",
                     {},
                     [](Desk& desk) { furnish_rooms(desk, desk.selection()); },
                     has_selection});
  actions.push_back(
      {MenuName::tools, "Furnish every room", {}, [](Desk& desk) { furnish_rooms(desk, everything(desk)); }});
}

void add_view_actions(Actions& actions) {
  constexpr MenuName menu = MenuName::view;
  for (const auto& [name, key, overlay] : {std::tuple{"Grid", SDLK_g, &Overlays::grid},
                                           {"Light", SDLK_i, &Overlays::light},
                                           {"Sight", SDLK_e, &Overlays::sight},
                                           {"Noise", SDLK_n, &Overlays::noise},
                                           {"Trail", SDLK_t, &Overlays::trail}}) {
    actions.push_back({menu,
                       name,
                       {{key}},
                       [shown = overlay](Desk& desk) { desk.overlays.*shown = !(desk.overlays.*shown); },
                       {},
                       [shown = overlay](const Desk& desk) { return desk.overlays.*shown; }});
  }
  actions.insert(
      actions.end(),
      {{menu,
        "Side panels",
        {{SDLK_F2}},
        [](Desk& desk) { desk.viewport.has_side_panels = !desk.viewport.has_side_panels; },
        {},
        [](const Desk& desk) { return desk.viewport.has_side_panels; }},
       {menu,
        "Zoom in",
        {{SDLK_EQUALS}, {SDLK_PLUS}, {SDLK_KP_PLUS}, command(SDLK_EQUALS)},
        [](Desk& desk) { desk.viewport.zoom(1); }},
       {menu,
        "Zoom out",
        {{SDLK_MINUS}, {SDLK_KP_MINUS}, command(SDLK_MINUS)},
        [](Desk& desk) { desk.viewport.zoom(-1); }},
       {menu, "Zoom to the selection", {{SDLK_z}}, [](Desk& desk) { desk.look_at(desk.selection()); }},
       {menu, "Show the whole level", {{SDLK_HOME}, command(SDLK_0)}, [](Desk& desk) {
          desk.look_at_level();
        }}});
}

void add_play_actions(Actions& actions) {
  constexpr MenuName menu = MenuName::play;
  const auto has_playtest = [](const Desk& desk) { return desk.work->trial.rehearsal() != nullptr; };
  const auto is_solving = [](const Desk& desk) { return desk.work->is_solving(); };
  const auto has_proof = [](const Desk& desk) { return desk.work->trial.proof().has_value(); };
  actions.insert(
      actions.end(),
      {{menu, "Play from the start", {{SDLK_F5}}, play_from_start},
       {menu, "Play from the timeline", {{SDLK_F1}}, play_from_timeline},
       {menu, "Play from the pointer", {{SDLK_F6}}, play_from_pointer},
       {menu, "Solve", {{SDLK_F7}}, [](Desk& desk) { ask_the_solver(desk, Inquiry::Question::solution); }},
       {menu,
        "Find shortcuts",
        {{SDLK_F8}},
        [](Desk& desk) { ask_the_solver(desk, Inquiry::Question::shortcuts); }},
       {menu, "Stop the solver", {}, [](Desk& desk) { desk.work->solving->inquiry.stop(); }, is_solving},
       {menu, "Keep as the proof", {}, keep_as_proof, can_keep_as_proof},
       {menu,
        "Show the proof",
        {},
        [](Desk& desk) { desk.work->trial.begin(desk.work->trial.proof()); },
        has_proof},
       {menu,
        "Remove the proof",
        {},
        [](Desk& desk) { desk.edit("Remove the proof", [](Sheet& sheet) { sheet.level.proof.clear(); }); },
        [](const Desk& desk) { return !desk.sheet().level.proof.empty(); }},
       {menu, "Forget the playtest", {}, [](Desk& desk) { desk.work->trial.begin({}); }, has_playtest},
       {menu,
        "Forget the deaths",
        {},
        [](Desk& desk) { desk.work->trial.deaths.clear(); },
        [](const Desk& desk) { return !desk.work->trial.deaths.empty(); }}});
}

}  // namespace

const std::vector<EditorAction>& editor_actions() {
  static const Actions all = [] {
    Actions actions;
    for (const auto add : {add_file_actions, add_edit_actions, add_arrange_actions, add_tool_actions,
                           add_view_actions, add_play_actions})
      add(actions);
    return actions;
  }();
  return all;
}

const EditorAction& action_called(std::string_view name) {
  const Actions& all = editor_actions();
  return all.at(static_cast<std::size_t>(std::ranges::find(all, name, &EditorAction::name) - all.begin()));
}

void perform(Desk& desk, const EditorAction& action) {
  desk.settle();
  desk.refresh();
  try {
    if (action.can_run(desk)) action.run(desk);
  } catch (const InputError& error) {
    desk.host.warn(error.what());
  }
  desk.refresh();
}

void take_shortcut(Desk& desk, Shortcut pressed) {
  // While a box is being typed in, it has every key that could mean something to it.
  const bool is_function_key = pressed.key >= SDLK_F1 && pressed.key <= SDLK_F12;
  const bool is_for_text =
      !is_function_key && (!pressed.command || std::string_view("acvxyz").find(
                                                   static_cast<char>(pressed.key)) != std::string_view::npos);
  if (ImGui::GetIO().WantTextInput && is_for_text) return;
  if (pressed.key == SDLK_ESCAPE && desk.gesture) return desk.choose(desk.tool);
  for (const EditorAction& action : editor_actions()) {
    if (std::ranges::count(action.shortcuts, pressed) > 0) return perform(desk, action);
  }
}

void draw_button(Desk& desk, const EditorAction& action, const std::string& label, bool lit) {
  ImGui::BeginDisabled(!action.can_run(desk));
  const bool pressed =
      widgets::button(label.empty() ? action.name : label, lit || (action.is_on && action.is_on(desk)));
  ImGui::EndDisabled();
  if (!action.shortcuts.empty()) widgets::tooltip(action.name, action.shortcut());
  if (pressed) perform(desk, action);
}

}  // namespace story
