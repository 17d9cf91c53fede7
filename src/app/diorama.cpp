#include "diorama.hpp"

#include "story/base/error.hpp"

namespace story {

Diorama::Diorama(std::shared_ptr<const Stage> stage)
    : stage_(std::move(stage)), world_(opening_world(*stage_, {})) {}

void Diorama::draw(Game& game, float elapsed) {
  for (int ticks = clock_.advance(elapsed); ticks > 0; --ticks) step(*stage_, world_, {});

  float right_edge = stage_->extent().centre().x;
  for (const Entity room : stage_->all(Kind::room))
    right_edge = std::max(right_edge, stage_->box(room).high.x);
  Camera camera = Camera::on(*stage_, game.screen_size, {});
  camera.centre.x = right_edge + 1.5F - game.screen_size.x / 2 / camera.metre;
  game.painter.paint(stage_, {.site = {*stage_, world_},
                              .camera = camera,
                              .blend = clock_.blend(),
                              .elapsed = elapsed,
                              .shows_outlines = false});

  const Colour shade = Colour::hex(0x050816);
  game.ui.fade({{}, {380, game.ui.size().y}}, shade.faded(0.92F), shade.faded(0.82F));
  game.ui.fade({{380, 0}, {700, game.ui.size().y}}, shade.faded(0.82F), shade.faded(0));
}

void Diorama::draw_still(Game& game) const {
  game.painter.paint_veiled(stage_,
                            {.site = {*stage_, world_},
                             .camera = Camera::on(*stage_, game.screen_size, {}),
                             .shows_outlines = false},
                            1, {});
  game.ui.panel({{}, game.ui.size()}, palette::night.faded(0.5F), {.a = 0}, 0);
}

Diorama default_diorama(Game& game) {
  try {
    if (!game.campaign.missions().empty()) return Diorama(load_stage(game.campaign.missions().front().file));
  } catch (const InputError& error) {
    game.warn(error.what());
  }
  return Diorama(std::make_shared<const Stage>(Level{.size = {42, 20}}));
}

}  // namespace story
