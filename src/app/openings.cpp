#include "screens.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"
#include "story/history/replay.hpp"

namespace story {
namespace {

/// The mission's level as it is now. If that is gone or broken, the one in the save will do.
std::shared_ptr<const Stage> current_stage(Game& game, const std::string& id, const Run& saved) {
  try {
    const std::vector<Mission> missions = all_missions(game);
    const auto mission = std::ranges::find(missions, id, &Mission::id);
    return mission == missions.end() ? saved.stage : load_stage(mission->file);
  } catch (const InputError& error) {
    game.warn(error.what());
    return saved.stage;
  }
}

ScreenPtr open_save(Game& game, const Path& file) {
  std::error_code missing;
  const bool in_saves =
      std::filesystem::equivalent(file.parent_path().parent_path(), game.places.player.saves(), missing);
  const std::string mission =
      in_saves ? to_text(file.parent_path().filename()) : game.campaign.mission_in(file).id;
  return resume_mission(game, game.saves.import_file(mission, file));
}

}  // namespace

std::vector<Mission> all_missions(const Game& game) {
  std::vector<Mission> missions = game.campaign.missions();
  for (const Path& file : level_files_in(game.places.player.levels()))
    missions.push_back(game.campaign.mission_in(file));
  return missions;
}

ScreenPtr start_mission(Game& game, const Mission& mission) {
  return play_screen(std::make_shared<Heist>(
      game, Playthrough(game.saves, game.job_for(mission.id, load_stage(mission.file)))));
}

ScreenPtr resume_mission(Game& game, SaveId save) {
  const std::shared_ptr<const Run> saved = game.saves.open(save);
  if (!saved) throw InputError("That save can no longer be read.");
  const std::string mission = game.saves.info(save).mission;
  return play_screen(std::make_shared<Heist>(
      game, Playthrough(game.saves, game.job_for(mission, current_stage(game, mission, *saved)), save)));
}

ScreenPtr open_replay(Game& game, const Path& file) {
  return watch_screen(game, load_replay(file), game.campaign.mission_in(file).id,
                      [&game] { return replays_screen(game); });
}

ScreenPtr open_file(Game& game, const Path& file) {
  const std::string extension = keyword(to_text(file.extension()));
  if (extension == ".replay") return open_replay(game, file);
  if (extension == ".sav") return open_save(game, file);
  return start_mission(game, game.campaign.mission_in(file));
}

}  // namespace story
