#include "tools.hpp"

#include "story/drafting/building.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/openings.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/shafts.hpp"

namespace story {
namespace {

constexpr float least_drag = 5;  // In pixels.

auto cutting(Kind kind) {
  return [=](Draft& draft, const EditorState& /*editor*/, Vec2 /*from*/, Vec2 to) {
    return cut_in(draft, info(kind).defaults, to);
  };
}

auto shaft_of(Kind kind) {
  return [=](Draft& draft, const EditorState& /*editor*/, Vec2 from, Vec2 to) {
    return add_shaft(draft, kind, from.x, from.y, to.y);
  };
}

Selection build_plot(Draft& draft, const EditorState& editor, Vec2 from, Vec2 to) {
  if (length(to - from) < 1) return {};
  raise_building(draft, editor.catalogue, building_plot(draft.level, Box::between(from, to)));
  return {};
}

/// Dragging draws a thing that has a size.
Selection put_down(Draft& draft, const EditorState& editor, Vec2 from, Vec2 to) {
  const std::vector<Thing>& things = editor.brush.things;
  const bool snaps = editor.viewport.pointer().snaps;
  if (things.size() > 1 || !info(things.front().kind).sized() || length(to - from) < 0.6F)
    return place(draft, editor.catalogue, things, to, snaps);
  Box box = snaps ? Box::between(snapped(from), snapped(to)) : Box::between(from, to);
  box.low = {std::max(box.low.x, 0.0F), std::max(box.low.y, 0.0F)};
  const float thinnest = things.front().kind == Kind::glass ? 0.1F : wall_thickness;
  box = box.joined(Box::at(box.low, {thinnest, thinnest}));
  Thing thing = things.front();
  thing.at = to_pair(box.low);
  thing.size = to_pair(box.size());
  return draft.add({thing});
}

std::string label_of(const EditorState& editor) {
  return editor.tool == Tool::place ? "Add " + editor.brush.name : std::string(info(editor.tool).name);
}

void use_building_tool(EditorState& editor) {
  const Pointer& pointer = editor.viewport.pointer();
  const ToolInfo& tool = info(editor.tool);
  if (pointer.right_clicked) return editor.choose(Tool::select);
  if (pointer.pressed) editor.gesture = Gesture{pointer.place};
  const Vec2 from = editor.gesture && !editor.gesture->is_from_palette ? editor.gesture->from : pointer.place;
  const auto build = [&](Draft& draft) { return tool.build(draft, editor, from, pointer.place); };

  if (editor.gesture && !pointer.is_down) {
    const std::size_t before = editor.work->document.position();
    editor.add(label_of(editor), build);
    if (editor.work->document.position() == before) editor.host.tell(std::string(tool.help));
    if (editor.tool == Tool::furnish) ++editor.furnishings;
    editor.resting_at = pointer.place;
    return;
  }
  if (editor.resting_at && length(*editor.resting_at - pointer.place) > 1.2F) editor.resting_at.reset();
  if (editor.gesture || (pointer.is_over_world && tool.previews_on_hover && !editor.resting_at)) {
    editor.work->document.preview(build);
  } else if (editor.amending.empty()) {
    editor.work->document.cancel();
  }
}

void use_wiring_tool(EditorState& editor) {
  const Pointer& pointer = editor.viewport.pointer();
  const std::optional<Key> hovered = node_at_pointer(editor);
  if (editor.link_source && !editor.draft().index_of(*editor.link_source)) editor.link_source.reset();
  if (pointer.right_clicked) {
    if (hovered && !editor.link_source)
      editor.edit("Cut link", [&](Draft& draft) { draft[*hovered].links.clear(); });
    return editor.choose(Tool::wires);
  }
  if (!editor.link_source) {
    if (!pointer.pressed) return;
    // A click on a node also selects it, and a drag from nowhere selects a box, to paint circuits on.
    if (!hovered || pointer.adds) return use_select_tool(editor);
    editor.selection() = {*hovered};
    editor.link_source = hovered;
    editor.gesture = Gesture{pointer.place};
    return;
  }

  const Key source = *editor.link_source;
  const auto join = [&](Draft& draft) {
    if (hovered) link(draft, source, *hovered);
  };
  const bool let_go = editor.gesture && !pointer.is_down;
  if (let_go && hovered == source) {
    editor.gesture.reset();  // It was the first of two clicks.
  } else if (let_go || pointer.pressed) {
    editor.edit("Link", join);
    editor.link_source.reset();
  } else if (editor.amending.empty()) {
    editor.preview(join);
  }
}

}  // namespace

const ToolInfo& info(Tool tool) {
  static const std::array<ToolInfo, 11> tools{{
      {"Select", SDLK_v, "Click or drag a box to select. Drag to move, or with Alt just that piece."},
      {"Building", SDLK_b, "Drag a rectangle on the street or on a roof, or over a building to enlarge it.",
       build_plot, false},
      {"Door", SDLK_d, "Click a wall for a door, or a floor for a trapdoor.", cutting(Kind::door)},
      {"Window", SDLK_w, "Click a wall for a window, or a roof for a skylight.", cutting(Kind::glass)},
      {"Hole", SDLK_h, "Click a wall or a floor to make a way through it, or a hole to fill it.",
       [](Draft& draft, const EditorState& /*editor*/, Vec2 /*from*/, Vec2 to) {
         toggle_hole(draft, to);
         return Selection{};
       }},
      {"Partition", SDLK_p, "Click in a room to divide it, or drag up through several.",
       [](Draft& draft, const EditorState& /*editor*/, Vec2 from, Vec2 to) {
         add_partition(draft, from.x, from.y, to.y);
         return Selection{};
       }},
      {"Stairs", SDLK_s, "Click in a building of two storeys or more, or drag from one floor to another.",
       shaft_of(Kind::stairs)},
      {"Lift", SDLK_l, "Click in a building of two storeys or more, or drag from one floor to another.",
       shaft_of(Kind::lift)},
      {"Furnish", SDLK_f, "Click a room, a roof or the street. Click again for another arrangement.",
       [](Draft& draft, const EditorState& editor, Vec2 /*from*/, Vec2 to) {
         furnish(draft, editor.catalogue, to, editor.furnishings);
         return Selection{};
       },
       false},
      {"Wires", SDLK_TAB,
       "Drag from one device to another. Right-click cuts. Keys 1 to 5 paint a circuit on the selection."},
      {"Place", SDLK_UNKNOWN,
       "Click to place it, and Alt stops the snapping. Right-click or Esc puts it away.", put_down},
  }};
  return tools[static_cast<std::size_t>(tool)];
}

void use_tool(EditorState& editor) {
  if (editor.gesture &&
      length(editor.viewport.pointer().place - editor.gesture->from) > editor.viewport.metres(least_drag))
    editor.gesture->has_moved = true;
  if (info(editor.tool).build) return use_building_tool(editor);
  const bool is_selecting = editor.tool == Tool::select || (editor.gesture && !editor.link_source);
  is_selecting ? use_select_tool(editor) : use_wiring_tool(editor);
}

World wiring_world(const OpenLevel& work) {
  World world = work.world;
  world.gear.push_back(Gear::gun_tap);
  for (const Entity box : work.draft_stage.stage->all(Usable::tap)) world.usages[box].used = true;
  return world;
}

std::optional<Key> node_at_pointer(const EditorState& editor) {
  OpenLevel& work = *editor.work;
  if (!work.nodes) work.nodes.emplace();
  if (!editor.viewport.pointer().is_over_world) return std::nullopt;
  work.nodes->update({*work.draft_stage.stage, wiring_world(work)}, editor.viewport.camera());
  const Entity device = work.nodes->pick(editor.viewport.pointer().place);
  if (device == Entity::none || index_of(device) >= work.draft_stage.keys.size()) return std::nullopt;
  const Key key = work.draft_stage.keys[index_of(device)];
  return work.locked.contains(key) || work.hidden.contains(key) ? std::nullopt : std::optional(key);
}

}  // namespace story
