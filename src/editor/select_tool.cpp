#include <fmt/format.h>

#include "story/drafting/edits.hpp"
#include "story/drafting/placing.hpp"
#include "tools.hpp"

namespace story {
namespace {

constexpr float handle_reach = 8;  // In pixels.
constexpr std::size_t most_outlined = 2000;

struct Handle {
  enum class Shape { square, round, arrow };

  Vec2 at;
  Shape shape = Shape::square;
  std::string label;
  std::function<void(Thing&, Vec2 to)> drag;  // An arrow also takes a click, as a drag to its other side.
};

void add_size_handles(const Thing& thing, std::vector<Handle>& handles) {
  const Box box = bounds(thing);
  for (const Vec2 part : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5F, 0}, {0.5F, 1}, {0, 0.5F}, {1, 0.5F}}) {
    const bool is_thin = std::min(box.width(), box.height()) < 1;
    const float along = box.width() > box.height() ? part.y : part.x;
    if (is_thin && part.x != 0.5F && part.y != 0.5F) continue;
    if (is_thin && along == 0) continue;  // Two so close together would leave nothing to move it by.
    const auto stretch = [=](Thing& edited, Vec2 to) {
      constexpr float thinnest = 0.1F;
      Box now = box;
      if (part.x == 0) now.low.x = std::max(std::min(to.x, box.high.x - thinnest), 0.0F);
      if (part.y == 0) now.low.y = std::max(std::min(to.y, box.high.y - thinnest), 0.0F);
      if (part.x == 1) now.high.x = std::max(to.x, box.low.x + thinnest);
      if (part.y == 1) now.high.y = std::max(to.y, box.low.y + thinnest);
      edited.at = to_pair(now.low);
      edited.size = make_thing(edited.kind, now).size;
    };
    const Vec2 at = box.low + Vec2{box.width() * part.x, box.height() * part.y};
    handles.push_back({at, Handle::Shape::square, "Resize", stretch});
  }
}

/// A guard who stands still has them close by, ready to be pulled out.
void add_patrol_handles(const Thing& guard, std::vector<Handle>& handles) {
  const Pair ends = guard.patrol.value_or(Pair{guard.at[0] - 1, guard.at[0] + 1});
  for (const std::size_t end : {0, 1}) {
    const auto pull = [=](Thing& edited, Vec2 to) {
      Pair patrol = edited.patrol.value_or(Pair{edited.at[0], edited.at[0]});
      patrol[end] = tidy(std::max(to.x, 0.0F));
      edited.patrol = std::abs(patrol[1] - patrol[0]) < 0.5 ? std::nullopt : std::optional(patrol);
    };
    handles.push_back({to_vec({ends[end], guard.at[1] + 0.15}), Handle::Shape::round, "Patrol", pull});
  }
}

std::vector<Handle> handles_of(const Desk& desk) {
  if (desk.selection().size() != 1 || desk.tool != Tool::select) return {};
  const Thing& thing = desk.sheet()[*desk.selection().begin()];
  const KindInfo& kind = info(thing.kind);
  const Box box = desk.catalogue.outline(thing);
  std::vector<Handle> handles;
  if (kind.sized()) add_size_handles(thing, handles);
  if (kind.has("patrol")) add_patrol_handles(thing, handles);
  if (kind.has("range")) {
    handles.push_back({box.feet() + Vec2{static_cast<float>(thing.range), 0}, Handle::Shape::round, "Range",
                       [=](Thing& lamp, Vec2 to) {
                         lamp.range = tidy(std::min(snapped(length(to - box.feet())), 100.0F));
                       }});
  }
  if (kind.has("facing")) {
    const Vec2 out{direction_of(thing.facing) * (box.width() / 2 + desk.viewport.metres(14)), 0};
    handles.push_back({box.centre() + out, Handle::Shape::arrow, "Turn", [=](Thing& edited, Vec2 to) {
                         edited.facing = facing_along(to.x - box.centre().x, edited.facing);
                       }});
  }
  return handles;
}

std::optional<Handle> handle_at_pointer(const Desk& desk) {
  for (Handle& handle : handles_of(desk)) {
    if (length(handle.at - desk.viewport.pointer().place) < desk.viewport.metres(handle_reach))
      return std::move(handle);
  }
  return std::nullopt;
}

std::optional<Key> thing_at_pointer(const Desk& desk) {
  if (desk.tool == Tool::wires) return node_at_pointer(desk);
  return thing_at(desk.sheet(), desk.catalogue, desk.viewport.pointer().place, desk.viewport.metres(4));
}

/// One small thing goes where it belongs. Anything else keeps to the grid.
void drag_selection(const Desk& desk, Sheet& sheet, Vec2 from, Vec2 to) {
  const Selection& selection = desk.selection();
  const Thing& first = sheet[*selection.begin()];
  Vec2 by = to - from;
  if (desk.viewport.pointer().snaps) {
    const bool remounts = selection.size() == 1 && !info(first.kind).sized();
    const Vec2 held = desk.catalogue.outline(first).centre() + by;
    by = remounts ? mounted(sheet.level, desk.catalogue, first, held) - to_vec(first.at) : snapped(by);
  }
  move(sheet, selection, by);
}

void begin_gesture(Desk& desk) {
  const Pointer& pointer = desk.viewport.pointer();
  desk.settle();
  if (const std::optional<Handle> handle = handle_at_pointer(desk)) {
    desk.gesture = {pointer.place, handle->label, [&desk, drag = handle->drag](Sheet& sheet, Vec2 to) {
                      drag(sheet[*desk.selection().begin()],
                           desk.viewport.pointer().snaps ? snapped(to) : to);
                    }};
    return;
  }
  desk.gesture = Gesture{pointer.place};
  const std::optional<Key> key = thing_at_pointer(desk);
  if (!key || pointer.adds) return;
  // A drag that starts on a room's back wall draws a box, unless the room is selected.
  const Kind kind = desk.sheet()[*key].kind;
  if (!desk.selection().contains(*key)) {
    if (kind == Kind::room || kind == Kind::hint) return;
    desk.selection() = {*key};
  }
  desk.gesture->label = "Move";
  desk.gesture->edit = [&desk, from = pointer.place](Sheet& sheet, Vec2 to) {
    drag_selection(desk, sheet, from, to);
  };
}

void click(Desk& desk) {
  if (const std::optional<Handle> handle = handle_at_pointer(desk); handle && !desk.viewport.pointer().adds) {
    if (handle->shape != Handle::Shape::arrow) return;
    return desk.edit(handle->label, [&](Sheet& sheet) {
      Thing& thing = sheet[*desk.selection().begin()];
      thing.facing = opposite(thing.facing);
    });
  }
  const std::optional<Key> key = thing_at_pointer(desk);
  if (!desk.viewport.pointer().adds) desk.selection().clear();
  if (key && desk.selection().erase(*key) == 0) desk.selection().insert(*key);
}

void select_box(Desk& desk, const Box& box) {
  Selection inside = things_in(desk.sheet(), desk.catalogue, box);
  if (desk.tool == Tool::wires)
    std::erase_if(inside, [&](Key key) { return !info(desk.sheet()[key].kind).has("circuit"); });
  if (!desk.viewport.pointer().adds) desk.selection().clear();
  desk.selection().merge(inside);
}

void draw_handle(const Desk& desk, const Handle& handle, const Box& owner) {
  const Ui& ui = desk.host.ui;
  const Vec2 at = desk.viewport.to_ui(handle.at);
  const bool is_hot = length(handle.at - desk.viewport.pointer().place) < desk.viewport.metres(handle_reach);
  const Colour colour = is_hot ? palette::caution : palette::text;
  const float way = handle.at.x < owner.centre().x ? -1 : 1;
  switch (handle.shape) {
    case Handle::Shape::square: ui.panel(Box::around(at, {4, 4}), colour, palette::night, 1); break;
    case Handle::Shape::round:
      ui.line(std::array{desk.viewport.to_ui(Vec2{owner.centre().x, handle.at.y}), at}, palette::selected,
              1.5F);
      ui.disc(at, 6.5F, palette::night);
      ui.disc(at, 5, colour);
      break;
    case Handle::Shape::arrow:
      ui.shape(std::array{at + Vec2{-4, -6} * way, at + Vec2{6, 0} * way, at + Vec2{-4, 6} * way}, colour);
  }
  if (is_hot && handle.shape != Handle::Shape::square)
    ui.text(at - Vec2{0, 17}, handle.label, {Face::key, colour, Align::centre});
}

void draw_outline(const Desk& desk, const Thing& thing, Colour colour, float thickness) {
  desk.host.ui.panel(desk.viewport.to_ui(desk.catalogue.outline(thing)).grown(1.5F), colour.faded(0.08F),
                     colour, 2, thickness);
}

}  // namespace

void use_select_tool(Desk& desk) {
  const Pointer& pointer = desk.viewport.pointer();
  if (pointer.pressed) begin_gesture(desk);
  if (!desk.gesture) return;
  const Gesture gesture = *desk.gesture;
  const auto edit = [&](Sheet& sheet) { gesture.edit(sheet, pointer.place); };
  if (pointer.is_down) {
    if (gesture.edit && gesture.has_moved) desk.preview(edit);
    return;
  }
  desk.settle();
  if (!gesture.has_moved) return click(desk);
  gesture.edit ? desk.edit(gesture.label, edit) : select_box(desk, Box::between(gesture.from, pointer.place));
}

void draw_selection(const Desk& desk) {
  const Ui& ui = desk.host.ui;
  const Pointer& pointer = desk.viewport.pointer();
  const Box view = desk.viewport.view();
  std::size_t outlined = 0;
  for (const Key key : desk.selection()) {
    const Thing& thing = desk.sheet()[key];
    if (bounds(thing).grown(3).overlaps(view) && ++outlined < most_outlined)
      draw_outline(desk, thing, palette::selected, 1.5F);
  }
  for (const Handle& handle : handles_of(desk)) {
    const Thing& thing = desk.sheet()[*desk.selection().begin()];
    if (handle.label == "Range")
      ui.ring(desk.viewport.to_ui(bounds(thing).feet()),
              static_cast<float>(thing.range) / desk.viewport.metres(1), palette::lamplight.faded(0.6F));
    draw_handle(desk, handle, desk.catalogue.outline(thing));
  }

  const bool draws_box = desk.gesture && !desk.gesture->edit && !desk.link_source && !info(desk.tool).build;
  if (draws_box) {
    ui.panel(desk.viewport.to_ui(Box::between(desk.gesture->from, pointer.place)),
             palette::selected.faded(0.1F), palette::selected, 0);
  }
  if (desk.gesture || !pointer.is_over_world || handle_at_pointer(desk)) return;
  std::optional<Key> hovered;
  if (desk.tool == Tool::select) hovered = thing_at_pointer(desk);
  if (desk.tool == Tool::furnish) hovered = nearest_of(desk.sheet(), Kind::room, pointer.place, 0);
  if (hovered && !desk.selection().contains(*hovered))
    draw_outline(desk, desk.sheet()[*hovered], palette::text.faded(0.7F), 1);
}

}  // namespace story
