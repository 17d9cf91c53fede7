#include "panels.hpp"
#include "story/drafting/edits.hpp"
#include "story/ui/wording.hpp"
#include "widgets.hpp"

namespace story {
namespace {

constexpr float swatch_side = 58;

Swatch swatch_of(Thing thing, std::string name) {
  const KindInfo& kind = info(thing.kind);
  const std::string_view help = thing.kind == Kind::guard ? "He shoots whoever he sees." : kind.help;
  return {name_of(kind.shelf), std::string(help), {std::move(name), {std::move(thing)}}};
}

void add_kinds(std::vector<Swatch>& swatches) {
  for (std::size_t index = 0; index < names_of(Kind{}).size(); ++index) {
    Thing thing = make_thing(static_cast<Kind>(index), Vec2{});
    if (thing.kind == Kind::decor) continue;
    if (thing.kind == Kind::sign) thing.text = "OPEN";
    if (thing.kind == Kind::hint) thing.text = "Say something useful here.";
    swatches.push_back(swatch_of(thing, std::string(info(thing.kind).noun)));
    if (thing.kind != Kind::guard) continue;
    for (const Rank rank : {Rank::heavy, Rank::specialist}) {
      thing.rank = rank;
      swatches.push_back(swatch_of(thing, name_of(rank)));
      swatches.back().help =
          rank == Rank::heavy ? "A guard who cannot be pinned." : "A guard who sees in the dark.";
    }
  }
  std::ranges::stable_sort(swatches, {}, [](const Swatch& swatch) { return named<Shelf>(swatch.section); });
}

bool is_for_outdoors(const Thing& thing) { return thing.kind == Kind::sign || is_outdoor_art(thing.art); }

/// The things in a lit room of their own, or on a roof, through the game's own view.
Image picture_of(const Desk& desk, std::vector<Thing> things) {
  constexpr Vec2 origin{40, 8};
  const Vec2 feet = desk.catalogue.outline(things).feet();
  for (Thing& thing : things) shift(thing, origin - feet);
  const Box subject = desk.catalogue.outline(things);
  const float half = std::max({subject.width() * 0.56F, subject.height() * 0.68F, 0.75F});
  const Box area = Box::around(subject.centre(), {half, half});

  Sheet sheet{{.size = {2 * origin.x + subject.width(), 40 + subject.height()}}};
  if (!is_for_outdoors(things.front())) {
    Thing lamp = make_thing(Kind::lamp, Vec2{origin.x - half - 1, area.high.y + 1});
    lamp.range = 12 + 4 * half;
    sheet.add({make_thing(Kind::room, area.grown({1.5F, 2})), lamp});
  }
  if (is_body(things.front().kind))
    sheet.add({make_thing(Kind::wall, {{area.low.x, origin.y - 0.4F}, {area.high.x, origin.y}})});
  sheet.add(std::move(things));
  const Ui& ui = desk.host.ui;
  return desk.host.painter.postcard(Mockup::of(sheet, desk.catalogue).stage, area, ui.screen(),
                                    Vec2{swatch_side, swatch_side} * ui.scale());
}

/// A picture takes a while to make, so only one is made in a frame.
void draw_swatch(Desk& desk, Swatch& swatch, bool& may_paint) {
  const Ui& ui = desk.host.ui;
  const float side = std::round(widgets::px(swatch_side));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushID(&swatch);
  ImGui::InvisibleButton("swatch", {side, side + widgets::px(16)});
  ImGui::PopID();
  if (ImGui::IsItemActivated()) desk.hold(swatch.clipping);
  // It can be dragged out into the world, too.
  if (ImGui::IsItemActive() && !desk.gesture) {
    const ImVec2 mouse = ImGui::GetMousePos();
    if (desk.viewport.layout().world.contains(ui.from_screen({mouse.x, mouse.y})))
      desk.gesture = Gesture{.is_from_palette = true};
  }
  if (!ImGui::IsItemVisible()) return;
  widgets::tooltip(capitalised(swatch.clipping.name), swatch.help);
  if (!swatch.picture.texture && std::exchange(may_paint, false))
    swatch.picture = picture_of(desk, swatch.clipping.things);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 far{corner.x + side, corner.y + side};
  const bool is_held = desk.tool == Tool::place && desk.brush.name == swatch.clipping.name;
  const auto ink = [](Colour colour) { return ImGui::GetColorU32(widgets::colour(colour)); };
  if (swatch.picture.texture)
    list.AddImageRounded(swatch.picture.texture.get(), corner, far, {0, 0}, {1, 1}, IM_COL32_WHITE,
                         widgets::px(4));
  const Colour border = ImGui::IsItemHovered() ? palette::text : palette::border;
  list.AddRect(corner, far, ink(is_held ? palette::selected : border), widgets::px(4), 0,
               widgets::px(is_held ? 3 : 1));
  const std::string name = ui.fitted(swatch.clipping.name, Face::note, swatch_side + 4);
  list.AddText({std::round(corner.x + (side - widgets::px(ui.width_of(name, Face::note))) / 2), far.y},
               ink(is_held ? palette::selected : palette::muted), name.c_str());
}

}  // namespace

void fill_palette(Desk& desk) {
  desk.swatches.clear();
  add_kinds(desk.swatches);
  std::vector<std::string> troubles;
  for (const Path& folder : {desk.host.prefabs, desk.host.player.prefabs()}) {
    for (Clipping& prefab : prefabs_in(folder, troubles))
      desk.swatches.push_back({"prefabs", "Several things, wired and ready.", std::move(prefab)});
  }
  std::ranges::for_each(troubles, desk.host.warn);
  for (const bool outdoors : {false, true}) {
    for (const auto& [art, prop] : desk.catalogue.props) {
      Thing decor = make_thing(Kind::decor, Vec2{});
      decor.art = art;
      if (is_for_outdoors(decor) != outdoors) continue;
      desk.swatches.push_back(swatch_of(decor, display_name(decor)));
      desk.swatches.back().section = outdoors ? "outdoors" : "furniture";
    }
  }
}

void draw_palette(Desk& desk) {
  const std::pair drawn_for{desk.host.ui.scale(), desk.host.painter.generation()};
  if (std::exchange(desk.swatches_drawn_for, drawn_for) != drawn_for) {
    for (Swatch& swatch : desk.swatches) swatch.picture = {};
  }
  ImGui::SetNextItemWidth(-1);
  const bool entered =
      widgets::text_box("##search", desk.palette_search, "Search",
                        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::BeginChild("swatches");
  std::string_view section;
  int column = 0;
  bool may_paint = true;
  for (Swatch& swatch : desk.swatches) {
    if (!widgets::matches(desk.palette_search, swatch.clipping.name + " " + swatch.section)) continue;
    if (entered && section.empty()) desk.hold(swatch.clipping);
    if (std::exchange(section, swatch.section) != swatch.section) {
      widgets::heading(desk.host.ui, section);
      column = 0;
    }
    if (column++ % 3 != 0) ImGui::SameLine(0, widgets::px(7));
    draw_swatch(desk, swatch, may_paint);
  }
  if (section.empty()) widgets::paragraph("Nothing is called that.");
  ImGui::EndChild();
}

}  // namespace story
