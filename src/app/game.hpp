// All that outlives a screen.
#pragma once

#include "best_runs.hpp"
#include "jobs.hpp"
#include "library_view.hpp"
#include "story/app/command_line.hpp"
#include "story/audio/audio_player.hpp"
#include "story/campaign/campaign.hpp"
#include "story/campaign/career.hpp"
#include "story/editor/editor.hpp"
#include "story/saves/level_index.hpp"
#include "story/saves/playthrough.hpp"
#include "story/settings/settings_file.hpp"
#include "story/ui/captions.hpp"
#include "story/ui/level_cards.hpp"
#include "story/ui/notices.hpp"
#include "story/view/painter.hpp"
#include "story/view/transition.hpp"

namespace story {

class Game;
class Session;

class Screen {
 public:
  explicit Screen(Game& game);
  virtual ~Screen() = default;

  /// Takes this frame's input, and draws it.
  virtual void frame(float elapsed) = 0;
  /// What the window's title says.
  virtual std::string title() const = 0;
  virtual Mood mood() const { return {}; }
  /// The mission that it shows, if any.
  virtual Session* session() const { return nullptr; }
  /// Whether directions and choices make a menu's sounds.
  virtual bool is_menu() const { return true; }
  /// Whether it has a place of its own for the game's notice.
  virtual bool docks_notices() const { return false; }
  /// Whether it needs no more frames until there is input.
  virtual bool is_at_rest() const { return false; }

 protected:
  Game& game_;
  Ui& ui_;
  const Input& input_;
};

using ScreenPtr = std::unique_ptr<Screen>;
using NextScreen = std::function<ScreenPtr()>;

/// The settings are read before there is a window, since they decide its size.
struct StoredSettings {
  explicit StoredSettings(const Paths& paths);

  SettingsFile file;
  Settings at_start;
  std::vector<std::string> notices;
};

class Game {
 public:
  Game(const Console& console, std::unique_ptr<StoredSettings> stored, const Canvas& canvas);

  const Paths paths;
  const CampaignPtr shipped;
  ArtFolder art;
  Painter painter;
  Input input;
  Ui ui;
  Captions captions;
  SaveStore saves;
  Settings settings;
  Progress progress;
  BestRuns best_runs;
  LevelIndex level_index;
  Jobs jobs;
  std::map<std::string, Thumbnail> thumbnails;  // The map's, by mission. They are slow to make.
  LibraryView library_view;
  Vec2 screen_size = design_screen;
  bool is_minimised = false;
  bool is_interrupted = false;  // The focus or the gamepad has been lost in this frame.
  bool quitting = false;
  std::weak_ptr<Editor> editor;  // While one is open, in a playtest too.

  /// The screen takes over from the next frame on.
  void go(ScreenPtr screen) { next_ = std::move(screen); }
  /// The same, if `make` returns a screen. If it throws an InputError, the player is told.
  void try_to_go(const NextScreen& make);
  bool is_changing_screen() const { return next_ != nullptr; }
  void frame(float elapsed);
  /// All that goes on while no frames are drawn: sound, and the keeping of files.
  void run_unseen(float elapsed);
  bool is_at_rest() const;
  const Screen& screen() const { return screen_ ? *screen_ : *next_; }
  /// Call when the renderer has lost its textures.
  void forget_pictures();

  bool has_unsaved_work() const;
  /// The editor first asks about unsaved work.
  void ask_to_quit();

  void tell(std::string text) { notices_.add(std::move(text), false); }
  void warn(std::string text);
  const Notice* notice() const { return notices_.current(); }

  /// Tells the player of an InputError from `work`, after `preface`. Returns whether there was none.
  bool try_to(const std::function<void()>& work, const std::string& preface = {});
  void play(Sound sound) { audio_.play(sound); }
  /// The sounds of the tick that has just been played, and their captions.
  void hear(const Site& site, const Events& events, const Camera& camera);

  /// The change takes effect at once, and is kept.
  void change_settings(const std::function<void(Settings&)>& change);
  /// Stores what has changed in the settings, the progress and the index of levels, and takes in what other
  /// copies of the game have changed.
  void sync_files();
  /// The same, with a save of the mission in play, and waits until all of it is on the disk.
  void store_everything();
  Career career(const Campaign& campaign) { return {campaign.file, progress}; }
  /// Reads the pack afresh, and tells the player what is broken in it. Throws an InputError if it is no use.
  CampaignPtr open_pack(const Path& folder);
  /// It may have been moved or edited since it was last opened.
  void reopen_pack_of(const std::string& mission);
  /// Null for a level that is in none.
  CampaignPtr campaign_of(const std::string& mission);
  /// From now on levels are drawn with that pack's pictures.
  void use_pictures(const Pictures& pictures);
  /// A campaign's mission or a generated job if the file is one, and otherwise the level under its id in the
  /// index.
  Mission mission_in(const Path& file, const Level& level);
  /// The file that has the mission's level now, or an empty path.
  Path file_of(const std::string& mission);
  RunSetup setup_for(const std::string& mission, std::shared_ptr<const Stage> stage);

 private:
  void make_menu_sounds();

  std::ostream& errors_;
  std::unique_ptr<StoredSettings> stored_settings_;
  ProgressFile progress_file_;
  std::map<std::string, CampaignPtr> packs_;  // Those that have been opened, by id.
  float until_retry_ = 0;
  Notices notices_;
  AudioPlayer audio_;
  Transition transition_;
  ScreenPtr screen_;  // Last, because leaving a mission makes a save.
  ScreenPtr next_;
};

/// Throws an InputError if the level cannot be played.
std::shared_ptr<const Stage> load_stage(const Path& file);

}  // namespace story
