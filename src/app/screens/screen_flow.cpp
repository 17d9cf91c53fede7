// Which screen of a mission comes next.

#include "screens/screens.hpp"

namespace story {

ScreenPtr resumed_screen(SessionPtr session) {
  return session->run().outcome() == Outcome::running ? play_screen(std::move(session))
                                                      : death_screen(std::move(session));
}

ScreenPtr menu_screen(SessionPtr session) {
  return session->run().outcome() == Outcome::running ? pause_screen(std::move(session))
                                                      : death_screen(std::move(session));
}

std::optional<SaveId> unfinished_save(Game& game, const std::string& mission) {
  const std::optional<SaveId> save = game.saves.newest_readable(mission);
  const auto win = game.progress.wins.find(mission);
  const bool was_won =
      save && win != game.progress.wins.end() && win->second.after_save == game.saves.info(*save).name.number;
  return was_won ? std::nullopt : save;
}

bool take_time_action(const SessionPtr& session, Action action) {
  Game& game = session->game;
  switch (action) {
    case Action::change_self: game.go(change_self_screen(session)); return true;
    case Action::editor:
      session->playthrough.commit_links();
      game.try_to_go([&] { return editor_screen(session); });
      return true;
    case Action::all_saves: game.go(all_saves_screen(session)); return true;
    case Action::hint: session->hud.hints.reveal_next(session->run(), session->file); break;
    case Action::ghost: session->toggle_best_run(); return false;
    case Action::restart: session->restart(); break;
    case Action::rewind: session->playthrough.seek(session->run().world.tick - Tick{1}); break;
    case Action::quicksave:
      game.tell(session->playthrough.quicksave() ? "Quicksaved" : "A run that has ended cannot be saved");
      return false;
    case Action::quickload:
      if (session->playthrough.quickload()) break;
      game.tell("There is no quicksave yet");
      return false;
    default: return false;
  }
  game.go(play_screen(session));
  return true;
}

}  // namespace story
