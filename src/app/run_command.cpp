#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "story/campaign/missions.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/pilot/report.hpp"
#include "story/platform/json_file.hpp"
#include "story/platform/safe_write.hpp"
#include "story/settings/settings.hpp"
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
  if (!options.screenshot.empty())
    save_screenshot(ArtFolder(console.places.art()), run, to_path(options.screenshot));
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

/// Only the real ring goes by the player's settings: any other run gives the same result on every machine.
Tick autosave_interval(const RunOptions& options, const Console& console) {
  Settings settings;
  const auto read = [&](const Json& json) { settings = Settings::from_json(json); };
  const auto trouble =
      options.autosave ? read_json_file(real_disk(), console.places.player.settings(), read) : std::nullopt;
  if (trouble) console.errors << *trouble << '\n';
  return Tick::from_seconds(settings.autosave_seconds);
}

void print_all(const std::vector<std::string>& notices, const Console& console) {
  for (const std::string& notice : notices) console.errors << notice << '\n';
}

Playthrough begin(SaveStore& store, Job job, const RunOptions& options, const Console& console) {
  if (options.from.empty() && !options.resume) return {store, std::move(job)};
  const std::optional<SaveId> save = options.resume ? store.newest_readable(job.mission)
                                                    : store.import_file(job.mission, to_path(options.from));
  print_all(store.take_notices(), console);
  if (!save) {
    throw InputError(to_text(console.places.player.saves() / to_path(job.mission)),
                     "there is no readable save to continue from");
  }
  return {store, std::move(job), *save};
}

}  // namespace

std::shared_ptr<const Stage> load_with_warnings(const std::string& level, const Console& console) {
  Draft draft = load_draft(to_path(level));
  if (!has_errors(draft.problems)) console.errors << describe(draft.problems, level);
  return std::make_shared<const Stage>(playable(std::move(draft), level));
}

ExitStatus run_level(const RunOptions& options, const Console& console) {
  const Path file = to_path(options.level);
  const auto stage = load_with_warnings(options.level, console);
  if (!options.replay.empty()) return run_replay(stage->level(), options, console);
  const Plan plan = options.plan.empty() ? Plan{} : load_plan(to_path(options.plan));

  const bool uses_folder = options.autosave || options.resume || !options.from.empty();
  SaveStore store{uses_folder ? console.places.player.saves() : Path(),
                  options.autosave ? SaveStore::Access::read_write : SaveStore::Access::read_only};
  const std::string mission = Campaign(console.places.missions()).mission_in(file).id;
  Job job{mission, stage, options.difficulty, autosave_interval(options, console), options.gear};
  Playthrough playthrough = begin(store, std::move(job), options, console);

  // Waiting for each save makes the ring the same however fast the machine is.
  const std::optional<std::string> failure =
      fly_plan(plan, playthrough, [&](const Events& /*events*/) { store.drain(); });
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
