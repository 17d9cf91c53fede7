#include "screens/menu_backdrop.hpp"

#include "story/base/error.hpp"
#include "story/history/replay.hpp"
#include "story/pilot/pilot.hpp"

namespace story {

MenuBackdrop::MenuBackdrop(std::shared_ptr<const Stage> stage)
    : stage_(std::move(stage)), world_(opening_world(*stage_, {})) {}

MenuBackdrop::MenuBackdrop(std::shared_ptr<const Stage> stage, Plan plan)
    : stage_(std::move(stage)),
      world_(opening_world(*stage_, Cast().set(0))),
      replay_task_([stage = stage_, plan = std::move(plan)](const Cancelled& /*brief*/) {
        History history{run_plan(plan, stage)};
        return replay_of(history);
      }) {}

void MenuBackdrop::draw(Game& game, float elapsed) {
  if (replay_task_.is_ready()) {
    game.try_to([&] { replay_.emplace(replay_task_.take()); });
    elapsed = 0;  // That time went by before it began.
  }
  const bool is_running = !replay_task_ && !replay_;
  for (int ticks = is_running ? clock_.advance(elapsed) : 0; ticks > 0; --ticks) step(*stage_, world_, {});

  float right_edge = stage_->extent().centre().x;
  for (const Entity room : stage_->all(Kind::room))
    right_edge = std::max(right_edge, stage_->box(room).high.x);
  Shot shot = replay_ ? replay_->advance(elapsed)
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

void MenuBackdrop::draw_still(Game& game) const {
  game.painter.paint_blurred(stage_,
                             {.site = {*stage_, world_},
                              .camera = Camera::on(*stage_, game.screen_size, {}),
                              .shows_outlines = false},
                             1, {});
  game.ui.fill({{}, game.ui.size()}, palette::night.faded(0.5F));
}

MenuBackdrop default_backdrop(Game& game, bool plays_plan) {
  try {
    Path file = game.shipped->mission_for(0).file;
    const auto stage = load_stage(file);
    return plays_plan ? MenuBackdrop(stage, load_plan(file.replace_extension(".plan"))) : MenuBackdrop(stage);
  } catch (const InputError& error) {
    game.warn(error.what());
  }
  return MenuBackdrop(std::make_shared<const Stage>(Level{.size = {42, 20}}));
}

MenuBackdrop backdrop_of(Game& game, const Campaign& campaign) {
  const auto stage = if_readable([&] { return load_stage(campaign.mission_for(0).file); });
  return stage ? MenuBackdrop(*stage) : default_backdrop(game);
}

}  // namespace story
