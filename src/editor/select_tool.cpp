#include "handles.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/rearranging.hpp"
#include "tools.hpp"

namespace story {
namespace {

constexpr std::size_t most_outlined = 2000;

std::optional<Key> thing_at_pointer(const EditorState& editor) {
  if (editor.tool == Tool::wires) return node_at_pointer(editor);
  return thing_at(editor.draft(), editor.catalogue, editor.viewport.pointer().place,
                  editor.viewport.metres(4), editor.work->untouchable());
}

void begin_gesture(EditorState& editor) {
  const Pointer& pointer = editor.viewport.pointer();
  editor.settle();
  if (const std::optional<Handle> handle = handle_at_pointer(editor)) {
    editor.gesture = {pointer.place, handle->label, [&editor, pull = handle->drag](Draft& draft, Vec2 to) {
                        pull(draft, editor.viewport.pointer().snaps ? snapped(to) : to);
                      }};
    return;
  }
  editor.gesture = Gesture{pointer.place};
  const std::optional<Key> key = thing_at_pointer(editor);
  if (!key || pointer.adds) return;
  // A drag that starts on a room's back wall draws a box, unless the room is selected.
  const Kind kind = editor.draft()[*key].kind;
  if (!editor.selection().contains(*key)) {
    if (is_backdrop(kind)) return;
    editor.selection() = {*key};
  }
  editor.gesture->label = "Move";
  editor.gesture->edit = [&editor, from = pointer.place, things = editor.selection()](Draft& draft, Vec2 to) {
    editor.viewport.pointer().snaps ? drag(draft, editor.catalogue, things, to - from)
                                    : move_freely(draft, things, to - from);
  };
}

void click(EditorState& editor) {
  if (const std::optional<Handle> handle = handle_at_pointer(editor);
      handle && !editor.viewport.pointer().adds) {
    if (handle->shape != Handle::Shape::arrow) return;
    return editor.edit(handle->label, [&](Draft& draft) {
      Thing& thing = draft[*editor.selection().begin()];
      thing.facing = opposite(thing.facing);
    });
  }
  const std::optional<Key> key = thing_at_pointer(editor);
  if (!editor.viewport.pointer().adds) editor.selection().clear();
  if (key && editor.selection().erase(*key) == 0) editor.selection().insert(*key);
}

void select_box(EditorState& editor, const Box& box) {
  Selection inside = things_in(editor.draft(), editor.catalogue, box);
  for (const Key key : editor.work->untouchable()) inside.erase(key);
  if (editor.tool == Tool::wires)
    std::erase_if(inside, [&](Key key) { return !info(editor.draft()[key].kind).has("circuit"); });
  if (!editor.viewport.pointer().adds) editor.selection().clear();
  editor.selection().merge(inside);
}

void draw_outline(const EditorState& editor, const Thing& thing, Colour colour, float thickness) {
  editor.host.ui.panel(editor.viewport.to_ui(editor.catalogue.outline(thing)).grown(1.5F),
                       colour.faded(0.08F), colour, 2, thickness);
}

}  // namespace

void use_select_tool(EditorState& editor) {
  const Pointer& pointer = editor.viewport.pointer();
  if (pointer.pressed) begin_gesture(editor);
  if (!editor.gesture) return;
  const Gesture gesture = *editor.gesture;
  const auto edit = [&](Draft& draft) { gesture.edit(draft, pointer.place); };
  if (pointer.is_down) {
    if (gesture.edit && gesture.has_moved) editor.preview(edit);
    return;
  }
  editor.settle();
  if (!gesture.has_moved) return click(editor);
  if (!gesture.edit) return select_box(editor, Box::between(gesture.from, pointer.place));
  const std::size_t before = editor.work->document.committed_revision();
  editor.edit(gesture.label, edit);
  if (editor.work->document.committed_revision() == before && length(pointer.place - gesture.from) > 1)
    editor.host.tell(
        "It cannot go there. A wall stays 2 m from other walls, shafts and holes, and a door needs a wall.");
}

void draw_selection(const EditorState& editor) {
  const Ui& ui = editor.host.ui;
  const Pointer& pointer = editor.viewport.pointer();
  const Box view = editor.viewport.view();
  std::size_t outlined = 0;
  for (const Key key : editor.selection()) {
    const Thing& thing = editor.draft()[key];
    if (bounds(thing).grown(3).overlaps(view) && ++outlined < most_outlined)
      draw_outline(editor, thing, palette::selected, 1.5F);
  }
  draw_handles(editor);

  const bool draws_box =
      editor.gesture && !editor.gesture->edit && !editor.link_source && !info(editor.tool).build;
  if (draws_box) {
    ui.panel(editor.viewport.to_ui(Box::between(editor.gesture->from, pointer.place)),
             palette::selected.faded(0.1F), palette::selected, 0);
  }
  if (editor.gesture || !pointer.is_over_world || handle_at_pointer(editor)) return;
  std::optional<Key> hovered;
  if (editor.tool == Tool::select) hovered = thing_at_pointer(editor);
  if (editor.tool == Tool::furnish) hovered = nearest_of(editor.draft(), Kind::room, pointer.place, 0);
  if (hovered && !editor.selection().contains(*hovered))
    draw_outline(editor, editor.draft()[*hovered], palette::text.faded(0.7F), 1);
}

}  // namespace story
