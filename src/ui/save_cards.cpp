#include "story/ui/save_cards.hpp"

#include <imgui.h>

#include "story/ui/descriptions.hpp"
#include "story/ui/prompts.hpp"

namespace story {

void SaveCards::draw(const Ui& ui, Painter& painter, const Card& card, Vec2 corner, const std::string& key,
                     const std::string& caption, bool selected) {
  constexpr Vec2 picture_size{300, 168};
  if (const std::pair now{ui.scale(), painter.generation()}; now != drawn_for_) {
    pictures_.clear();
    drawn_for_ = now;
  }
  Image& picture = pictures_[card.id];
  if (!picture.texture && std::exchange(last_painted_in_, ImGui::GetFrameCount()) != ImGui::GetFrameCount())
    picture = painter.portrait(card.run, rounded(ui.size() * ui.scale()), picture_size * ui.scale());

  const Box box = Box::at(corner, size);
  ui.panel(box, palette::card, selected ? palette::selected : palette::border, 8, selected ? 2 : 1);
  if (picture.texture)
    ui.picture(picture, Box::at(corner + Vec2{3, 3}, picture_size),
               selected ? palette::white : Colour{0.82F, 0.84F, 0.9F});
  // The word keeps the emblem's number from being taken for the card's key.
  ui.fill(Box::at(corner + Vec2{9, 9}, {66, 24}), palette::night.faded(0.85F), 12);
  ui.text(corner + Vec2{19, 21}, "Self", {Face::note, palette::muted});
  draw_emblem(ui, corner + Vec2{62, 21}, card.run.played, 9);

  Vec2 pen = corner + Vec2{14, 194};
  if (!key.empty()) pen.x += draw_key(ui, pen, key, selected) + 11;
  pen.x += ui.text(pen, caption, {Face::card}) + 12;
  const float right = box.high.x - 15;
  ui.text_within({right, pen.y}, describe_place(card.run), right - pen.x,
                 {Face::note, palette::muted, Align::right});
}

}  // namespace story
