#include "tools.hpp"

#include "story/drafting/building.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/placing.hpp"

namespace story {
namespace {

constexpr float least_drag = 5;  // In pixels.

auto cutting(Kind kind) {
  return [=](Sheet& sheet, const Desk& /*desk*/, Vec2 /*from*/, Vec2 to) {
    return cut_in(sheet, info(kind).defaults, to);
  };
}

auto shaft_of(Kind kind) {
  return [=](Sheet& sheet, const Desk& /*desk*/, Vec2 from, Vec2 to) {
    return add_shaft(sheet, kind, from.x, from.y, to.y);
  };
}

Selection build_plot(Sheet& sheet, const Desk& desk, Vec2 from, Vec2 to) {
  if (length(to - from) < 1) return {};
  raise_building(sheet, desk.catalogue, building_plot(sheet.level, Box::between(from, to)));
  return {};
}

/// Dragging draws a thing that has a size.
Selection put_down(Sheet& sheet, const Desk& desk, Vec2 from, Vec2 to) {
  const std::vector<Thing>& things = desk.brush.things;
  const bool snaps = desk.viewport.pointer().snaps;
  if (things.size() > 1 || !info(things.front().kind).sized() || length(to - from) < 0.6F)
    return place(sheet, desk.catalogue, things, to, snaps);
  Box box = snaps ? Box::between(snapped(from), snapped(to)) : Box::between(from, to);
  box.low = {std::max(box.low.x, 0.0F), std::max(box.low.y, 0.0F)};
  const float thinnest = things.front().kind == Kind::glass ? 0.1F : wall_thickness;
  box = box.joined(Box::at(box.low, {thinnest, thinnest}));
  Thing thing = things.front();
  thing.at = to_pair(box.low);
  thing.size = to_pair(box.size());
  return sheet.add({thing});
}

std::string label_of(const Desk& desk) {
  return desk.tool == Tool::place ? "Add " + desk.brush.name : std::string(info(desk.tool).name);
}

void use_building_tool(Desk& desk) {
  const Pointer& pointer = desk.viewport.pointer();
  const ToolInfo& tool = info(desk.tool);
  if (pointer.right_clicked) return desk.choose(Tool::select);
  if (pointer.pressed) desk.gesture = Gesture{pointer.place};
  const Vec2 from = desk.gesture && !desk.gesture->is_from_palette ? desk.gesture->from : pointer.place;
  const auto build = [&](Sheet& sheet) { return tool.build(sheet, desk, from, pointer.place); };

  if (desk.gesture && !pointer.is_down) {
    const std::size_t before = desk.work->document.position();
    desk.add(label_of(desk), build);
    if (desk.work->document.position() == before) desk.host.tell(std::string(tool.help));
    if (desk.tool == Tool::furnish) ++desk.furnishings;
    desk.resting_at = pointer.place;
    return;
  }
  if (desk.resting_at && length(*desk.resting_at - pointer.place) > 1.2F) desk.resting_at.reset();
  if (desk.gesture || (pointer.is_over_world && tool.previews_on_hover && !desk.resting_at)) {
    desk.work->document.preview(build);
  } else if (desk.amending.empty()) {
    desk.work->document.cancel();
  }
}

void use_wiring_tool(Desk& desk) {
  const Pointer& pointer = desk.viewport.pointer();
  const std::optional<Key> hovered = node_at_pointer(desk);
  if (desk.link_source && !desk.sheet().index_of(*desk.link_source)) desk.link_source.reset();
  if (pointer.right_clicked) {
    if (hovered && !desk.link_source)
      desk.edit("Cut link", [&](Sheet& sheet) { sheet[*hovered].links.clear(); });
    return desk.choose(Tool::wires);
  }
  if (!desk.link_source) {
    if (!pointer.pressed) return;
    // A click on a node also selects it, and a drag from nowhere selects a box, to paint circuits on.
    if (!hovered || pointer.adds) return use_select_tool(desk);
    desk.selection() = {*hovered};
    desk.link_source = hovered;
    desk.gesture = Gesture{pointer.place};
    return;
  }

  const Key source = *desk.link_source;
  const auto join = [&](Sheet& sheet) {
    if (hovered) link(sheet, source, *hovered);
  };
  const bool let_go = desk.gesture && !pointer.is_down;
  if (let_go && hovered == source) {
    desk.gesture.reset();  // It was the first of two clicks.
  } else if (let_go || pointer.pressed) {
    desk.edit("Link", join);
    desk.link_source.reset();
  } else if (desk.amending.empty()) {
    desk.preview(join);
  }
}

}  // namespace

const ToolInfo& info(Tool tool) {
  static const std::array<ToolInfo, 11> tools{{
      {"Select", SDLK_v,
       "Click or drag a box to select, and Shift adds. Drag to move, and Alt stops the snapping."},
      {"Building", SDLK_b, "Drag a rectangle on the street or on a roof.", build_plot, false},
      {"Door", SDLK_d, "Click a wall for a door, or a floor for a trapdoor.", cutting(Kind::door)},
      {"Window", SDLK_w, "Click a wall for a window, or a roof for a skylight.", cutting(Kind::glass)},
      {"Hole", SDLK_h, "Click a wall or a floor to make a way through it.",
       [](Sheet& sheet, const Desk& /*desk*/, Vec2 /*from*/, Vec2 to) {
         cut_hole(sheet, to);
         return Selection{};
       }},
      {"Partition", SDLK_p, "Click in a room to divide it, or drag up through several.",
       [](Sheet& sheet, const Desk& /*desk*/, Vec2 from, Vec2 to) {
         add_partition(sheet, from.x, from.y, to.y);
         return Selection{};
       }},
      {"Stairs", SDLK_s, "Click in a building of two storeys or more, or drag from one floor to another.",
       shaft_of(Kind::stairs)},
      {"Lift", SDLK_l, "Click in a building of two storeys or more, or drag from one floor to another.",
       shaft_of(Kind::lift)},
      {"Furnish", SDLK_f, "Click a room, a roof or the street. Click again for another arrangement.",
       [](Sheet& sheet, const Desk& desk, Vec2 /*from*/, Vec2 to) {
         furnish(sheet, desk.catalogue, to, desk.furnishings);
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

void use_tool(Desk& desk) {
  if (desk.gesture &&
      length(desk.viewport.pointer().place - desk.gesture->from) > desk.viewport.metres(least_drag))
    desk.gesture->has_moved = true;
  if (info(desk.tool).build) return use_building_tool(desk);
  const bool is_selecting = desk.tool == Tool::select || (desk.gesture && !desk.link_source);
  is_selecting ? use_select_tool(desk) : use_wiring_tool(desk);
}

World wiring_world(const Work& work) {
  World world = work.world;
  world.gear.push_back(Gear::gun_tap);
  for (const Entity box : work.mockup.stage->all(Kind::box)) world.usages[box].used = true;
  return world;
}

std::optional<Key> node_at_pointer(const Desk& desk) {
  Work& work = *desk.work;
  if (!work.nodes) work.nodes.emplace(*work.mockup.stage);
  if (!desk.viewport.pointer().is_over_world) return std::nullopt;
  const Entity device =
      work.nodes->pick({*work.mockup.stage, wiring_world(work)}, desk.viewport.pointer().place);
  return device == Entity::none ? std::nullopt : std::optional(work.mockup.keys[index_of(device)]);
}

}  // namespace story
