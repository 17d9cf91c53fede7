#include <fmt/format.h>

#include "panels.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

struct OutlineRow {
  const OutlineNode* node = nullptr;
  std::string path;
  int depth = 0;
  bool is_open = false;
};

/// A search shows what it finds, under its building and room.
void add_rows(const EditorState& editor, const OutlineNode& node, const std::string& path, int depth,
              std::vector<OutlineRow>& rows) {
  const std::string& search = editor.outliner_search;
  const std::size_t first = rows.size();
  const bool is_open = !search.empty() || node.starts_open != editor.work->outline.toggled.contains(path);
  rows.push_back({&node, path, depth, is_open});
  for (std::size_t index = 0; is_open && index < node.children.size(); ++index) {
    const OutlineNode& child = node.children[index];
    const std::string step =
        child.thing ? std::to_string(static_cast<std::size_t>(*child.thing)) : child.name;
    add_rows(editor, child, child.children.empty() ? std::string() : fmt::format("{}/{}", path, step),
             depth + 1, rows);
  }
  if (!search.empty() && rows.size() == first + 1 &&
      !widgets::matches(search, node.name + ' ' + node.detail + ' ' + node.kind))
    rows.pop_back();
}

bool has_all(const Selection& marked, const Selection& things) {
  return !things.empty() && std::ranges::all_of(things, [&](Key key) { return marked.contains(key); });
}

void toggle(Selection& marked, const Selection& things) {
  if (!has_all(marked, things)) return marked.insert(things.begin(), things.end());
  for (const Key key : things) marked.erase(key);
}

/// A square as high as a row. `draw` is given its middle, and a unit that is a tenth of its side.
template <class Draw>
bool icon_button(const char* id, Colour colour, Draw draw) {
  const float side = ImGui::GetTextLineHeight();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool is_pressed = ImGui::InvisibleButton(id, {side, side});
  const auto at = [&](float x, float y) {
    return ImVec2{corner.x + side * (0.5F + x / 10), corner.y + side * (0.5F + y / 10)};
  };
  draw(*ImGui::GetWindowDrawList(), at,
       ImGui::GetColorU32(widgets::colour(ImGui::IsItemHovered() ? palette::text : colour)));
  return is_pressed;
}

void draw_marks(EditorState& editor, const Selection& things) {
  OpenLevel& work = *editor.work;
  const bool is_hidden = has_all(work.hidden, things);
  const auto eye = [&](ImDrawList& list, auto at, ImU32 ink) {
    list.AddQuad(at(-4.5F, 0), at(0, -3), at(4.5F, 0), at(0, 3), ink);
    is_hidden ? list.AddLine(at(-4, 4), at(4, -4), ink, widgets::px(1.5F))
              : list.AddCircleFilled(at(0, 0), widgets::px(1.8F), ink);
  };
  const auto padlock = [](ImDrawList& list, auto at, ImU32 ink) {
    list.AddRectFilled(at(-3, -0.5F), at(3, 4), ink, 1);
    list.AddRect(at(-2, -4), at(2, 1), ink, widgets::px(3));
  };
  const bool hides = icon_button("hide", is_hidden ? palette::caution : palette::border, eye);
  widgets::tooltip({}, "Hide it while you edit");
  ImGui::SameLine(0, widgets::px(2));
  const bool locks =
      icon_button("lock", has_all(work.locked, things) ? palette::caution : palette::border, padlock);
  widgets::tooltip({}, "Lock it, so that the pointer passes over it");
  if (!hides && !locks) return;
  toggle(hides ? work.hidden : work.locked, things);
  work.without_hidden.reset();
  for (const Key key : things) work.selection.erase(key);
}

void choose(EditorState& editor, const Selection& things) {
  const ImGuiIO& io = ImGui::GetIO();
  if (!io.KeyShift && !io.KeyCtrl && !io.KeySuper) editor.selection().clear();
  toggle(editor.selection(), things);
  editor.tool = editor.tool == Tool::wires ? editor.tool : Tool::select;
  editor.refresh();
  if (!editor.selection().empty() &&
      !editor.viewport.view().overlaps(bounds(editor.draft()[*editor.selection().begin()])))
    editor.look_at(editor.selection());
}

void draw_row(EditorState& editor, const OutlineRow& row) {
  const OutlineNode& node = *row.node;
  const float side = ImGui::GetTextLineHeight();
  const auto arrow = [&](ImDrawList& list, auto at, ImU32 ink) {
    if (node.children.empty()) return;
    row.is_open ? list.AddTriangleFilled(at(-3, -2), at(3, -2), at(0, 3), ink)
                : list.AddTriangleFilled(at(-2, -3), at(3, 0), at(-2, 3), ink);
  };
  ImGui::SetCursorPosX(widgets::px(7) * static_cast<float>(row.depth));
  std::set<std::string>& toggled = editor.work->outline.toggled;
  if (icon_button("fold", palette::muted, arrow) && !node.children.empty() && toggled.erase(row.path) == 0)
    toggled.insert(row.path);
  ImGui::SameLine(0, 0);

  const Selection all = node.things();
  const Selection own = node.thing ? Selection{*node.thing} : all;
  const float width = ImGui::GetContentRegionAvail().x - 2 * side - widgets::px(6);
  const Colour ink = has_all(editor.work->hidden, own) ? palette::muted : palette::text;
  if (widgets::row(node.name, node.detail, has_all(editor.selection(), own), ink, width)) choose(editor, own);
  ImGui::SameLine(0, widgets::px(4));
  draw_marks(editor, all);
}

}  // namespace

void draw_outliner(EditorState& editor) {
  const Document& document = editor.work->document;
  Outline& outline = editor.work->outline;
  if (std::exchange(outline.revision, document.committed_revision()) != document.committed_revision())
    outline.roots = outline_of(document.committed());
  ImGui::SetNextItemWidth(-1);
  widgets::text_box("##search", editor.outliner_search, "Search");
  std::vector<OutlineRow> rows;
  for (const OutlineNode& root : outline.roots) add_rows(editor, root, root.name, 0, rows);
  ImGui::BeginChild("things");
  widgets::rows(rows.size(), [&](std::size_t index) { draw_row(editor, rows[index]); });
  if (rows.empty()) widgets::paragraph("Nothing is called that.");
  ImGui::EndChild();
}

}  // namespace story
