#include "heist.hpp"

#include <fmt/format.h>

#include "story/history/replay.hpp"
#include "story/platform/safe_write.hpp"
#include "story/ui/hud.hpp"
#include "story/ui/timeline.hpp"

namespace story {

namespace {

Camera first_camera(const Heist& heist) {
  const Run& run = heist.run();
  return Camera::on(*run.stage, heist.game.screen_size, focus_on({run.site()}, run.self()));
}

}  // namespace

Heist::Heist(Game& owner, Playthrough begun, Path level_file)
    : game(owner), file(std::move(level_file)), playthrough(std::move(begun)), camera(first_camera(*this)) {}

Heist::Heist(Game& owner, const Run& run, std::shared_ptr<Editor> maker)
    : game(owner),
      editor(std::move(maker)),
      own_saves(std::make_unique<SaveStore>()),
      playthrough(*own_saves,
                  {"playtest", run.stage, run.difficulty, Tick::from_seconds(game.settings.autosave_seconds)},
                  run),
      camera(first_camera(*this)) {}

std::string Heist::title(std::string_view state) const {
  return fmt::format("{}: {}", run().stage->level().name, state);
}

void Heist::look_above_timeline(Vec2 focus, float elapsed) {
  camera.glide_to(Camera::on(*run().stage, game.screen_size, focus).raised(Timeline::clearance), elapsed);
}

Shot Heist::shot(std::optional<float> elapsed) const {
  return {
      .site = run().site(), .camera = camera, .elapsed = elapsed, .strays = strays_in(playthrough.history())};
}

void Heist::pass_on_notices() {
  for (std::string& notice : playthrough.take_notices()) game.warn(std::move(notice));
}

void Heist::paint_behind_menu() {
  camera.glide_to(Camera::on(*run().stage, game.screen_size, camera.centre), 0);
  game.painter.paint_veiled(run().stage, shot(), 1, {});
}

Mood Heist::mood() const {
  Mood mood = Mood::of(run().stage->level());
  mood.indoors = run().stage->room_at(run().site().box(run().self()).centre()) != Entity::none;
  return mood;
}

bool Heist::load(SaveId save) {
  game.play(Sound::load);
  return playthrough.load(save);
}

Mood HeistScreen::mood() const {
  Mood mood = heist_->mood();
  mood.veiled = true;
  return mood;
}

Takings Heist::record_win() {
  const std::string& mission = playthrough.job().mission;
  const std::optional<SaveId> newest = game.saves.newest_readable(mission);
  const Takings takings =
      game.career().win(mission, rating_of(run().site()), newest ? game.saves.info(*newest).name.number : 0);
  game.store_progress();
  if (!takings.is_best) return takings;
  best_run.reset();
  try {
    write_file(real_disk(), game.places.player.best_run(mission), encode_replay(playthrough.history()));
  } catch (const InputError& error) {
    game.warn(fmt::format("Your best run was not kept. {}", error.what()));
  }
  return takings;
}

void Heist::toggle_best_run() {
  if (best_run || !has_best_run()) return best_run.reset();
  try {
    best_run = load_replay(game.places.player.best_run(playthrough.job().mission));
  } catch (const InputError& error) {
    game.warn(error.what());
  }
}

Vec2 focus_on(const Shot& shot, Entity self) { return shot.place_of(self) + Vec2{0, 2}; }

}  // namespace story
