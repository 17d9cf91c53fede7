#include "story/ui/phone.hpp"

namespace story {

void Phone::draw_case(const Ui& ui) const { ui.panel(box, Colour::hex(0x0b1126), palette::border, 22, 2); }

void Phone::draw_messages(const Ui& ui, const Storybook& storybook, const std::vector<Message>& messages,
                          float foot, float arrival) const {
  const float bubble_width = 340 * ui.text_size();
  for (std::size_t index = messages.size(); index-- > 0;) {
    const Message& message = messages[index];
    const bool is_own = message.from == the_player;
    const bool is_named = !is_own && (index == 0 || messages[index - 1].from != message.from);
    const std::vector<std::string> lines = ui.wrapped(message.text, Face::body, bubble_width);
    Vec2 size{0, 16 + ui.line_height(Face::body) * static_cast<float>(lines.size())};
    for (const std::string& line : lines) size.x = std::max(size.x, ui.width_of(line, Face::body) + 26);
    const float shown = index + 1 == messages.size() ? arrival : 1;
    const Box bubble =
        Box::at({is_own ? box.high.x - 18 - size.x : box.low.x + 18, foot - size.y + 10 * (1 - shown)}, size);
    if (bubble.low.y < box.low.y + 28) return;
    const Character sender = storybook[message.from];
    ui.fill(bubble, (is_own ? Colour::hex(0x14595c) : Colour::hex(0x1d2748)).faded(shown), 12);
    ui.paragraph(bubble.low + Vec2{13, 8 + ui.line_height(Face::body) / 2}, message.text, bubble_width,
                 {Face::body, palette::text.faded(shown)});
    if (is_named)
      ui.text(bubble.low + Vec2{6, -11}, sender.name, {Face::key, Colour::hex(sender.colour).faded(shown)});
    foot -= size.y + (is_named ? 28.0F : 7.0F);
  }
}

void Phone::draw_heading(const Ui& ui, std::string_view chapter, std::string_view mission) const {
  ui.fill({box.low + Vec2{2, 2}, {box.high.x - 2, box.low.y + 66}}, palette::card, 20);
  ui.text_within(box.low + Vec2{24, 24}, upper_case(chapter), box.width() - 48,
                 {Face::label, palette::muted});
  ui.text_within(box.low + Vec2{24, 45}, mission, box.width() - 48, {Face::heading});
}

}  // namespace story
