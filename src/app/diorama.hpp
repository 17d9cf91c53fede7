#pragma once

#include "game.hpp"
#include "story/app/tick_clock.hpp"

namespace story {

/// A level going about its night with nobody in it, as the background of a menu.
class Diorama {
 public:
  explicit Diorama(std::shared_ptr<const Stage> stage);

  const Stage& stage() const { return *stage_; }
  /// Leaves the left of the screen dark, for the menu.
  void draw(Game& game, float elapsed);
  /// Blurred and dim, behind a page that fills the screen.
  void draw_still(Game& game) const;

 private:
  std::shared_ptr<const Stage> stage_;
  World world_;
  TickClock clock_;
};

/// The first mission, or an empty street if that cannot be read.
Diorama default_diorama(Game& game);

}  // namespace story
