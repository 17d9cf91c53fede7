// ImGui's widgets in the game's style. Text that a person typed goes only through these, which never read it
// as a format or a label.
#pragma once

#include <imgui.h>

#include "story/ui/ui.hpp"

namespace story::widgets {

/// Sets the style and the font for one frame.
class Theme {
 public:
  explicit Theme(const Ui& ui);
  ~Theme() { ImGui::PopFont(); }
  Theme(const Theme&) = delete;
  Theme& operator=(const Theme&) = delete;
};

/// So many of the design screen's pixels.
float px(float pixels);
ImVec4 colour(Colour from);

/// A panel that stays where it is put.
void panel(const char* id, const Box& place, ImGuiWindowFlags flags, const std::function<void()>& draw);
/// A tab whose contents scroll by themselves.
void tab(const char* name, const std::function<void()>& draw, ImGuiTabItemFlags flags = 0);
/// Calls `draw(index)` for those of a long list's rows that are in view.
void rows(std::size_t count, const std::function<void(std::size_t)>& draw);

void text(std::string_view words, Colour ink = palette::text);
void paragraph(std::string_view words, Colour ink = palette::muted);
/// Returns whether it was clicked.
bool choosable_paragraph(const std::string& words, Colour ink);
void heading(const Ui& ui, std::string_view words);
/// For the last widget.
void tooltip(std::string_view title, std::string_view words = {});
/// A line that can be chosen, with a detail at its right. With no width, it fills the line.
bool row(std::string_view words, std::string_view detail, bool chosen, Colour ink = palette::text,
         float width = 0);
bool button(const std::string& label, bool lit = false, float width = 0);

/// The next widget goes on this line if there is that much room, and otherwise on the next.
void same_line_if_room(float width);
/// Puts a caption on the left, and makes the next widget fill the rest of the line.
void caption(std::string_view key, std::string_view help);
bool text_box(const char* id, std::string& words, const char* hint = "", ImGuiInputTextFlags flags = 0);
/// It wraps, grows with its text, and takes line breaks.
bool long_text_box(const char* id, std::string& words, int least_lines = 1);
/// A box that has the keyboard for as long as it is shown.
void focused_text_box(std::string& words, const char* hint);
bool number_box(const char* id, double& value, double least, double most, const char* format = "%.6g");
/// A list that opens. Returns the one that was picked.
std::optional<std::size_t> drop_down(const char* id, std::span<const std::string> names,
                                     std::optional<std::size_t> chosen);
/// Buttons side by side, of which one is lit, or a list if they do not fit. Returns the one that was pressed.
std::optional<std::size_t> choice(std::span<const std::string> names, std::optional<std::size_t> chosen);

/// Whether each word of the search is somewhere in the text.
bool matches(std::string_view search, std::string_view words);

}  // namespace story::widgets
