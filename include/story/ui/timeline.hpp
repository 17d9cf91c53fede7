#pragma once

#include "story/history/history.hpp"
#include "story/saves/save_store.hpp"
#include "story/ui/ui.hpp"

namespace story {

/// Darkens the foot of the screen, for a timeline over a world that is not veiled.
void draw_timeline_shade(const Ui& ui);

/// The run from tick 0, with a lane for each self and marks for what happened.
class Timeline {
 public:
  static constexpr float height = 74;
  /// How far the picture must be raised for it to hide none of the street.
  static constexpr float clearance = 48;

  /// Across the foot of the screen, above the prompts.
  static Box place(const Ui& ui);

  /// `now` is where its handle is. Returns the tick that it is being dragged to.
  std::optional<Tick> run(const Ui& ui, const Input& input, const History& history, const Line& saves,
                          Tick now);

  /// Where a save's mark is, unless it is from before the last change of self.
  static std::optional<Vec2> mark_of(const Ui& ui, const History& history, Tick lived);

 private:
  bool dragging_ = false;
};

}  // namespace story
