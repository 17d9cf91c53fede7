#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "story/campaign/campaign.hpp"
#include "story/history/replay.hpp"
#include "story/input/bindings.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/pilot/report.hpp"
#include "story/platform/safe_write.hpp"
#include "story/saves/level_index.hpp"
#include "story/settings/settings_file.hpp"
#include "story/view/screenshot.hpp"

namespace story {
namespace {

void finish(History& history, std::span<const Card> cards, const RunOptions& options,
            const Console& console) {
  const Run& run = history.run();
  if (options.json) {
    console.out << report(run, cards).dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
  } else {
    const Cause cause = run.world.selves[run.self()].cause;
    console.out << fmt::format("{}{} after {:.2f} s (tick {}, hash {:016x})\n", name_of(run.outcome()),
                               cause == Cause::none ? "" : ", " + name_of(cause) + ",",
                               run.world.tick.seconds(), run.world.tick.count, hash_of(run.world));
  }
  if (!options.record.empty()) write_file(real_disk(), to_path(options.record), encode_replay(history));
  if (options.screenshot.empty()) return;
  ArtFolder art{console.paths.art()};
  art.pack_pictures = pictures_for(to_path(options.level));
  save_screenshot(art, run, to_path(options.screenshot));
}

ExitStatus run_replay(const Level& level, const RunOptions& options, const Console& console) {
  History replay = load_replay(to_path(options.replay));
  if (replay.run().stage->level() != level) {
    console.errors << fmt::format("{}: its level differs from {}, so it plays on its own\n", options.replay,
                                  options.level);
  }
  if (!replay.is_reproducible())
    console.errors << options.replay << ": made under other rules, so it follows its keyframes\n";
  replay.seek(replay.latest());
  finish(replay, {}, options, console);
  return ExitStatus::done;
}

void print_all(const std::vector<std::string>& notices, const Console& console) {
  for (const std::string& notice : notices) console.errors << notice << '\n';
}

/// Only the real ring goes by the player's settings: any other run gives the same result on every machine.
Tick autosave_interval(const RunOptions& options, const Console& console) {
  Settings settings;
  if (options.autosave)
    print_all(
        SettingsFile(real_disk(), console.paths.player.settings(), drop_unknown_controls).sync(settings),
        console);
  return Tick::from_seconds(settings.autosave_seconds);
}

std::string mission_id(const Path& file, const Level& level, const RunOptions& options,
                       const Console& console) {
  const Campaign campaign = Campaign::shipped(console.paths.campaign());
  if (const Mission* shipped = campaign.mission_in(file)) return shipped->id;
  LevelIndex index{console.paths.player};
  std::string id = index.id_for(file, level);
  if (options.autosave) print_all(index.sync(), console);
  return id;
}

Playthrough begin(SaveStore& store, RunSetup setup, const RunOptions& options, const Console& console) {
  if (options.from.empty() && !options.resume) return {store, std::move(setup)};
  const std::optional<SaveId> save = options.resume ? store.newest_readable(setup.mission)
                                                    : store.import_file(setup.mission, to_path(options.from));
  print_all(store.take_notices(), console);
  if (!save) {
    throw InputError(to_text(console.paths.player.saves() / to_path(setup.mission)),
                     "there is no readable save to continue from");
  }
  return {store, std::move(setup), *save};
}

}  // namespace

std::shared_ptr<const Stage> load_with_warnings(const std::string& level, const Console& console) {
  ParsedLevel parsed = load_level(to_path(level));
  if (!has_errors(parsed.problems)) console.errors << describe(parsed.problems, level);
  return std::make_shared<const Stage>(playable(std::move(parsed), level));
}

ExitStatus run_level(const RunOptions& options, const Console& console) {
  const Path file = to_path(options.level);
  const auto stage = load_with_warnings(options.level, console);
  if (!options.replay.empty()) return run_replay(stage->level(), options, console);
  const Plan plan = options.plan.empty() ? Plan{} : load_plan(to_path(options.plan));

  const bool uses_folder = options.autosave || options.resume || !options.from.empty();
  SaveStore store{uses_folder ? console.paths.player.saves() : Path(),
                  options.autosave ? SaveStore::Access::read_write : SaveStore::Access::read_only};
  const std::string mission = uses_folder ? mission_id(file, stage->level(), options, console) : "run";
  RunSetup setup{mission, stage, options.difficulty, autosave_interval(options, console), options.gear};
  Playthrough playthrough = begin(store, std::move(setup), options, console);

  // Waiting for each save makes the ring the same however fast the machine is.
  const std::optional<std::string> failure =
      play_plan(plan, playthrough, [&](const Events& /*events*/) { store.drain(); });
  store.drain();
  playthrough.history().wait_for_past();
  std::vector<Card> cards = playthrough.cards();
  if (!options.autosave) std::ranges::for_each(cards, [](Card& card) { card.info.file.clear(); });
  print_all(playthrough.take_notices(), console);
  if (failure) console.errors << *failure << '\n';
  finish(playthrough.history(), cards, options, console);
  return failure ? ExitStatus::failed : ExitStatus::done;
}

}  // namespace story
