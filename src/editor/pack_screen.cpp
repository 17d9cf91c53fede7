// The pack's screen: its bar, and the list of its pages.

#include <fmt/format.h>

#include "actions.hpp"
#include "pack_editing.hpp"
#include "questions.hpp"
#include "story/ui/phone.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

constexpr float pack_bar_height = 48;

void draw_pack_bar(EditorState& editor) {
  const PackWork& pack = *editor.pack;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets::px(10), widgets::px(6)});
  for (const auto& [action, label] :
       {std::pair{"Switch between the pack and the level", "Back to the level  F3"},
        {"Undo in the pack", "Undo"},
        {"Redo in the pack", "Redo"},
        {"Open a pack", "Open"}}) {
    draw_button(editor, action_called(editor, action), label);
    ImGui::SameLine();
  }
  draw_button(editor, action_called(editor, "Export the pack"),
              pack.exporting ? "Playing the proofs" : "Export", true);
  ImGui::SameLine(0, widgets::px(20));
  ImGui::AlignTextToFramePadding();
  widgets::text(editor.host.ui.fitted(pack.draft.file.name, Face::note, 400));
  ImGui::SameLine();
  widgets::text(pack.has_failed_to_save ? "Not saved" : "Saved as you go",
                pack.has_failed_to_save ? palette::danger : palette::muted);
  ImGui::PopStyleVar();
}

void draw_docked_notice(const Ui& ui, const Notice& notice, const Box& page) {
  const auto lines = static_cast<float>(ui.wrapped(notice.text, Face::note, page.width() - 24).size());
  widgets::panel("notice", {{page.low.x, page.high.y - 20 - lines * ui.line_height(Face::note)}, page.high},
                 ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs, [&] {
                   widgets::paragraph(notice.text, notice.is_trouble ? palette::caution : palette::selected);
                 });
}

void draw_mission_row(PackWork& pack, std::size_t index) {
  const Contract& contract = pack.draft.file.contracts[index];
  const auto verdict = pack.unproved.find(contract.mission);
  std::string state = contract.is_optional ? "Optional" : "";
  if (!pack.missions.contains(contract.mission)) state = "Missing";
  if (verdict != pack.unproved.end()) state = verdict->second.empty() ? "Proved" : "Not proved";
  const std::string number =
      contract.is_optional ? "+" : fmt::format("{}.", pack.draft.file.number_of(index));
  if (!widgets::row(fmt::format("   {} {}", number, pack.name_of_mission(contract.mission)), state,
                    pack.page == PackPage::mission && pack.contract == index))
    return;
  pack.page = PackPage::mission;
  pack.contract = index;
  pack.replies.clear();
}

void draw_pack_contents(EditorState& editor) {
  PackWork& pack = *editor.pack;
  const CampaignFile& file = pack.draft.file;
  int row = 0;
  for (const PackPage page : {PackPage::about, PackPage::cast, PackPage::shop, PackPage::art}) {
    ImGui::PushID(++row);
    if (widgets::row(capitalised(name_of(page)), {}, pack.page == page)) pack.page = page;
    ImGui::PopID();
  }
  widgets::heading(editor.host.ui, "Missions");
  draw_button(editor, action_called(editor, "New mission"), "New");
  ImGui::SameLine();
  draw_button(editor, action_called(editor, "Add a level"));
  ImGui::SameLine();
  draw_button(editor, action_called(editor, "New chapter"), "Chapter");
  ImGui::BeginChild("missions");
  for (std::size_t chapter = 0, index = 0; chapter < file.chapters.size(); ++chapter) {
    ImGui::PushID(++row);
    if (widgets::row(file.chapters[chapter], {}, pack.page == PackPage::chapter && pack.chapter == chapter,
                     palette::selected)) {
      pack.page = PackPage::chapter;
      pack.chapter = chapter;
    }
    for (; index < file.contracts.size() && file.contracts[index].chapter == chapter; ++index) {
      ImGui::PushID(static_cast<int>(index));
      draw_mission_row(pack, index);
      ImGui::PopID();
    }
    ImGui::PopID();
  }
  ImGui::EndChild();
}

/// Undo may have taken away what was being shown.
void keep_page_valid(PackWork& pack) {
  const CampaignFile& file = pack.draft.file;
  if (pack.page == PackPage::mission && pack.contract >= file.contracts.size()) pack.page = PackPage::about;
  pack.chapter = pack.page == PackPage::mission ? file.contracts[pack.contract].chapter
                                                : std::min(pack.chapter, file.chapters.size() - 1);
}

}  // namespace

void run_pack_screen(EditorState& editor) {
  const Ui& ui = editor.host.ui;
  const Vec2 size = ui.size();
  const float list_width = 222 + 120 * (ui.text_size() - 1);
  const Box preview{{size.x - Phone::width(ui) - 24, pack_bar_height}, size};
  ui.fill({{}, size}, palette::night);
  widgets::panel("pack bar", {{}, {size.x, pack_bar_height}}, 0, [&] { draw_pack_bar(editor); });
  widgets::panel("pack contents", {{0, pack_bar_height}, {list_width, size.y}}, 0,
                 [&] { draw_pack_contents(editor); });
  keep_page_valid(*editor.pack);
  const bool has_preview = editor.pack->page == PackPage::mission;
  if (has_preview) draw_scene_preview(editor, preview);
  const Box page{{list_width, pack_bar_height}, {has_preview ? preview.low.x : list_width + 760, size.y}};
  if (const Notice* notice = editor.host.notice()) draw_docked_notice(ui, *notice, page);
  widgets::panel("pack page", page, 0, [&] {
    if (ImGui::BeginChild("page")) draw_pack_page(editor);
    ImGui::EndChild();
  });
  keep_page_valid(*editor.pack);
  if (editor.dialog) return draw_dialog(editor);
  if (const auto pressed = editor.host.ui.widget_input().pressed()) take_shortcut(editor, *pressed);
}

}  // namespace story
