// Which screen of a mission comes next.

#include "screens.hpp"

namespace story {

ScreenPtr resumed_screen(HeistPtr heist) {
  return heist->run().outcome() == Outcome::running ? play_screen(std::move(heist))
                                                    : death_screen(std::move(heist));
}

ScreenPtr menu_screen(HeistPtr heist) {
  return heist->run().outcome() == Outcome::running ? pause_screen(std::move(heist))
                                                    : death_screen(std::move(heist));
}

bool take_time_action(const HeistPtr& heist, Action action) {
  Game& game = heist->game;
  switch (action) {
    case Action::change_self: game.go(change_self_screen(heist)); return true;
    case Action::editor: game.try_to_go([&] { return editor_screen(heist); }); return true;
    case Action::all_saves: game.go(all_saves_screen(heist)); return true;
    case Action::hint: heist->advice.reveal_next(heist->run(), heist->file); break;
    case Action::ghost: heist->toggle_best_run(); return false;
    case Action::restart: heist->playthrough.restart(); break;
    case Action::rewind: heist->playthrough.seek(heist->run().world.tick - Tick{1}); break;
    case Action::quicksave:
      game.tell(heist->playthrough.quicksave() ? "Quicksaved" : "A run that has ended cannot be saved");
      return false;
    case Action::quickload:
      if (heist->playthrough.quickload()) break;
      game.tell("There is no quicksave yet");
      return false;
    default: return false;
  }
  game.go(play_screen(heist));
  return true;
}

}  // namespace story
