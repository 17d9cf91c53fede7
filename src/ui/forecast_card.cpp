// Draws what foresight expects, on its card and as numbers on the map.

#include <set>

#include <fmt/format.h>

#include "hud_parts.hpp"
#include "story/ui/descriptions.hpp"
#include "story/ui/forecast_words.hpp"

namespace story {

void draw_forecast_card(const Ui& ui, const Box& box, const HudFrame& frame) {
  constexpr float narrowest_column = 230;
  const Forecast* forecast = frame.shot.forecast;
  const float line = ui.line_height(Face::note);
  const auto say = [&](const Box& rows, std::string_view words, Colour colour = palette::muted) {
    ui.paragraph(rows.low + Vec2{0, line / 2}, words, rows.width(), {Face::note, colour});
  };
  if (forecast == nullptr || forecast->premise.trigger == Entity::none) {
    const Box rows = draw_dock_card(ui, box, "Foresight");
    if (const std::string marksman = describe_marksman(frame.run.world); !marksman.empty())
      return say(rows, marksman, palette::danger);
    return say(rows, forecast == nullptr
                         ? ""
                         : "Outlines marked +1, +2 and +3 are where people will be in so many seconds. Point "
                           "at a device that you could set off, to see what would follow.");
  }

  const Box rows = draw_dock_card(ui, box, "If it fired now");
  const auto columns = std::max<std::size_t>(static_cast<std::size_t>(rows.width() / narrowest_column), 1);
  const auto per_column = static_cast<std::size_t>(rows.height() / line + 0.01F);
  const std::vector<ForecastLine> sentences = lines_of(frame.run, *forecast, columns * per_column);
  if (sentences.empty() && is_still_on_its_way(frame.run, *forecast))
    return say(rows, fmt::format("The pulse would still be on its way in {} s", seconds_foreseen));
  if (sentences.empty())
    return say(rows, fmt::format("The pulse would change nothing in {} s", seconds_foreseen));
  const float width = rows.width() / static_cast<float>(sentences.size() > per_column ? columns : 1);
  const float indent = 20 * ui.text_size();
  for (std::size_t index = 0; index < sentences.size(); ++index) {
    const std::size_t column = index / per_column;
    const Vec2 pen = rows.low + Vec2{width * static_cast<float>(column),
                                     line * (static_cast<float>(index % per_column) + 0.5F)};
    ui.text(pen + Vec2{indent, 0}, fmt::format("{:.1f}", sentences[index].after.seconds()),
            {Face::note, palette::muted, Align::right});
    ui.text_within(pen + Vec2{indent + 7, 0}, sentences[index].text, width - indent - 12,
                   {Face::note, sentences[index].colour});
  }
  ui.text({rows.high.x, box.low.y + 14}, "in seconds", {Face::note, palette::muted, Align::right});
}

void number_pulses(LabelLayout& labels, const HudFrame& frame) {
  if (frame.shot.forecast->premise.trigger == Entity::none) return;
  const Ui& ui = labels.ui();
  std::set<Entity> numbered;
  for (const auto& [after, event, is_coming_anyway] : frame.shot.forecast->consequences) {
    if (event.what != EventType::pulse || is_coming_anyway || !numbered.insert(event.subject).second)
      continue;
    const Box node = anchor_of(labels, frame, event.subject);
    const std::optional<Box> box =
        labels.shows(node) ? labels.place(Vec2{16, 16} * ui.text_size(), node, 14) : std::nullopt;
    if (!box) continue;
    ui.disc(box->centre(), box->width() / 2, palette::text);
    ui.text(box->centre(), std::to_string(numbered.size()), {Face::key, palette::structure, Align::centre});
  }
}

void label_ghosts(LabelLayout& labels, const Forecast& forecast) {
  for (const Forecast::Ghost& ghost : forecast.ghosts) {
    const Vec2 head = forecast.world_of(ghost).bodies[ghost.person].at + Vec2{0, 2.2F};
    labels.draw(labels.to_ui(Box::around(head, {})), {.text = fmt::format("+{}", ghost.seconds),
                                                      .colour = palette::ghost.faded(0.8F),
                                                      .is_optional = true});
  }
}

}  // namespace story
