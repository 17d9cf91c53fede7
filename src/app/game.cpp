#include "game.hpp"

#include <ostream>

#include "screens/screens.hpp"
#include "story/level/level_file.hpp"
#include "story/platform/allocator.hpp"
#include "story/sharing/packs.hpp"

namespace story {

Screen::Screen(Game& game) : game_(game), ui_(game.ui), input_(game.input) {}

StoredSettings::StoredSettings(const Paths& paths)
    : file(real_disk(), paths.player.settings(), drop_unknown_controls), notices(file.sync(at_start)) {}

Game::Game(const Console& console, std::unique_ptr<StoredSettings> stored, const Canvas& canvas)
    : paths(console.paths),
      shipped(std::make_shared<const Campaign>(Campaign::shipped(paths.campaign()))),
      art(paths.art()),
      painter(art, canvas),
      ui(canvas, input, paths.fonts()),
      saves(paths.player.saves()),
      settings(stored->at_start),
      best_runs(paths.player, progress),
      level_index(paths.player),
      jobs(paths),
      errors_(console.errors),
      stored_settings_(std::move(stored)),
      progress_file_(real_disk(), paths.player.progress()),
      transition_(canvas) {
  input.configure(settings);
  for (std::string& notice : stored_settings_->notices) warn(std::move(notice));
  for (const std::string& trouble : shipped->troubles) warn(trouble);
  sync_files();
}

bool Game::try_to(const std::function<void()>& work, const std::string& preface) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    warn(preface + error.what());
    return false;
  }
}

void Game::try_to_go(const NextScreen& make) {
  try_to([&] {
    if (ScreenPtr screen = make()) go(std::move(screen));
  });
}

void Game::frame(float elapsed) {
  if (next_) screen_ = std::move(next_);
  painter.is_calm = settings.reduced_flashes;
  painter.pass_time(elapsed);
  ui.begin_frame(screen_size, elapsed, static_cast<float>(settings.text_size) / 100);
  screen_->frame(elapsed);
  run_unseen(elapsed);
  if (notice() != nullptr && !screen_->docks_notices()) draw_notice(ui, *notice());
  notices_.pass_time(elapsed);
  ui.end_frame();
  if (screen_->is_menu()) make_menu_sounds();

  transition_.draw(elapsed);
  if (!next_) return;
  // Memory peaks while one screen gives way to the next.
  painter.thumbnails.forget_art();
  if (screen_->session() != nullptr && next_->session() == nullptr && editor.expired())
    painter.forget_levels();
  const bool is_same_mission = next_->session() != nullptr && next_->session() == screen_->session();
  if (!is_same_mission) release_free_memory();
  const bool is_gentle = is_same_mission || settings.reduced_flashes;
  transition_.begin(is_gentle ? Transition::Style::dissolve : Transition::Style::blinds);
}

void Game::run_unseen(float elapsed) {
  if (const std::shared_ptr<Editor> open = editor.lock()) open->watch_files(elapsed);
  until_retry_ -= elapsed;
  if (until_retry_ <= 0 && (progress_file_.is_behind() || stored_settings_->file.is_behind())) sync_files();
  for (std::string& notice : saves.take_notices()) warn(std::move(notice));
  // Squared, since the ear hears ratios.
  const auto gain = [&](int percent) {
    return is_minimised ? 0 : std::pow(static_cast<float>(settings.volume * percent) / 10'000, 2.0F);
  };
  audio_.update(screen_->mood(), {gain(settings.music_volume), gain(settings.effects_volume)}, elapsed);
}

bool Game::is_at_rest() const {
  return !next_ && screen_->is_at_rest() && notice() == nullptr && !painter.thumbnails.is_busy();
}

void Game::make_menu_sounds() {
  if (input.way_typed(Action::up, Action::down) != 0 || input.way_typed(Action::left, Action::right) != 0)
    play(Sound::menu_move);
  if (input.was_pressed(Action::confirm) || input.was_pressed(Action::click) ||
      input.was_pressed(Action::back))
    play(Sound::menu_choose);
}

void Game::hear(const Site& site, const Events& events, const Camera& camera) {
  for (const Cue& cue : cues_for(site, events)) {
    audio_.play(cue.sound, placement_of(cue, camera.view()));
    if (settings.captions) captions.hear(cue, camera);
  }
}

void Game::forget_pictures() {
  painter.forget_pictures();
  ui.forget_pictures();
  transition_.end();
}

bool Game::has_unsaved_work() const {
  const std::shared_ptr<Editor> open = editor.lock();
  return open && open->has_unsaved_work();
}

void Game::ask_to_quit() {
  quitting = !has_unsaved_work();
  if (quitting) return;
  const std::shared_ptr<Editor> open = editor.lock();
  open->ask_to_quit();
  go(editor_screen(*this, open));
}

void Game::warn(std::string text) {
  errors_ << text << '\n';
  notices_.add(std::move(text), true);
}

void Game::change_settings(const std::function<void(Settings&)>& change) {
  change(settings);
  input.configure(settings);
  sync_files();
}

void Game::sync_files() {
  constexpr float retry_interval = 2;
  until_retry_ = retry_interval;
  const Settings before = settings;
  for (const std::vector<std::string>& notices :
       {stored_settings_->file.sync(settings), progress_file_.sync(progress), level_index.sync()}) {
    for (const std::string& notice : notices) warn(notice);
  }
  if (settings != before) input.configure(settings);
}

void Game::store_everything() {
  if (Session* session = screen().session()) session->playthrough.leave();
  saves.drain();
  sync_files();
}

CampaignPtr Game::open_pack(const Path& folder) {
  auto pack = std::make_shared<const Campaign>(Campaign::pack(PackFiles::load(folder).root));
  constexpr std::size_t most_told = 3;
  for (const std::string& trouble :
       std::span(pack->troubles).first(std::min(pack->troubles.size(), most_told)))
    warn(trouble);
  std::erase_if(thumbnails, [](const auto& entry) { return !pack_of(entry.first).empty(); });
  return packs_[pack->file.id] = pack;
}

void Game::reopen_pack_of(const std::string& mission) {
  const auto opened = packs_.extract(pack_of(mission));
  if (opened && is_pack_folder(opened.mapped()->folder)) try_to([&] { open_pack(opened.mapped()->folder); });
}

CampaignPtr Game::campaign_of(const std::string& mission) {
  const std::string id = pack_of(mission);
  if (!id.empty() && !packs_.contains(id)) {
    try_to([&] {
      if (const std::optional<Path> folder = installed_pack(paths.player, id)) open_pack(*folder);
    });
  }
  const CampaignPtr campaign = packs_.contains(id) ? packs_[id] : shipped;
  return campaign->file.index_of(mission) ? campaign : nullptr;
}

void Game::use_pictures(const Pictures& pictures) {
  if (pictures == art.pack_pictures) return;
  art.pack_pictures = pictures;
  painter.forget_levels();
}

Mission Game::mission_in(const Path& file, const Level& level) {
  if (jobs.is_job_file(file)) return {to_text(file.stem()), file};
  const Mission* mission = shipped->mission_in(file);
  for (const auto& [id, pack] : packs_) mission = mission != nullptr ? mission : pack->mission_in(file);
  return mission != nullptr ? *mission : Mission{level_index.id_for(file, level), file};
}

Path Game::file_of(const std::string& mission) {
  if (Path job = jobs.file_of(mission); !job.empty()) return job;
  const CampaignPtr campaign = campaign_of(mission);
  const Mission* found = campaign ? campaign->find(mission) : nullptr;
  return found != nullptr ? found->file : level_index.file_of(mission);
}

RunSetup Game::setup_for(const std::string& mission, std::shared_ptr<const Stage> stage) {
  const CampaignPtr campaign = campaign_of(mission);
  return {mission, std::move(stage), settings.difficulty, Tick::from_seconds(settings.autosave_seconds),
          campaign ? career(*campaign).gear_for(mission) : std::vector<Gear>()};
}

std::shared_ptr<const Stage> load_stage(const Path& file) {
  return std::make_shared<const Stage>(playable(load_level(file), to_text(file)));
}

}  // namespace story
