#include "actions.hpp"
#include "story/drafting/storeys.hpp"

namespace story {
namespace {

using StoreyEdit = std::function<void(Draft&, const EditorState&, const Building&, std::size_t storey)>;
using StoreyTest = std::function<bool(const Building&, std::size_t storey)>;

void add_storey_action(const MenuBuilder& menu, const std::string& name, std::vector<Shortcut> keys,
                       const StoreyEdit& change, const StoreyTest& is_possible = {}) {
  const auto run = [=](EditorState& editor) {
    if (const auto storey = editor.storey_in_hand())
      editor.edit(name, [&](Draft& draft) { change(draft, editor, storey->first, storey->second); });
  };
  menu.add(name, std::move(keys), run).when([=](const EditorState& editor) {
    const auto storey = editor.storey_in_hand();
    return storey && (!is_possible || is_possible(storey->first, storey->second));
  });
}

}  // namespace

void add_building_actions(const MenuBuilder& menu) {
  add_storey_action(menu, "Insert a storey above", {{SDLK_INSERT}},
                    [](Draft& draft, auto& editor, auto& building, std::size_t storey) {
                      insert_storey(draft, editor.catalogue, building, storey + 1);
                    });
  add_storey_action(menu, "Insert a storey below", {},
                    [](Draft& draft, auto& editor, auto& building, std::size_t storey) {
                      insert_storey(draft, editor.catalogue, building, storey);
                    });
  add_storey_action(menu, "Copy the storey", {},
                    [](Draft& draft, auto& /*editor*/, auto& building, std::size_t storey) {
                      copy_storey(draft, building, storey);
                    });
  add_storey_action(
      menu, "Move the storey up", {{SDLK_PAGEUP}},
      [](Draft& draft, auto& /*editor*/, auto& building, std::size_t storey) {
        raise_storey(draft, building, storey);
      },
      [](const Building& building, std::size_t storey) { return storey + 1 < building.storeys.size(); });
  add_storey_action(
      menu, "Move the storey down", {{SDLK_PAGEDOWN}},
      [](Draft& draft, auto& /*editor*/, auto& building, std::size_t storey) {
        raise_storey(draft, building, storey - 1);
      },
      [](const Building& /*building*/, std::size_t storey) { return storey > 0; });
  add_storey_action(menu, "Remove the storey", {},
                    [](Draft& draft, auto& editor, auto& building, std::size_t storey) {
                      editor.selection().clear();
                      remove_storey(draft, building, storey);
                    });
  menu.add("Select the building", {},
           [](EditorState& editor) {
             if (const auto storey = editor.storey_in_hand())
               editor.selection() = contents_of(editor.draft(), storey->first);
           })
      .when([](const EditorState& editor) { return editor.storey_in_hand().has_value(); });
  menu.add_edit("Delete only this landing", {},
                [](Draft& draft, auto& editor) { draft.remove(editor.selection()); })
      .when([](const EditorState& editor) {
        return editor.selection().size() == 1 && is_landing(editor.draft()[*editor.selection().begin()].kind);
      });
}

}  // namespace story
