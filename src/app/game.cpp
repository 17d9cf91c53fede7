#include "game.hpp"

#include <ostream>

#include <nlohmann/json.hpp>

#include "screens.hpp"
#include "story/level/level_file.hpp"
#include "story/platform/allocator.hpp"
#include "story/platform/json_file.hpp"

namespace story {

StoredSettings StoredSettings::load(const Places& places) {
  StoredSettings stored;
  stored.trouble = read_json_file(real_disk(), places.player.settings(), [&](const Json& json) {
    const Settings read = Settings::from_json(json);
    Input().configure(read);  // Only it can tell whether the controls have real names.
    stored.settings = read;
  });
  return stored;
}

Game::Game(const Console& console, const StoredSettings& stored, const Canvas& canvas)
    : places(console.places),
      campaign(places.missions()),
      itinerary(Itinerary::load(places.itinerary())),
      storybook(Storybook::load(places.story())),
      art(places.art()),
      painter(art, canvas),
      ui(canvas, input, places.fonts()),
      saves(places.player.saves()),
      settings(stored.settings),
      errors_(console.errors),
      transition_(canvas) {
  input.configure(settings);
  std::vector<std::string> troubles;
  if (stored.trouble) troubles.push_back(*stored.trouble + " The settings are back to their defaults.");
  progress = load_progress(real_disk(), places.player.progress(), troubles);
  for (std::string& trouble : troubles) warn(std::move(trouble));
}

void Game::try_to_go(const NextScreen& make) {
  try {
    if (ScreenPtr screen = make()) go(std::move(screen));
  } catch (const InputError& error) {
    warn(error.what());
  }
}

void Game::frame(float elapsed) {
  if (next_) screen_ = std::move(next_);
  painter.is_calm = settings.reduced_flashes;
  ui.begin_frame(screen_size, elapsed,
                 screen_->has_room_for_large_text() ? static_cast<float>(settings.text_size) / 100 : 1);
  screen_->frame(elapsed);
  for (std::string& notice : saves.take_notices()) warn(std::move(notice));
  notices_.draw(ui, elapsed);
  ui.end_frame();
  make_sounds(elapsed);

  transition_.draw(elapsed);
  if (!next_) return;
  // Memory peaks while one screen gives way to the next.
  painter.forget_postcard_art();
  if (screen_->heist() != nullptr && next_->heist() == nullptr && editor.expired()) painter.forget_levels();
  release_free_memory();
  const bool is_same_mission = next_->heist() != nullptr && next_->heist() == screen_->heist();
  const bool is_gentle = is_same_mission || settings.reduced_flashes;
  transition_.begin(is_gentle ? Transition::Style::dissolve : Transition::Style::blinds);
}

void Game::make_sounds(float elapsed) {
  // Squared, since the ear hears ratios.
  const auto gain = [&](int percent) {
    return std::pow(static_cast<float>(settings.volume * percent) / 10'000, 2.0F);
  };
  speakers_.update(screen_->mood(), {gain(settings.music_volume), gain(settings.effects_volume)}, elapsed);
  if (!screen_->is_menu()) return;
  if (input.way_typed(Action::up, Action::down) != 0 || input.way_typed(Action::left, Action::right) != 0)
    play(Sound::menu_move);
  if (input.was_pressed(Action::confirm) || input.was_pressed(Action::click) ||
      input.was_pressed(Action::back))
    play(Sound::menu_choose);
}

void Game::hear(const Site& site, const Events& events, const Camera& camera) {
  for (const Cue& cue : cues_for(site, events)) {
    speakers_.play(cue.sound, placement_of(cue, camera.view()));
    if (settings.captions) captions.hear(cue, camera);
  }
}

void Game::forget_pictures() {
  painter.forget_pictures();
  ui.forget_pictures();
  transition_.end();
}

void Game::ask_to_quit() {
  const std::shared_ptr<Editor> open = editor.lock();
  quitting = !open || !open->has_unsaved_work();
  if (quitting) return;
  open->ask_to_quit();
  go(editor_screen(*this, open));
}

void Game::warn(std::string text) {
  errors_ << text << '\n';
  notices_.add(std::move(text), true);
}

void Game::store_settings() {
  if (const auto trouble = write_json_file(real_disk(), places.player.settings(), settings.to_json()))
    warn("Settings were not kept. " + *trouble);
}

void Game::change_settings(const std::function<void(Settings&)>& change) {
  change(settings);
  input.configure(settings);
  store_settings();
}

void Game::store_progress() {
  if (const auto trouble = story::store_progress(real_disk(), places.player.progress(), progress))
    warn("Progress was not kept. " + *trouble);
}

const Mission& Game::mission_for(std::size_t contract) const {
  const std::string& id = itinerary.contracts[contract].mission;
  const Mission* mission = campaign.find(id);
  if (mission == nullptr)
    throw InputError(to_text(places.missions()), "it has no mission called " + in_quotes(id));
  return *mission;
}

Job Game::job_for(const std::string& mission, std::shared_ptr<const Stage> stage) {
  return {mission, std::move(stage), settings.difficulty, Tick::from_seconds(settings.autosave_seconds),
          career().gear_for(mission)};
}

std::shared_ptr<const Stage> load_stage(const Path& file) {
  return std::make_shared<const Stage>(playable(load_draft(file), to_text(file)));
}

}  // namespace story
