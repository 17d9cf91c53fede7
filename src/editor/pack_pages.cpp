// The forms of the pack's screen.

#include <fmt/format.h>

#include "dialogs.hpp"
#include "pack_editing.hpp"
#include "story/sharing/library.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

void text_field(const char* name, std::string_view help, std::string& value) {
  widgets::caption(name, help);
  widgets::text_box(fmt::format("##{}", name).c_str(), value);
}

void whole_number_box(const char* id, int& value, double most, const char* format = "%.0f") {
  double number = value;
  if (widgets::number_box(id, number, 0, most, format)) value = static_cast<int>(std::lround(number));
}

/// Tells the maker of an InputError.
void attempt(const EditorState& editor, const std::function<void()>& work) {
  if (std::string trouble = trouble_with(work); !trouble.empty()) editor.host.warn(std::move(trouble));
}

void draw_about_page(const EditorState& editor, PackDraft& draft) {
  text_field("name", "What Custom levels calls it.", draft.file.name);
  text_field("author", "Who made it.", draft.file.author);
  widgets::caption("version",
                   "It goes up after each export. A player who installs a newer one keeps their progress.");
  whole_number_box("##version", draft.file.version, last_pack_version);
  widgets::heading(editor.host.ui, "Credits, after the last mission");
  auto& credits = draft.storybook.credits;
  for (std::size_t index = 0; index < credits.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    text_field("heading", {}, credits[index].first);
    widgets::caption("text", {});
    widgets::long_text_box("##text", credits[index].second);
    if (widgets::button("Remove")) credits.erase(credits.begin() + static_cast<std::ptrdiff_t>(index));
    ImGui::PopID();
  }
  if (widgets::button("Add a credit")) credits.emplace_back();
}

void draw_cast_page(Storybook& book) {
  widgets::paragraph("Those who send the messages, with the colour of each one's name.");
  for (auto& [id, character] : book.cast) {
    ImGui::PushID(id.c_str());
    const Colour colour = Colour::hex(character.colour);
    std::array parts{colour.r, colour.g, colour.b};
    if (ImGui::ColorEdit3("##colour", parts.data(), ImGuiColorEditFlags_NoInputs)) {
      character.colour = 0;
      for (const float part : parts)
        character.colour = character.colour << 8U |
                           static_cast<std::uint32_t>(std::lround(std::clamp(part, 0.0F, 1.0F) * 255));
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(widgets::px(300));
    widgets::text_box("##name", character.name, "Name");
    ImGui::SameLine();
    const bool is_removed = widgets::button("Remove");
    ImGui::PopID();
    if (!is_removed) continue;
    book.cast.erase(std::string(id));
    break;
  }
  if (!widgets::button("Add a character")) return;
  constexpr std::array colours{0x7fe6dcU, 0xc9aeffU, 0xff9ccbU, 0x9fe88dU, 0x8fc1ffU};
  const Character added{"Someone", colours[book.cast.size() % colours.size()]};
  for (int number = 2; !book.cast.emplace(fmt::format("character-{}", number), added).second;) ++number;
}

void draw_ware(PackWork& pack, Gear gear) {
  std::vector<ShopItem>& shop = pack.draft.file.shop;
  const auto ware = std::ranges::find(shop, gear, &ShopItem::gear);
  bool is_sold = ware != shop.end();
  if (ImGui::Checkbox(std::string(info(gear).name).c_str(), &is_sold)) {
    if (std::erase_if(shop, [&](const ShopItem& item) { return item.gear == gear; }) == 0)
      shop.push_back({gear, 100});
    return;
  }
  if (!is_sold) return widgets::tooltip({}, info(gear).effect);
  ImGui::SameLine(widgets::px(220));
  ImGui::SetNextItemWidth(widgets::px(110));
  whole_number_box("##price", ware->price, most_money, "Costs %.0f");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  std::vector<std::string> names;
  names.reserve(pack.draft.file.contracts.size());
  for (const Contract& contract : pack.draft.file.contracts)
    names.push_back("From " + pack.name_of_mission(contract.mission));
  ware->from = widgets::drop_down("##from", names, ware->from).value_or(ware->from);
}

void draw_shop_page(PackWork& pack) {
  if (pack.draft.file.contracts.empty()) return widgets::paragraph("Add a mission first.");
  widgets::paragraph(
      "What this pack's missions pay buys gear for this pack alone. With nothing on sale, it has no shop.");
  for (const Gear gear : every<Gear>()) {
    ImGui::PushID(static_cast<int>(gear));
    draw_ware(pack, gear);
    ImGui::PopID();
  }
}

void draw_picture_preview(const EditorState& editor, const std::string& name, const Picture& picture,
                          bool& may_decode) {
  const Vec2 room{widgets::px(96), widgets::px(56)};
  const auto decode = [&] {
    const Vec2 size = picture.size * std::min(room.x / picture.size.x, room.y / picture.size.y);
    return editor.host.ui.canvas().image_of(
        *decode_picture(real_disk().read(picture.file, largest_png), size));
  };
  std::map<std::string, Image>& previews = editor.pack->picture_previews;
  if (!previews.contains(name) && ImGui::IsRectVisible({room.x, room.y}) && std::exchange(may_decode, false))
    previews[name] = if_readable(decode).value_or(Image{});
  const auto preview = previews.find(name);
  if (preview != previews.end() && preview->second.texture) {
    ImGui::Image(preview->second.texture.get(), {preview->second.size.x, preview->second.size.y});
  } else {
    widgets::text(preview == previews.end() ? "" : "Cannot be drawn", palette::caution);
  }
  ImGui::SameLine(room.x + widgets::px(24));
}

void draw_picture_row(EditorState& editor, const std::string& name, const Picture& picture) {
  PackWork& pack = *editor.pack;
  std::map<std::string, double>& heights = pack.draft.file.picture_heights;
  ImGui::AlignTextToFramePadding();
  widgets::text(editor.host.ui.fitted(name, Face::note, 200));
  ImGui::SameLine(widgets::px(340));
  ImGui::SetNextItemWidth(widgets::px(140));
  double height = heights.contains(name) ? heights[name] : tidy(picture.size.y);
  if (widgets::number_box("##height", height, 0.1, largest_picture.y, "%.2f m high")) heights[name] = height;
  ImGui::SameLine();
  if (!widgets::button("Remove")) return;
  const Continuation remove = [file = picture.file](EditorState& asked) {
    move_to_trash(asked.host.player, file);
    asked.pack->is_stale = true;
  };
  ask(editor, "Remove the picture?",
      in_quotes(name) +
          " goes to the Trash in your folder, and Undo does not bring it back. A mission that still shows it "
          "cannot be exported.",
      {{"Keep it"}, {"Remove it", remove}});
}

void draw_art_page(EditorState& editor) {
  PackWork& pack = *editor.pack;
  widgets::paragraph(
      "Drop a PNG or an SVG on this window, or type its path. It joins the palette in each of this pack's "
      "missions.");
  ImGui::SetNextItemWidth(widgets::px(560));
  const bool is_entered = widgets::text_box("##path", pack.typed_path, "The path of a picture",
                                            ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::SameLine();
  if (widgets::button("Add") || is_entered) {
    attempt(editor, [&] {
      std::string path{trimmed(pack.typed_path)};
      std::erase(path, '"');  // Windows copies a path with them.
      add_picture_to_pack(editor, to_path(path));
      pack.typed_path.clear();
    });
  }
  bool may_decode = true;  // One in each frame.
  for (const auto& [name, picture] : pack.pictures) {
    ImGui::PushID(name.c_str());
    draw_picture_preview(editor, name, picture, may_decode);
    draw_picture_row(editor, name, picture);
    ImGui::PopID();
  }
  for (const std::string& trouble : pack.picture_troubles) widgets::paragraph(trouble, palette::caution);
}

void draw_chapter_page(PackWork& pack) {
  text_field("name", "Its line on the map.", pack.draft.file.chapters[pack.chapter]);
  if (pack.draft.file.chapters.size() > 1 && widgets::button("Remove the chapter, and keep its missions"))
    pack.draft.remove_chapter(pack.chapter);
}

void draw_limit(const char* words, Measure measure, std::map<Measure, double>& limits, double usual) {
  ImGui::PushID(&limits);
  bool is_set = limits.contains(measure);
  if (ImGui::Checkbox(words, &is_set) && limits.erase(measure) == 0)
    limits[measure] = measure == Measure::seconds ? 60 : usual;
  if (limits.contains(measure)) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(widgets::px(44));
    widgets::number_box("##limit", limits[measure], 0, 86'400, "%.0f");
    limits[measure] = std::round(limits[measure]);
  }
  ImGui::PopID();
}

void draw_request_form(Request& request) {
  widgets::caption("request", "What the client would like besides. Leave it empty for none.");
  widgets::text_box("##request", request.text, "None");
  if (request.text.empty()) return;
  widgets::caption("bonus", "Paid once, for meeting the request.");
  whole_number_box("##bonus", request.bonus, most_money);
  const float column = ImGui::GetContentRegionAvail().x / 3;
  for (const Measure measure : every<Measure>()) {
    ImGui::PushID(static_cast<int>(measure));
    std::string name = capitalised(name_of(measure));
    std::ranges::replace(name, '-', ' ');
    ImGui::AlignTextToFramePadding();
    widgets::text(name, palette::muted);
    ImGui::SameLine(column * 0.8F);
    draw_limit("Most", measure, request.most, 0);
    ImGui::SameLine(column * 1.9F);
    draw_limit("Least", measure, request.least, 1);
    ImGui::PopID();
  }
}

/// Returns whether the mission is still the one in that place.
bool draw_mission_buttons(EditorState& editor, const std::string& id) {
  PackWork& pack = *editor.pack;
  if (pack.missions.contains(id) && widgets::button("Edit the level", true)) {
    const Path file = pack.missions[id].file;
    std::error_code unknown;
    if (std::filesystem::equivalent(file, editor.work->saved.file, unknown)) pack.is_shown = false;
    if (pack.is_shown) attempt(editor, [&] { ask_to_open(editor, file); });
    if (save_pack(editor)) editor.load_pictures();
  }
  for (const bool later : {false, true}) {
    ImGui::SameLine();
    if (widgets::button(later ? "Later" : "Earlier"))
      pack.contract = pack.draft.move_mission(pack.contract, later);
  }
  ImGui::SameLine();
  if (!widgets::button("Take out")) return true;
  pack.draft.unlist_mission(pack.contract);
  return false;
}

void draw_mission_page(EditorState& editor) {
  PackWork& pack = *editor.pack;
  const std::string id = pack.draft.file.contracts[pack.contract].mission;
  ImGui::PushFont(editor.host.ui.font(Face::card));
  widgets::text(pack.name_of_mission(id));
  ImGui::PopFont();
  if (!draw_mission_buttons(editor, id)) return;
  if (pack.unproved.contains(id) && !pack.unproved[id].empty())
    widgets::paragraph(pack.unproved[id], palette::caution);

  ImGui::PushID(id.c_str());
  Contract& contract = pack.draft.file.contracts[pack.contract];
  Episode& episode = pack.draft.episodes[id];
  widgets::caption("client", "The map says who the job is for.");
  draw_speaker_choice(pack.draft.storybook, episode.client, "Nobody", {});
  widgets::caption("pay", "Paid once, for the first win.");
  whole_number_box("##pay", contract.pay, most_money);
  widgets::caption("optional", "It opens with the mission after it, which does not wait for it.");
  ImGui::Checkbox("##optional", &contract.is_optional);
  draw_request_form(contract.request);

  widgets::heading(editor.host.ui, "Scenes");
  const std::array<std::string, 2> scenes{"Before the job", "After it"};
  if (const auto chosen = widgets::choice(scenes, static_cast<std::size_t>(pack.occasion))) {
    pack.occasion = static_cast<Occasion>(*chosen);
    pack.replies.clear();
  }
  ImGui::PushID(static_cast<int>(pack.occasion));
  draw_scene_editor(pack, episode.scenes[static_cast<std::size_t>(pack.occasion)]);
  ImGui::PopID();
  ImGui::PopID();
}

}  // namespace

void draw_pack_page(EditorState& editor) {
  PackWork& pack = *editor.pack;
  switch (pack.page) {
    case PackPage::about: return draw_about_page(editor, pack.draft);
    case PackPage::cast: return draw_cast_page(pack.draft.storybook);
    case PackPage::shop: return draw_shop_page(pack);
    case PackPage::art: return draw_art_page(editor);
    case PackPage::chapter: return draw_chapter_page(pack);
    case PackPage::mission: return draw_mission_page(editor);
  }
}

}  // namespace story
