#include "diorama.hpp"

#include "story/base/error.hpp"
#include "story/history/replay.hpp"
#include "story/pilot/pilot.hpp"

namespace story {

Diorama::Diorama(std::shared_ptr<const Stage> stage)
    : stage_(std::move(stage)), world_(opening_world(*stage_, {})) {}

Diorama::Diorama(std::shared_ptr<const Stage> stage, Plan plan)
    : stage_(std::move(stage)),
      world_(opening_world(*stage_, Cast().set(0))),
      rehearsal_([stage = stage_, plan = std::move(plan)](const Cancelled& /*brief*/) {
        History history{rehearse_plan(plan, stage)};
        return replay_of(history);
      }) {}

void Diorama::take_rehearsal(Game& game) {
  try {
    burglary_.emplace(rehearsal_.take());
  } catch (const InputError& error) {
    game.warn(error.what());
  }
}

void Diorama::draw(Game& game, float elapsed) {
  if (rehearsal_.is_ready()) take_rehearsal(game);
  const bool is_running = !rehearsal_ && !burglary_;
  for (int ticks = is_running ? clock_.advance(elapsed) : 0; ticks > 0; --ticks) step(*stage_, world_, {});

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
    return is_burgled ? Diorama(stage, load_plan(file.replace_extension(".plan"))) : Diorama(stage);
  } catch (const InputError& error) {
    game.warn(error.what());
  }
  return Diorama(std::make_shared<const Stage>(Level{.size = {42, 20}}));
}

}  // namespace story
