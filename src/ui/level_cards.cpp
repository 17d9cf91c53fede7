#include "story/ui/level_cards.hpp"

#include <utility>

#include <fmt/format.h>

#include "story/ui/prompts.hpp"

namespace story {

void draw_thumbnail(const Ui& ui, Painter& painter, Thumbnail& thumbnail,
                    const std::shared_ptr<const Stage>& stage, const Box& box, Vec2 size) {
  const Image* picture = thumbnail.get(painter, ui.scale(), [&] {
    std::optional<Box> rooms;
    for (const Entity room : stage->all(Kind::room))
      rooms = rooms.value_or(stage->box(room)).joined(stage->box(room));
    Box area = rooms.value_or(stage->extent()).grown({2, 0});
    area.low.y = -1;
    area.high.y = std::max(area.high.y + 3, area.width() * size.y / size.x - 1);
    return ThumbnailSubject{stage, area, ui.screen(), size * ui.scale(), box.size() * ui.scale()};
  });
  if (picture != nullptr) ui.picture(*picture, box);
}

bool CardGrid::run(const Ui& ui, const Input& input, const Box& box, Vec2 card, std::size_t count,
                   const std::function<void(std::size_t, const Box&)>& draw) {
  if (count == 0) return false;
  constexpr float gap = 16;
  const Vec2 pitch = card + Vec2{gap, gap};
  const auto columns = static_cast<std::size_t>((box.width() + gap) / pitch.x);
  const auto rows = static_cast<std::size_t>((box.height() + gap) / pitch.y);
  const std::ptrdiff_t moved = !takes_input
                                   ? 0
                                   : input.way_typed(Action::left, Action::right) +
                                         (input.way_typed(Action::up, Action::down) - input.wheel()) *
                                             static_cast<std::ptrdiff_t>(columns);
  selected = std::min(
      static_cast<std::size_t>(std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(selected) + moved, 0)),
      count - 1);
  first_row_ = std::clamp(first_row_, std::max(selected / columns + 1, rows) - rows, selected / columns);

  bool chosen = takes_input && input.was_pressed(Action::confirm);
  const std::size_t first = first_row_ * columns;
  const std::size_t end = std::min(first + rows * columns, count);
  for (std::size_t index = first; index < end; ++index) {
    const std::size_t row = (index - first) / columns;
    const Box place = Box::at(
        box.low + Vec2{static_cast<float>(index % columns) * pitch.x, static_cast<float>(row) * pitch.y},
        card);
    // The first click selects a card, so that the prompts under the grid can be reached for it.
    if (takes_input && was_clicked(ui, input, place)) chosen = std::exchange(selected, index) == index;
    ui.panel(place, palette::card, palette::border);
    draw(index, place);
    if (index == selected) ui.outline(place.grown(1), palette::selected, 8, 2.5F);
  }
  if (end - first < count) {
    ui.text({box.high.x, box.low.y - 18}, fmt::format("{} to {} of {}", first + 1, end, count),
            {Face::note, palette::muted, Align::right});
  }
  return chosen;
}

}  // namespace story
