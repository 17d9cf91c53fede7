#include "session.hpp"

#include <fmt/format.h>

#include "story/history/score.hpp"
#include "story/level/level_file.hpp"
#include "story/ui/timeline.hpp"

namespace story {

namespace {

Camera first_camera(const Session& session) {
  const Run& run = session.run();
  return Camera::on(*run.stage, session.game.screen_size, focus_on({run.site()}, run.self()));
}

}  // namespace

Session::Session(Game& owner, Playthrough begun, Path level_file)
    : game(owner),
      file(std::move(level_file)),
      playthrough(std::move(begun)),
      campaign(game.campaign_of(playthrough.setup().mission)),
      camera(first_camera(*this)) {}

Session::Session(Game& owner, const Run& run, std::shared_ptr<Editor> maker)
    : game(owner),
      editor(std::move(maker)),
      own_saves(std::make_unique<SaveStore>()),
      playthrough(*own_saves,
                  {"playtest", run.stage, run.difficulty, Tick::from_seconds(game.settings.autosave_seconds)},
                  run),
      camera(first_camera(*this)) {}

std::string Session::title(std::string_view state) const {
  return fmt::format("{}: {}", run().stage->level().name, state);
}

void Session::look_above_timeline(Vec2 focus, float elapsed) {
  camera.glide_to(Camera::on(*run().stage, game.screen_size, focus).raised(Timeline::clearance), elapsed);
}

Shot Session::shot(std::optional<float> elapsed) const {
  return {
      .site = run().site(), .camera = camera, .elapsed = elapsed, .strays = playthrough.history().strays()};
}

void Session::pass_on_notices() {
  for (std::string& notice : playthrough.take_notices()) game.warn(std::move(notice));
}

void Session::paint_behind_menu() {
  camera.glide_to(Camera::on(*run().stage, game.screen_size, camera.centre), 0);
  game.painter.paint_blurred(run().stage, shot(), 1, {});
}

Mood Session::mood() const {
  Mood mood = Mood::of(run().stage->level());
  mood.indoors = run().stage->room_at(run().site().box(run().self()).centre()) != Entity::none;
  return mood;
}

bool Session::load(SaveId save) {
  game.play(Sound::load);
  return playthrough.load(save);
}

Mood SessionScreen::mood() const {
  Mood mood = session_->mood();
  mood.muffled = true;
  return mood;
}

std::optional<std::size_t> Session::contract() const {
  return campaign ? campaign->file.index_of(playthrough.setup().mission) : std::nullopt;
}

const Request* Session::request() const {
  const std::optional<std::size_t> index = contract();
  return index ? campaign->file.contracts[*index].request_if_any() : nullptr;
}

void Session::restart() {
  hud.zone_prompts.forget();
  if (editor) return playthrough.restart();
  const std::string mission = playthrough.setup().mission;
  std::shared_ptr<const Stage> stage = playthrough.setup().stage;
  if (Path found = game.file_of(mission); !found.empty()) {
    file = std::move(found);
    game.try_to([&] { stage = load_stage(file); }, "The level is played as it was. ");
    if (stage->level() == playthrough.setup().stage->level()) stage = playthrough.setup().stage;
  }
  if (stage != playthrough.setup().stage) game.sync_files();
  playthrough.restart(game.setup_for(mission, std::move(stage)));
}

const std::string& Session::version() {
  if (std::exchange(versioned_stage_, run().stage) != run().stage) {
    version_ = play_version(run().stage->level());
    if (best_run && play_version(best_run->run().stage->level()) != version_) best_run.reset();
  }
  return version_;
}

Reward Session::record_win() {
  const std::string& mission = playthrough.setup().mission;
  const std::optional<SaveId> newest = game.saves.newest_readable(mission);
  game.sync_files();  // Another copy of the game may have set a better time, or been paid.
  const std::optional<Best> before = best();
  const Score score = score_of(run());
  Reward reward =
      game.career(campaign ? *campaign : *game.shipped)
          .win({.mission = mission,
                .rating = rating_of(run().site()),
                .newest_save = newest ? game.saves.info(*newest).name.number : 0,
                .version = version(),
                .best_is_of_another_version = before && before->is_older,
                .level_has_changed = version() != play_version(playthrough.setup().stage->level()),
                .links = score.links,
                .selves = score.selves});
  game.sync_files();
  if (!reward.is_best) return reward;
  best_run.reset();
  game.try_to([&] { game.best_runs.store_ghost(mission, playthrough.history()); },
              "Your best run was not kept. ");
  return reward;
}

bool Session::has_best_run() {
  const std::optional<Best> found = best();
  return found && !found->is_older;
}

void Session::toggle_best_run() {
  const std::optional<Best> found = best();
  if (best_run || !found) return best_run.reset();
  if (found->is_older) {
    return game.warn(
        fmt::format("Your best, {}, and its ghost are from an older version of this level. They "
                    "no longer count.",
                    clock_text(found->time)));
  }
  game.try_to([&] { best_run = game.best_runs.load_ghost(playthrough.setup().mission, version()); });
}

Vec2 focus_on(const Shot& shot, Entity self) { return shot.place_of(self) + Vec2{0, 2}; }

}  // namespace story
