#include <algorithm>

#include "story/ui/widgets.hpp"

namespace story::widgets {
namespace {

/// ImGui's boxes do not wrap. So one is shown the text with a line break in place of some spaces, which keeps
/// every character where it was, and each change is carried over to the text itself.
struct WrappedText {
  WrappedText(std::string& text, float room) : words(text), width(room), shown(wrapped()), buffer(shown) {}

  std::string wrapped() const {
    std::string lines = words;
    std::size_t start = 0;
    std::size_t space = std::string::npos;
    for (std::size_t at = 0; at <= lines.size(); ++at) {
      if (at < lines.size() && lines[at] != ' ' && lines[at] != '\n') continue;
      if (space != std::string::npos && ImGui::CalcTextSize(&lines[start], &lines[at]).x > width) {
        lines[space] = '\n';
        start = space + 1;
      }
      space = lines[at] == ' ' ? at : std::string::npos;
      if (lines[at] == '\n') start = at + 1;
    }
    return lines;
  }

  void take(std::string_view edited) {
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(shown, edited).in1 - shown.begin());
    const auto most = static_cast<std::ptrdiff_t>(std::min(shown.size(), edited.size()) - head);
    const auto tail = static_cast<std::size_t>(
        std::mismatch(shown.rbegin(), shown.rbegin() + most, edited.rbegin()).first - shown.rbegin());
    words.replace(head, shown.size() - head - tail, edited.substr(head, edited.size() - head - tail));
    shown = wrapped();
  }

  static int follow(ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<WrappedText*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
      text.buffer.resize(static_cast<std::size_t>(data->BufTextLen));
      data->Buf = text.buffer.data();
      return 0;
    }
    const std::string_view edited{data->Buf, static_cast<std::size_t>(data->BufTextLen)};
    text.take(edited);
    data->BufDirty = text.shown != edited;
    std::ranges::copy(text.shown, data->Buf);
    return 0;
  }

  std::string& words;
  float width;
  std::string shown;
  std::string buffer;
};

}  // namespace

bool long_text_box(const char* id, std::string& words, int least_lines) {
  const ImGuiStyle& style = ImGui::GetStyle();
  WrappedText text{words, ImGui::CalcItemWidth() - 2 * style.FramePadding.x - px(4)};
  const std::string before = words;
  const auto lines = std::max<std::ptrdiff_t>(std::ranges::count(text.shown, '\n') + 1, least_lines);
  const float height =
      ImGui::GetTextLineHeight() * static_cast<float>(lines) + 2 * style.FramePadding.y + px(1);
  ImGui::InputTextMultiline(id, text.buffer.data(), text.buffer.capacity() + 1, {0, height},
                            ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_CallbackAlways,
                            WrappedText::follow, &text);
  return words != before;
}

}  // namespace story::widgets
