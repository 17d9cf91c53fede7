// A level that plays by itself behind a menu.
#pragma once

#include "game.hpp"
#include "screens/looping_replay.hpp"
#include "story/pilot/plan.hpp"
#include "story/platform/task.hpp"

namespace story {

class MenuBackdrop {
 public:
  /// With nobody in it.
  explicit MenuBackdrop(std::shared_ptr<const Stage> stage);
  /// With a plan played on it, in a loop. It stands still until the plan has been played on another thread.
  MenuBackdrop(std::shared_ptr<const Stage> stage, Plan plan);

  const Stage& stage() const { return *stage_; }
  /// Leaves the left of the screen dark, for the menu.
  void draw(Game& game, float elapsed);
  /// Blurred and dim, behind a page that fills the screen.
  void draw_still(Game& game) const;

 private:
  std::shared_ptr<const Stage> stage_;
  World world_;
  TickClock clock_;
  Task<History> replay_task_;
  std::optional<LoopingReplay> replay_;
};

/// The first mission, or an empty street if that cannot be read. With `plays_plan`, its plan is played.
MenuBackdrop default_backdrop(Game& game, bool plays_plan = false);

/// A pack's own first mission, if that can be played.
MenuBackdrop backdrop_of(Game& game, const Campaign& campaign);

/// A screen of the main menus.
class MenuScreen : public Screen {
 public:
  MenuScreen(Game& game, std::string title, bool plays_plan = false)
      : Screen(game), backdrop_(default_backdrop(game, plays_plan)), title_(std::move(title)) {}
  MenuScreen(Game& game, std::string title, const Campaign& campaign)
      : Screen(game), backdrop_(backdrop_of(game, campaign)), title_(std::move(title)) {}
  std::string title() const override { return title_; }

 protected:
  MenuBackdrop backdrop_;

 private:
  std::string title_;
};

}  // namespace story
