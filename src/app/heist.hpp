#pragma once

#include "game.hpp"
#include "story/ui/advice.hpp"

namespace story {

/// A mission under way, shared by the screens that show it. The last of them to go leaves the mission.
class Heist {
 public:
  Heist(Game& owner, Playthrough begun, Path level_file = {});
  /// A playtest, whose saves stay in memory and whose win is no progress.
  Heist(Game& owner, const Run& run, std::shared_ptr<Editor> maker);
  ~Heist() { playthrough.leave(); }
  Heist(const Heist&) = delete;
  Heist& operator=(const Heist&) = delete;

  Game& game;
  Path file;  // The level's, if it is known.
  std::shared_ptr<Editor> editor;
  std::unique_ptr<SaveStore> own_saves;
  Playthrough playthrough;
  Camera camera;
  Advice advice;
  std::optional<History> best_run;  // While it is shown as a ghost.

  const Run& run() const { return playthrough.run(); }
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

  /// Stores the win in the player's progress and, if it is their quickest, as the mission's best run.
  Takings record_win();
  bool has_best_run() const { return game.progress.wins.contains(playthrough.job().mission); }
  void toggle_best_run();
};

using HeistPtr = std::shared_ptr<Heist>;

/// A screen that shows a mission. Unless it says otherwise, it is a menu over it.
class HeistScreen : public Screen {
 public:
  explicit HeistScreen(HeistPtr heist) : heist_(std::move(heist)), game_(heist_->game) {}

  const Heist* heist() const override { return heist_.get(); }
  Mood mood() const override;

 protected:
  HeistPtr heist_;
  Game& game_;
};

/// Where the camera looks to follow a self.
Vec2 focus_on(const Shot& shot, Entity self);

}  // namespace story
