#include "story/ui/notices.hpp"

namespace story {

void Notices::add(std::string text, bool is_trouble) {
  std::erase_if(queue_, [&](const Notice& notice) { return !notice.is_trouble || notice.text == text; });
  const float seconds =
      is_trouble ? 4 + static_cast<float>(std::min<std::size_t>(text.size(), 300)) / 30 : 2.5F;
  if (queue_.size() == 1 && queue_.front().seconds_shown > 2) queue_.clear();
  queue_.push_back({std::move(text), is_trouble, seconds});
}

void Notices::pass_time(float elapsed) {
  if (queue_.empty()) return;
  queue_.front().seconds_left -= elapsed;
  queue_.front().seconds_shown += elapsed;
  if (queue_.front().seconds_left <= 0) queue_.pop_front();
}

Box draw_notice(const Ui& ui, const Notice& notice) {
  const float opacity = std::min(notice.seconds_left / 0.3F, 1.0F);
  const std::vector<std::string> lines = ui.wrapped(notice.text, Face::body, 560);
  float width = 0;
  for (const std::string& line : lines) width = std::max(width, ui.width_of(line, Face::body));

  const Box box = Box::at({(ui.size().x - width) / 2 - 16, 82},
                          {width + 32, 16 + ui.line_height(Face::body) * static_cast<float>(lines.size())});
  ui.panel(box, palette::card.faded(0.96F * opacity),
           (notice.is_trouble ? palette::caution : palette::border).faded(opacity));
  ui.paragraph(box.low + Vec2{16, 8 + ui.line_height(Face::body) / 2}, notice.text, 560,
               {Face::body, palette::text.faded(opacity)});
  return box;
}

}  // namespace story
