#include "story/ui/badges.hpp"

#include <fmt/format.h>

namespace story {

std::string_view describe_badge(Badge badge) {
  constexpr std::array<std::string_view, 5> words{"No witnesses", "No violence", "No loud noise",
                                                  "Every laptop read", "The client's request"};
  return words[static_cast<std::size_t>(badge)];
}

void draw_badges(const Ui& ui, Painter& painter, std::vector<PlacedBadge> badges, float radius) {
  for (const auto& [badge, centre, is_earned] : badges) {
    const Colour colour = badge == Badge::request ? palette::caution : palette::selected;
    ui.disc(centre, radius, is_earned ? colour : palette::night);
    if (!is_earned) ui.ring(centre, radius, palette::border);
  }
  std::ranges::sort(badges, {}, &PlacedBadge::badge);
  for (const auto& [badge, centre, is_earned] : badges) {
    if (is_earned || radius > 9)
      draw_art(ui, painter, "badges/" + name_of(badge), Box::around(centre, Vec2{radius, radius} * 0.82F),
               is_earned ? palette::night : palette::border);
  }
}

void draw_art(const Ui& ui, Painter& painter, const std::string& name, const Box& box, Colour tint) {
  ui.picture(painter.illustration(name, box.width() * ui.scale()), box, tint);
}

std::string money_text(int money) {
  const int size = std::abs(money);
  return fmt::format("{}\u00a3{}", money < 0 ? "-" : "",
                     size < 1000 ? std::to_string(size) : fmt::format("{},{:03}", size / 1000, size % 1000));
}

}  // namespace story
