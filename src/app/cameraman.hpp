#pragma once

#include "heist.hpp"
#include "story/input/controls.hpp"

namespace story {

/// Frames a mission in play: ahead of the player's aim, or on the whole building in wiring view, with a zoom
/// between.
class Cameraman {
 public:
  Cameraman(Heist& heist, const Controls& controls) : heist_(heist), controls_(controls) {}

  /// Moves the heist's camera on, gives the shot its own, and paints it.
  void film(Shot& shot, float elapsed);

 private:
  Vec2 lead(const Shot& shot) const;
  Camera wiring_camera(const Shot& shot, float elapsed);

  Heist& heist_;
  const Controls& controls_;
  std::optional<WiringCursor> last_cursor_;  // If the last frame was of wiring view.
  Vec2 lead_;
  Vec2 pan_;
  float zoomed_ = 1;
};

}  // namespace story
