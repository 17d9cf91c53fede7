#include "diorama.hpp"

#include "story/base/error.hpp"
#include "story/history/replay.hpp"
#include "story/pilot/pilot.hpp"

namespace story {

Diorama::Diorama(std::shared_ptr<const Stage> stage)
    : stage_(std::move(stage)), world_(opening_world(*stage_, {})) {}

Diorama::Diorama(const Run& win) : Diorama(win.stage) {
  History history{win};
  burglary_.emplace(replay_of(history));
}

void Diorama::draw(Game& game, float elapsed) {
  for (int ticks = burglary_ ? 0 : clock_.advance(elapsed); ticks > 0; --ticks) step(*stage_, world_, {});

  float right_edge = stage_->extent().centre().x;
  for (const Entity room : stage_->all(Kind::room))
    right_edge = std::max(right_edge, stage_->box(room).high.x);
  Shot shot = burglary_ ? burglary_->advance(elapsed)
                        : Shot{.site = {*stage_, world_},
                               .blend = clock_.blend(),
                               .elapsed = elapsed,
                               .shows_outlines = false};
  shot.camera = Camera::on(*stage_, game.screen_size, {});
  shot.camera.centre.x = right_edge + 1.5F - game.screen_size.x / 2 / shot.camera.metre;
  game.painter.paint(stage_, shot);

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

Diorama default_diorama(Game& game, bool is_burgled) {
  try {
    Path file = game.mission_for(0).file;
    const auto stage = load_stage(file);
    return is_burgled ? Diorama(rehearse_plan(load_plan(file.replace_extension(".plan")), stage))
                      : Diorama(stage);
  } catch (const InputError& error) {
    game.warn(error.what());
  }
  return Diorama(std::make_shared<const Stage>(Level{.size = {42, 20}}));
}

}  // namespace story
