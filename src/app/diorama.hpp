#pragma once

#include "game.hpp"
#include "showreel.hpp"

namespace story {

/// A level going about its night, as the background of a menu.
class Diorama {
 public:
  /// With nobody in it.
  explicit Diorama(std::shared_ptr<const Stage> stage);
  /// Being burgled, over and over.
  explicit Diorama(const Run& win);

  const Stage& stage() const { return *stage_; }
  /// Leaves the left of the screen dark, for the menu.
  void draw(Game& game, float elapsed);
  /// Blurred and dim, behind a page that fills the screen.
  void draw_still(Game& game) const;

 private:
  std::shared_ptr<const Stage> stage_;
  World world_;
  TickClock clock_;
  std::optional<Showreel> burglary_;
};

/// The first mission, or an empty street if that cannot be read. With `is_burgled`, its plan is played.
Diorama default_diorama(Game& game, bool is_burgled = false);

}  // namespace story
