// A mission under way, shared by the screens that show it. The last of them to go leaves the mission.
#pragma once

#include "game.hpp"
#include "story/ui/play_hud.hpp"

namespace story {

class Session {
 public:
  Session(Game& owner, Playthrough begun, Path level_file = {});
  /// A playtest, whose saves stay in memory and whose win is no progress.
  Session(Game& owner, const Run& run, std::shared_ptr<Editor> maker);
  ~Session() { playthrough.leave(); }

  Game& game;
  Path file;                   // The level's, if it is known.
  bool was_just_kept = false;  // It came with no file, and the player has given it one.
  std::shared_ptr<Editor> editor;
  std::unique_ptr<SaveStore> own_saves;
  Playthrough playthrough;
  CampaignPtr campaign;  // Null for a level that is in none.
  Camera camera;
  int zoom = 0;  // In play, in steps from the usual.
  PlayHud hud;
  std::optional<History> best_run;  // While it is shown as a ghost.

  /// With any links that have been made since its last tick.
  const Run& run() const { return playthrough.shown(); }
  std::optional<std::size_t> contract() const;
  /// Null if there is none.
  const Request* request() const;
  std::string title(std::string_view state) const;

  /// The same, with the street lifted clear of a timeline.
  void look_above_timeline(Vec2 focus, float elapsed);
  /// The run as it stands, with its strays.
  Shot shot(std::optional<float> elapsed = {}) const;
  void pass_on_notices();
  void paint_behind_menu();
  Mood mood() const;
  /// Returns false, having changed nothing, if the save cannot be read.
  bool load(SaveId save);

  /// With the level as its file has it now, and the gear and the difficulty that the player has now.
  void restart();

  /// Stores the win in the player's progress and, if it is their quickest, as the mission's best run.
  Reward record_win();
  /// One that counts for the level as it is being played.
  bool has_best_run();
  void toggle_best_run();

 private:
  const std::string& version();
  std::optional<Best> best() { return game.best_runs.of(playthrough.setup().mission, version()); }

  std::shared_ptr<const Stage> versioned_stage_;
  std::string version_;
};

using SessionPtr = std::shared_ptr<Session>;

/// A screen that shows a mission. Unless it says otherwise, it is a menu over it.
class SessionScreen : public Screen {
 public:
  explicit SessionScreen(SessionPtr session) : Screen(session->game), session_(std::move(session)) {}

  Session* session() const override { return session_.get(); }
  Mood mood() const override;

 protected:
  SessionPtr session_;
};

/// Where the camera looks to follow a self.
Vec2 focus_on(const Shot& shot, Entity self);

}  // namespace story
