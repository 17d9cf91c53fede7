// The part of the screen that shows the world, and the camera on it.
#pragma once

#include "story/ui/ui.hpp"
#include "story/view/camera.hpp"

namespace story {

/// Where the panels are, in the design screen's pixels. They stand around the world, and never over it.
struct Layout {
  Box top;
  Box left;
  Box right;
  Box status;
  Box timeline;
  Box world;

  static Layout of(Vec2 screen, bool has_side_panels, float text_size);
};

/// The mouse, as the tools see it.
struct Pointer {
  Vec2 place;  // In the world.
  bool is_over_world = false;
  bool pressed = false;
  bool is_down = false;
  bool right_clicked = false;
  bool adds = false;  // Shift is held.
  bool snaps = true;  // Alt is not.
};

class Viewport {
 public:
  /// Pans and zooms as the mouse asks. A drag that reaches the edge pans too.
  void update(const Ui& ui, float elapsed, bool is_dragging);

  const Layout& layout() const { return layout_; }
  const Camera& camera() const { return camera_; }
  const Pointer& pointer() const { return pointer_; }
  /// The pointer's place, or the middle of the view if it is over a panel.
  Vec2 focus() const;
  Box view() const;

  Vec2 to_ui(Vec2 place) const { return camera_.to_screen(place) / camera_.scale; }
  Box to_ui(const Box& box) const { return Box::between(to_ui(box.low), to_ui(box.high)); }
  /// So many of the design screen's pixels, in metres.
  float metres(float pixels) const { return pixels * camera_.scale / camera_.metre; }

  void frame(const Box& area);
  void zoom(int steps);
  void pan(Vec2 metres) { camera_.centre += metres; }

  bool has_side_panels = true;

 private:
  Vec2 at_ui(Vec2 point) const { return camera_.to_world(point * camera_.scale); }
  /// Sets the zoom, with the place at that point of the screen.
  void pin(float metre, Vec2 place, Vec2 point);

  Layout layout_;
  Camera camera_;
  Pointer pointer_;
  float zoom_ = 0;  // The wheel's turn that has not yet made a step.
  bool is_panning_ = false;
};

}  // namespace story
