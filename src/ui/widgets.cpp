#include "story/ui/widgets.hpp"

#include <iterator>
#include <sstream>

#include "story/base/text.hpp"

namespace story::widgets {
namespace {

constexpr float caption_width = 5;  // In lines' heights, so that it grows with the text.

int resize_string(ImGuiInputTextCallbackData* data) {
  auto& words = *static_cast<std::string*>(data->UserData);
  words.resize(static_cast<std::size_t>(data->BufTextLen));
  data->Buf = words.data();
  return 0;
}

void set_colours(ImGuiStyle& style) {
  const auto set = [&](Colour to, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = colour(to);
  };
  const Colour panel = Colour::hex(0x0c1226);
  const Colour raised = mix(palette::card, palette::border, 0.4F);
  set(palette::text, {ImGuiCol_Text});
  set(palette::muted.faded(0.75F), {ImGuiCol_TextDisabled});
  set(panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_Tab});
  set(palette::card, {ImGuiCol_PopupBg});
  set({.a = 0}, {ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
  set(palette::border.faded(0.7F), {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  set(raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TabActive});
  set(palette::border,
      {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_TabHovered,
       ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive, ImGuiCol_HeaderHovered});
  set(palette::selected.faded(0.28F),
      {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg});
  set(palette::selected, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  set(palette::night.faded(0.6F), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

Theme::Theme(const Ui& ui) {
  ImGuiStyle style;
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {5, 5};
  style.FrameRounding = style.TabRounding = style.GrabRounding = 4;
  style.PopupRounding = style.ScrollbarRounding = 6;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(ui.scale());
  style.WindowMinSize = {1, 1};         // After scaling, which would round it to zero in a small window.
  style.MouseCursorScale = ui.scale();  // No cursor is drawn, so this is free to hold the scale for `px`.
  set_colours(style);
  ImGui::GetStyle() = style;
  ImGui::PushFont(ui.font(Face::note));
}

float px(float pixels) { return pixels * ImGui::GetStyle().MouseCursorScale; }
ImVec4 colour(Colour from) { return {from.r, from.g, from.b, from.a}; }

void panel(const char* id, const Box& place, ImGuiWindowFlags flags, const std::function<void()>& draw) {
  ImGui::SetNextWindowPos({std::floor(px(place.low.x)), std::floor(px(place.low.y))});
  ImGui::SetNextWindowSize({std::ceil(px(place.width())), std::ceil(px(place.height()))});
  if (ImGui::Begin(id, nullptr,
                   flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                       ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing))
    draw();
  ImGui::End();
}

void tab(const char* name, const std::function<void()>& draw, ImGuiTabItemFlags flags) {
  if (!ImGui::BeginTabItem(name, nullptr, flags)) return;
  if (ImGui::BeginChild("contents")) draw();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

void rows(std::size_t count, const std::function<void(std::size_t)>& draw) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      ImGui::PushID(index);
      draw(static_cast<std::size_t>(index));
      ImGui::PopID();
    }
  }
}

void text(std::string_view words, Colour ink) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour(ink));
  ImGui::TextUnformatted(std::string(words).c_str());
  ImGui::PopStyleColor();
}

void paragraph(std::string_view words, Colour ink) {
  ImGui::PushTextWrapPos();
  text(words, ink);
  ImGui::PopTextWrapPos();
}

bool choosable_paragraph(const std::string& words, Colour ink) {
  const ImVec2 start = ImGui::GetCursorPos();
  ImGui::PushID(static_cast<int>(start.y));
  const float height = ImGui::CalcTextSize(words.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
  const bool clicked = ImGui::Selectable("##paragraph", false, 0, {0, height});
  ImGui::PopID();
  ImGui::SetCursorPos(start);
  paragraph(words, ink);
  return clicked;
}

void heading(const Ui& ui, std::string_view words) {
  ImGui::Spacing();
  ImGui::PushFont(ui.font(Face::label));
  text(upper_case(words), palette::muted);
  ImGui::PopFont();
}

void tooltip(std::string_view title, std::string_view words) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(260));
  if (!title.empty()) text(title);
  if (!words.empty()) text(words, palette::muted);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool row(std::string_view words, std::string_view detail, bool chosen, Colour ink, float width) {
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const float right = start.x + (width > 0 ? width : ImGui::GetContentRegionAvail().x);
  const bool pressed = ImGui::Selectable("##row", chosen, ImGuiSelectableFlags_DontClosePopups, {width, 0});
  const auto write = [&](std::string_view line, float from, float to, Colour tint) {
    const ImVec4 clip{from, start.y, to, start.y + ImGui::GetTextLineHeight()};
    std::string first{line.substr(0, line.find('\n'))};
    if (ImGui::CalcTextSize(first.c_str()).x > to - from + 1) {
      constexpr const char* ellipsis = "\xE2\x80\xA6";
      const char* rest = nullptr;
      ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), to - from - ImGui::CalcTextSize(ellipsis).x, 0,
                                      first.c_str(), nullptr, &rest);
      first = std::string(first.c_str(), rest) + ellipsis;
    }
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {from, start.y}, ImGui::GetColorU32(colour(tint)),
                                        first.c_str(), nullptr, 0, &clip);
  };
  const float detail_start =
      std::max(right - ImGui::CalcTextSize(std::string(detail).c_str()).x, (start.x + right) / 2);
  write(words, start.x, detail_start - (detail.empty() ? 0 : px(8)), ink);
  write(detail, detail_start, right, palette::muted);
  return pressed;
}

bool button(const std::string& label, bool lit, float width) {
  if (lit) {
    ImGui::PushStyleColor(ImGuiCol_Button, colour(palette::selected));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colour(mix(palette::selected, palette::white, 0.3F)));
    ImGui::PushStyleColor(ImGuiCol_Text, colour(palette::night));
  }
  const bool pressed = ImGui::Button(label.c_str(), {width, 0});
  if (lit) ImGui::PopStyleColor(3);
  return pressed;
}

void same_line_if_room(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void caption(std::string_view key, std::string_view help) {
  std::string name = capitalised(std::string(key));
  std::ranges::replace(name, '_', ' ');
  ImGui::AlignTextToFramePadding();
  text(name, palette::muted);
  if (!help.empty()) tooltip({}, help);
  ImGui::SameLine(ImGui::GetCursorPosX() + caption_width * ImGui::GetFontSize());
  ImGui::SetNextItemWidth(-1);
}

bool text_box(const char* id, std::string& words, const char* hint, ImGuiInputTextFlags flags) {
  return ImGui::InputTextWithHint(id, hint, words.data(), words.capacity() + 1,
                                  flags | ImGuiInputTextFlags_CallbackResize, resize_string, &words);
}

void focused_text_box(std::string& words, const char* hint) {
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
      !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
    ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  text_box("##typed", words, hint, ImGuiInputTextFlags_AutoSelectAll);
}

bool number_box(const char* id, double& value, double least, double most, const char* format) {
  const double before = value;
  ImGui::DragScalar(id, ImGuiDataType_Double, &value, 0.05F, &least, &most, format,
                    ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
  if (!std::isfinite(value)) value = before;
  if (value != before) value = std::round(value * 1000) / 1000;
  return value != before;
}

std::optional<std::size_t> drop_down(const char* id, std::span<const std::string> names,
                                     std::optional<std::size_t> chosen) {
  std::string shown = chosen ? names[*chosen] : "";
  replace_all(shown, "##", "# #");  // ImGui would hide the rest.
  if (!ImGui::BeginCombo(id, shown.c_str(), ImGuiComboFlags_HeightLarge)) return std::nullopt;
  std::optional<std::size_t> picked;
  rows(names.size(), [&](std::size_t index) {
    if (row(names[index], {}, index == chosen)) picked = index;
  });
  if (picked) ImGui::CloseCurrentPopup();
  ImGui::EndCombo();
  return picked;
}

std::optional<std::size_t> choice(std::span<const std::string> names, std::optional<std::size_t> chosen) {
  const auto count = static_cast<float>(names.size());
  float spare = ImGui::GetContentRegionAvail().x - px(2) * (count - 1) - 1;
  for (const std::string& name : names) spare -= ImGui::CalcTextSize(name.c_str()).x;
  if (spare < px(8) * count) return drop_down("##choice", names, chosen);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  std::optional<std::size_t> pressed;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, px(2));
    if (button(names[index], index == chosen, ImGui::CalcTextSize(names[index].c_str()).x + spare / count))
      pressed = index;
  }
  ImGui::PopStyleVar();
  return pressed;
}

bool matches(std::string_view search, std::string_view words) {
  const std::string text = keyword(words);
  std::istringstream wanted{keyword(search)};
  return std::all_of(std::istream_iterator<std::string>(wanted), {},
                     [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

}  // namespace story::widgets
