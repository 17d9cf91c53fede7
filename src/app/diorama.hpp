#pragma once

#include "game.hpp"
#include "showreel.hpp"
#include "story/pilot/plan.hpp"
#include "story/platform/task.hpp"

namespace story {

/// A level going about its night, as the background of a menu.
class Diorama {
 public:
  /// With nobody in it.
  explicit Diorama(std::shared_ptr<const Stage> stage);
  /// Being burgled, over and over. It stands still until the plan has been rehearsed on another thread.
  Diorama(std::shared_ptr<const Stage> stage, Plan plan);

  const Stage& stage() const { return *stage_; }
  /// Leaves the left of the screen dark, for the menu.
  void draw(Game& game, float elapsed);
  /// Blurred and dim, behind a page that fills the screen.
  void draw_still(Game& game) const;

 private:
  void take_rehearsal(Game& game);

  std::shared_ptr<const Stage> stage_;
  World world_;
  TickClock clock_;
  Task<History> rehearsal_;
  std::optional<Showreel> burglary_;
};

/// The first mission, or an empty street if that cannot be read. With `is_burgled`, its plan is played.
Diorama default_diorama(Game& game, bool is_burgled = false);

}  // namespace story
