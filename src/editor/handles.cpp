#include "handles.hpp"

#include "story/drafting/building.hpp"
#include "story/drafting/openings.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/shafts.hpp"
#include "story/drafting/storeys.hpp"

namespace story {
namespace {

constexpr float handle_reach = 8;  // In pixels.

using Handles = std::vector<Handle>;

/// A thin thing's thickness has a handle only with Alt, since it lies just where the thing is dragged by.
void add_size_handles(Key key, const Box& box, bool is_free, Handles& handles) {
  for (const Vec2 part : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5F, 0}, {0.5F, 1}, {0, 0.5F}, {1, 0.5F}}) {
    const bool is_thin = std::min(box.width(), box.height()) < 1;
    const float along = box.width() > box.height() ? part.y : part.x;
    if (is_thin && ((part.x != 0.5F && part.y != 0.5F) || along == 0 || (along == 1 && !is_free))) continue;
    const auto stretch = [=](Draft& draft, Vec2 to) {
      constexpr float thinnest = 0.1F;
      Box now = box;
      if (part.x == 0) now.low.x = std::max(std::min(to.x, box.high.x - thinnest), 0.0F);
      if (part.y == 0) now.low.y = std::max(std::min(to.y, box.high.y - thinnest), 0.0F);
      if (part.x == 1) now.high.x = std::max(to.x, box.low.x + thinnest);
      if (part.y == 1) now.high.y = std::max(to.y, box.low.y + thinnest);
      with_walls_healed(draft, {key}, [&] {
        draft[key].at = to_pair(now.low);
        draft[key].size = make_thing(draft[key].kind, now).size;
      });
    };
    const Vec2 at = box.low + Vec2{box.width() * part.x, box.height() * part.y};
    handles.push_back({at, Handle::Shape::square, "Resize", stretch});
  }
}

void add_building_handles(const Building& building, std::size_t index, Handles& handles) {
  const Box box = building.storeys[index].box;
  for (const Facing side : every<Facing>()) {
    const Vec2 at{box.centre().x + direction_of(side) * (box.width() / 2 + wall_thickness), box.centre().y};
    handles.push_back({at, Handle::Shape::round, "Stretch the building", [=](Draft& draft, Vec2 to) {
                         stretch_building(draft, building, side, snapped(to.x - at.x));
                       }});
  }
  handles.push_back(
      {{box.centre().x, box.high.y}, Handle::Shape::round, "Height", [=](Draft& draft, Vec2 to) {
         set_storey_height(draft, building, index, snapped(to.y - box.low.y));
       }});
}

void add_shaft_handles(const Draft& shown, Key landing, Handles& handles) {
  Box column = bounds(shown[landing]);
  for (const Key key : shaft_of(shown, landing)) column = column.joined(bounds(shown[key]));
  for (const bool is_top : {false, true}) {
    const Vec2 at{column.centre().x, is_top ? column.high.y + 0.4F : column.low.y + 0.2F};
    handles.push_back({at, Handle::Shape::round, "Extend",
                       [=](Draft& draft, Vec2 to) { move_shaft_end(draft, landing, is_top, to.y); }});
  }
}

/// A guard who stands still has them close by, ready to be pulled out.
void add_patrol_handles(Key key, const Thing& guard, Handles& handles) {
  const Pair ends = guard.patrol.value_or(Pair{guard.at[0] - 1, guard.at[0] + 1});
  for (const std::size_t end : {0, 1}) {
    const auto pull = [=](Draft& draft, Vec2 to) {
      Thing& edited = draft[key];
      Pair patrol = edited.patrol.value_or(Pair{edited.at[0], edited.at[0]});
      patrol[end] = tidy(std::max(to.x, 0.0F));
      edited.patrol = std::abs(patrol[1] - patrol[0]) < 0.5 ? std::nullopt : std::optional(patrol);
    };
    handles.push_back({to_vec({ends[end], guard.at[1] + 0.15}), Handle::Shape::round, "Patrol", pull});
  }
}

Handles handles_of(const EditorState& editor) {
  if (editor.selection().size() != 1 || editor.tool != Tool::select) return {};
  const Key key = *editor.selection().begin();
  const Thing& thing = editor.draft()[key];
  const KindInfo& kind = info(thing.kind);
  const Box box = editor.catalogue.outline(thing);
  const bool is_free = !editor.viewport.pointer().snaps;
  Handles handles;
  if (const auto storey = thing.kind == Kind::room && !is_free ? editor.storey_in_hand() : std::nullopt) {
    add_building_handles(storey->first, storey->second, handles);
  } else if (kind.sized()) {
    add_size_handles(key, bounds(thing), is_free, handles);
  }
  if (is_landing(thing.kind)) add_shaft_handles(editor.draft(), key, handles);
  if (kind.has("patrol")) add_patrol_handles(key, thing, handles);
  if (kind.has("range")) {
    handles.push_back({box.feet() + Vec2{static_cast<float>(thing.range), 0}, Handle::Shape::round, "Range",
                       [=](Draft& draft, Vec2 to) {
                         draft[key].range = tidy(std::min(snapped(length(to - box.feet())), 100.0F));
                       }});
  }
  if (kind.has("facing")) {
    const Vec2 out{direction_of(thing.facing) * (box.width() / 2 + editor.viewport.metres(14)), 0};
    handles.push_back({box.centre() + out, Handle::Shape::arrow, "Turn", [=](Draft& draft, Vec2 to) {
                         draft[key].facing = facing_along(to.x - box.centre().x, draft[key].facing);
                       }});
  }
  return handles;
}

void draw_handle(const EditorState& editor, const Handle& handle, const Box& owner) {
  const Ui& ui = editor.host.ui;
  const Vec2 at = editor.viewport.to_ui(handle.at);
  const bool is_hot =
      length(handle.at - editor.viewport.pointer().place) < editor.viewport.metres(handle_reach);
  const Colour colour = is_hot ? palette::caution : palette::text;
  const float way = handle.at.x < owner.centre().x ? -1 : 1;
  switch (handle.shape) {
    case Handle::Shape::square: ui.panel(Box::around(at, {4, 4}), colour, palette::night, 1); break;
    case Handle::Shape::round:
      ui.line(std::array{editor.viewport.to_ui(owner.nearest_to(handle.at)), at}, palette::selected, 1.5F);
      ui.disc(at, 6.5F, palette::night);
      ui.disc(at, 5, colour);
      break;
    case Handle::Shape::arrow:
      ui.shape(std::array{at + Vec2{-4, -6} * way, at + Vec2{6, 0} * way, at + Vec2{-4, 6} * way}, colour);
  }
  if (is_hot && handle.shape != Handle::Shape::square)
    ui.text(at - Vec2{0, 17}, handle.label, {Face::key, colour, Align::centre});
}

}  // namespace

std::optional<Handle> handle_at_pointer(const EditorState& editor) {
  for (Handle& handle : handles_of(editor)) {
    if (length(handle.at - editor.viewport.pointer().place) < editor.viewport.metres(handle_reach))
      return std::move(handle);
  }
  return std::nullopt;
}

void draw_handles(const EditorState& editor) {
  for (const Handle& handle : handles_of(editor)) {
    const Thing& thing = editor.draft()[*editor.selection().begin()];
    if (handle.label == "Range")
      editor.host.ui.ring(editor.viewport.to_ui(bounds(thing).feet()),
                          static_cast<float>(thing.range) / editor.viewport.metres(1),
                          palette::lamplight.faded(0.6F));
    draw_handle(editor, handle, editor.catalogue.outline(thing));
  }
}

}  // namespace story
