#include "panels.hpp"
#include "story/drafting/edits.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

constexpr float swatch_side = 58;

Swatch swatch_of(Thing thing, std::string name) {
  const KindInfo& kind = info(thing.kind);
  const std::string_view help = kind.has("rank") ? info(thing.rank).help : kind.help;
  return {name_of(kind.shelf.value), std::string(help), {std::move(name), {std::move(thing)}}};
}

void add_kinds(std::vector<Swatch>& swatches) {
  for (const Kind kind : every<Kind>()) {
    Thing thing = make_thing(kind, Vec2{});
    if (thing.kind == Kind::decor) continue;
    if (thing.kind == Kind::sign) thing.text = "OPEN";
    if (thing.kind == Kind::hint) thing.text = "Say something useful here.";
    swatches.push_back(swatch_of(thing, std::string(info(thing.kind).noun)));
    for (const Rank rank : every<Rank>()) {
      if (!info(kind).has("rank") || std::exchange(thing.rank, rank) == rank) continue;
      swatches.push_back(swatch_of(thing, name_of(rank)));
    }
  }
  std::ranges::stable_sort(swatches, {}, [](const Swatch& swatch) { return named<Shelf>(swatch.section); });
}

bool is_for_outdoors(const Thing& thing) { return thing.kind == Kind::sign || is_outdoor_art(thing.art); }

/// The things in a lit room of their own, or on a roof, through the game's own view.
ThumbnailSubject subject_of(const EditorState& editor, std::vector<Thing> things) {
  constexpr Vec2 origin{40, 8};
  const Vec2 feet = editor.catalogue.outline(things).feet();
  for (Thing& thing : things) shift(thing, origin - feet);
  const Box subject = editor.catalogue.outline(things);
  const float half = std::max({subject.width() * 0.56F, subject.height() * 0.68F, 0.75F});
  const Box area = Box::around(subject.centre(), {half, half});

  Draft draft{{.size = {2 * origin.x + subject.width(), 40 + subject.height()}}};
  if (!is_for_outdoors(things.front())) {
    Thing lamp = make_thing(Kind::lamp, Vec2{origin.x - half - 1, area.high.y + 1});
    lamp.range = 12 + 4 * half;
    draft.add({make_thing(Kind::room, area.grown({1.5F, 2})), lamp});
  }
  if (is_body(things.front().kind))
    draft.add({make_thing(Kind::wall, {{area.low.x, origin.y - 0.4F}, {area.high.x, origin.y}})});
  draft.add(std::move(things));
  const Ui& ui = editor.host.ui;
  const Vec2 size = Vec2{swatch_side, swatch_side} * ui.scale();
  return {DraftStage::of(draft, editor.catalogue).stage, area, ui.screen(), size * 2, size};
}

void draw_swatch(EditorState& editor, Swatch& swatch) {
  const Ui& ui = editor.host.ui;
  const float side = std::round(widgets::px(swatch_side));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushID(&swatch);
  ImGui::InvisibleButton("swatch", {side, side + ImGui::GetTextLineHeight() + widgets::px(1)});
  ImGui::PopID();
  if (ImGui::IsItemActivated()) editor.hold(swatch.snippet);
  // It can be dragged out into the world, too.
  if (ImGui::IsItemActive() && !editor.gesture) {
    const ImVec2 mouse = ImGui::GetMousePos();
    if (editor.viewport.layout().world.contains(ui.from_screen({mouse.x, mouse.y})))
      editor.gesture = Gesture{.is_from_palette = true};
  }
  if (!ImGui::IsItemVisible()) return;
  widgets::tooltip(capitalised(swatch.snippet.name), swatch.help);
  const Image* picture = swatch.thumbnail.get(editor.host.painter, ui.scale(),
                                              [&] { return subject_of(editor, swatch.snippet.things); });

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 far{corner.x + side, corner.y + side};
  const bool is_held = editor.tool == Tool::place && editor.brush.name == swatch.snippet.name;
  const auto ink = [](Colour colour) { return ImGui::GetColorU32(widgets::colour(colour)); };
  if (picture != nullptr)
    list.AddImageRounded(picture->texture.get(), corner, far, {0, 0}, {1, 1}, IM_COL32_WHITE, widgets::px(4));
  const Colour border = ImGui::IsItemHovered() ? palette::text : palette::border;
  list.AddRect(corner, far, ink(is_held ? palette::selected : border), widgets::px(4), 0,
               widgets::px(is_held ? 3 : 1));
  const std::string name = ui.fitted(swatch.snippet.name, Face::note, swatch_side + 4);
  list.AddText({std::round(corner.x + (side - widgets::px(ui.width_of(name, Face::note))) / 2), far.y},
               ink(is_held ? palette::selected : palette::muted), name.c_str());
}

}  // namespace

void fill_palette(EditorState& editor) {
  editor.swatches.clear();
  for (const auto& [art, picture] : editor.pictures) {
    Thing decor = make_thing(Kind::decor, Vec2{});
    decor.art = art;
    editor.swatches.push_back(
        {"this pack's art", "A picture of the pack's own.", {display_name(decor), {decor}}});
  }
  add_kinds(editor.swatches);
  std::vector<std::string> troubles;
  for (const Path& folder : {editor.host.prefabs, editor.host.player.prefabs()}) {
    for (Snippet& prefab : prefabs_in(folder, troubles))
      editor.swatches.push_back({"prefabs", "Several things, wired and ready.", std::move(prefab)});
  }
  std::ranges::for_each(troubles, editor.host.warn);
  for (const bool outdoors : {false, true}) {
    for (const auto& [art, prop] : editor.own_catalogue.props) {
      Thing decor = make_thing(Kind::decor, Vec2{});
      decor.art = art;
      if (is_for_outdoors(decor) != outdoors) continue;
      editor.swatches.push_back(swatch_of(decor, display_name(decor)));
      editor.swatches.back().section = outdoors ? "outdoors" : "furniture";
    }
  }
}

void draw_palette(EditorState& editor) {
  ImGui::SetNextItemWidth(-1);
  const bool entered =
      widgets::text_box("##search", editor.palette_search, "Search",
                        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::BeginChild("swatches");
  std::string_view section;
  int column = 0;
  for (Swatch& swatch : editor.swatches) {
    if (!widgets::matches(editor.palette_search, swatch.snippet.name + " " + swatch.section)) continue;
    if (entered && section.empty()) editor.hold(swatch.snippet);
    if (std::exchange(section, swatch.section) != swatch.section) {
      widgets::heading(editor.host.ui, section);
      column = 0;
    }
    if (column++ % 3 != 0) ImGui::SameLine(0, widgets::px(7));
    draw_swatch(editor, swatch);
  }
  if (section.empty()) widgets::paragraph("Nothing is called that.");
  ImGui::EndChild();
}

}  // namespace story
