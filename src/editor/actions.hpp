// Something that the maker can ask for. Menus, shortcuts and the command palette all come from one list.
#pragma once

#include "editor_state.hpp"

namespace story {

STORY_ENUM(MenuName, file, edit, arrange, building, tools, view, play, pack);

struct EditorAction {
  using Test = std::function<bool(const EditorState&)>;

  MenuName menu = MenuName::file;
  std::string name;
  std::vector<Shortcut> shortcuts;  // The first is the one that is shown.
  std::function<void(EditorState&)> run;
  Test is_possible;
  Test is_on;
  bool is_listed = true;
  bool works_in_level = true;
  bool works_in_pack = false;

  EditorAction& when(Test test) {
    is_possible = std::move(test);
    return *this;
  }
  bool applies_to(const EditorState& editor) const {
    return editor.shows_pack() ? works_in_pack : works_in_level;
  }
  bool can_run(const EditorState& editor) const {
    return applies_to(editor) && (!is_possible || is_possible(editor));
  }
  std::string shortcut() const { return shortcuts.empty() ? "" : shortcuts.front().text(); }
};

/// Adds actions to one menu.
struct MenuBuilder {
  std::vector<EditorAction>& actions;
  MenuName menu;
  const EditorShell& shell;

  EditorAction& add(std::string name, std::vector<Shortcut> keys,
                    std::function<void(EditorState&)> run) const {
    return actions.emplace_back(EditorAction{menu, std::move(name), std::move(keys), std::move(run)});
  }
  /// An action that is one edit to the selection.
  EditorAction& add_edit(const std::string& name, const std::vector<Shortcut>& keys, auto change) const {
    const auto run = [=](auto& editor) { editor.edit(name, [&](Draft& draft) { change(draft, editor); }); };
    return add(name, keys, run).when([](const EditorState& editor) { return !editor.selection().empty(); });
  }
};

void add_building_actions(const MenuBuilder& menu);
void add_pack_actions(const MenuBuilder& menu);

std::vector<EditorAction> editor_actions(const EditorShell& shell);
const EditorAction& action_called(const EditorState& editor, std::string_view name);

/// Does nothing if it is not possible. An InputError from it is told to the maker.
void perform(EditorState& editor, const EditorAction& action);
void take_shortcut(EditorState& editor, Shortcut pressed);
void draw_button(EditorState& editor, const EditorAction& action, const std::string& label = {},
                 bool lit = false);

}  // namespace story
