#include "screens/screens.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/sharing/backup.hpp"
#include "story/sharing/pack_files.hpp"

namespace story {
namespace {

ScreenPtr open_save(Game& game, const Path& file) {
  std::error_code missing;
  const bool in_saves =
      std::filesystem::equivalent(file.parent_path().parent_path(), game.paths.player.saves(), missing);
  const std::string mission =
      in_saves ? to_text(file.parent_path().filename())
               : game.level_index.id_for_recording(file, load_save(real_disk(), file).run.stage->level());
  return resume_mission(game, game.saves.import_file(mission, file));
}

}  // namespace

ScreenPtr begin_session(Game& game, Playthrough playthrough, const Path& file) {
  game.sync_files();
  game.use_pictures(pictures_for(file));
  game.painter.forget_levels();  // Or the art of every mission played would pile up.
  return play_screen(std::make_shared<Session>(game, std::move(playthrough), file));
}

ScreenPtr list_screen_for(Game& game, const std::string& mission) {
  if (const std::optional<Date> day = day_of_job(mission)) return calendar_screen(game, *day);
  if (!game.jobs.file_of(mission).empty()) return odd_jobs_screen(game);
  const CampaignPtr campaign = game.campaign_of(mission);
  return campaign ? map_screen(game, campaign, mission) : custom_levels_screen(game, game.file_of(mission));
}

ScreenPtr screen_before_map(Game& game, const Campaign& campaign) {
  return campaign.file.id.empty() ? title_screen(game) : custom_levels_screen(game, campaign.folder);
}

ScreenPtr start_level(Game& game, const Path& file) {
  std::shared_ptr<const Stage> stage = load_stage(file);
  const Mission mission = game.mission_in(file, stage->level());
  return begin_session(game, Playthrough(game.saves, game.setup_for(mission.id, std::move(stage))), file);
}

ScreenPtr resume_mission(Game& game, SaveId save) {
  const std::shared_ptr<const Run> saved = game.saves.open(save);
  if (!saved) throw InputError("That save can no longer be read.");
  const std::string mission = game.saves.info(save).mission;
  game.reopen_pack_of(mission);
  const Path file = game.file_of(mission);
  std::shared_ptr<const Stage> stage = saved->stage;  // It will do if the file is gone or broken.
  if (!file.empty()) game.try_to([&] { stage = load_stage(file); });
  return begin_session(game, Playthrough(game.saves, game.setup_for(mission, stage), save), file);
}

ScreenPtr open_replay(Game& game, const Path& file) {
  History replay = load_replay(file);
  std::string mission = game.level_index.id_for_recording(file, replay.run().stage->level());
  return watch_screen(game, std::move(replay), std::move(mission), [&game] { return replays_screen(game); });
}

ScreenPtr open_file(Game& game, const Path& file) {
  const std::string extension = extension_of(file);
  if (const std::shared_ptr<Editor> editor = game.editor.lock()) {
    // It might replace the very pack that is being edited.
    if (extension == ".zip") throw InputError(to_text(file), "leave the editor to install a pack");
    if (extension == backup_extension) throw InputError(to_text(file), "leave the editor to import it");
    editor->ask_to_open(file);
    return editor_screen(game, editor);
  }
  if (extension == ".replay") return open_replay(game, file);
  if (extension == backup_extension) return import_backup(game, file);
  if (extension == ".sav") return open_save(game, file);
  if (game.shipped->mission_in(file) != nullptr) return start_level(game, file);
  const NextScreen back = [&game] { return custom_levels_screen(game); };
  if (is_pack(file))
    return install_pack_file(
        game, file, [&game](const Path& folder) { return play_pack(game, folder); }, back);
  return install_level_text(
      game, real_disk().read(file, largest_level_file), to_text(file),
      [&game](const Path& installed) { return start_level(game, installed); }, back);
}

}  // namespace story
