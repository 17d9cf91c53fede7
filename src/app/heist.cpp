#include <fmt/format.h>

#include "screens.hpp"
#include "story/ui/hud.hpp"
#include "story/ui/timeline.hpp"

namespace story {

Heist::Heist(Game& owner, Playthrough begun) : game(owner), playthrough(std::move(begun)) {
  camera = Camera::on(*run().stage, game.screen_size, focus_on(shot(), run().self()));
}

std::string Heist::title(std::string_view state) const {
  return fmt::format("{}: {}", run().stage->level().name, state);
}

void Heist::look_at(Vec2 focus, float elapsed) {
  camera.glide_to(Camera::on(*run().stage, game.screen_size, focus), elapsed);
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

Vec2 focus_on(const Shot& shot, Entity self) { return shot.place_of(self) + Vec2{0, 2}; }

ScreenPtr menu_screen(HeistPtr heist) {
  return heist->run().outcome() == Outcome::running ? pause_screen(std::move(heist))
                                                    : death_screen(std::move(heist));
}

bool take_time_action(const HeistPtr& heist, Action action) {
  Game& game = heist->game;
  switch (action) {
    case Action::change_self: game.go(change_self_screen(heist)); return true;
    case Action::all_saves: game.go(all_saves_screen(heist)); return true;
    case Action::restart: heist->playthrough.restart(); break;
    case Action::rewind: heist->playthrough.seek(heist->run().world.tick - Tick{1}); break;
    case Action::quicksave:
      game.tell(heist->playthrough.quicksave() ? "Quicksaved" : "A run that has ended cannot be saved");
      return false;
    case Action::quickload:
      if (heist->playthrough.quickload()) break;
      game.tell(fmt::format("There is no quicksave yet: {} makes one", key_name(Action::quicksave)));
      return false;
    default: return false;
  }
  game.go(play_screen(heist));
  return true;
}

}  // namespace story
