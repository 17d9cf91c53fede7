// Making and following links to levels, replays and jobs.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "screens/screens.hpp"
#include "story/level/level_file.hpp"
#include "story/ui/clipboard.hpp"

namespace story {
namespace {

ScreenPtr play_linked_level(Game& game, const Level& level) {
  auto stage = std::make_shared<const Stage>(playable(parse_level(to_json(level)), "The link"));
  const std::string mission = game.level_index.id_for_recording({}, level);
  game.tell(fmt::format("This level came in a link. To keep it or edit it, press {}.",
                        game.input.key_name(Action::pause)));
  return begin_session(game, Playthrough(game.saves, game.setup_for(mission, std::move(stage))), {});
}

ScreenPtr watch_linked_replay(Game& game, History replay) {
  std::string mission = game.level_index.id_for_recording({}, replay.run().stage->level());
  return watch_screen(game, std::move(replay), std::move(mission), [&game] { return title_screen(game); });
}

ScreenPtr start_linked_job(Game& game, Date day) {
  // The sender's midnight may come first.
  if (std::chrono::sys_days(day) > std::chrono::sys_days(today()) + std::chrono::days(1))
    throw InputError(fmt::format("That link is to the job of {}, which is yet to come.", date_text(day)));
  return start_days_job(game, day);
}

}  // namespace

ScreenPtr open_linked(Game& game, Linked linked) {
  if (game.has_unsaved_work()) throw InputError("Save your work in the editor before you open a link.");
  if (const Level* level = std::get_if<Level>(&linked)) return play_linked_level(game, *level);
  if (const Date* day = std::get_if<Date>(&linked)) return start_linked_job(game, *day);
  return watch_linked_replay(game, std::get<History>(std::move(linked)));
}

ScreenPtr open_web_link(Game& game, std::string_view text) {
  std::optional<Linked> linked = read_web_link(text);
  if (!linked)
    throw InputError("That is not a link to a level, a replay or a job. It may have been cut short.");
  return open_linked(game, std::move(*linked));
}

void copy_web_link(Game& game, const std::function<std::string()>& link) {
  if (game.try_to([&] { copy_to_clipboard(link()); })) game.tell("The link is on the clipboard.");
}

std::optional<MenuItem> keep_level_item(const SessionPtr& session, const NextScreen& then) {
  // It keeps its place, or a second click would land on Leave.
  if (session->was_just_kept) return MenuItem{"Kept in Custom levels", {}, [] {}};
  if (!session->file.empty() || session->editor || session->campaign) return std::nullopt;
  const AfterInstall kept = [session, then](const Path& file) {
    session->file = file;
    session->was_just_kept = true;
    return then();
  };
  return MenuItem{"Keep this level", {}, [session, kept, then] {
                    session->game.try_to_go([&] {
                      return install_level_text(session->game, level_text(session->run().stage->level()),
                                                "The level", kept, then);
                    });
                  }};
}

}  // namespace story
