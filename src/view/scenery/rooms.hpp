// Rooms with their furniture and light. Each is kept as panels of a few metres a side, unlit and lit, so a
// frame only copies them and a lamp relights only what it reaches.
#pragma once

#include "draw_context.hpp"

namespace story {

class Rooms {
 public:
  /// For one stage, a hash of all that shows in each room's column and row. Panels are kept under those, so
  /// an edit repaints only what it changed.
  using Looks = std::map<std::tuple<Entity, int, int>, std::uint64_t>;

  /// Brings whatever is in view up to date. To do that in the middle of a picture would stall the driver.
  void prepare(const DrawContext& ctx, Looks& looks);
  void draw(const DrawContext& ctx, Looks& looks);

 private:
  struct Panel {
    Image paint;
    Image glows;  // None, if nothing in it glows.
    Image lit;
    std::optional<std::uint64_t> lighting;
    std::uint64_t last_used = 0;
  };

  /// Keeps those in use, and the newest of the rest until they would all cover a screen.
  void forget_old_panels(float scale);
  /// Calls `visit(panel, pixels)` for each that is in view, once it is up to date.
  template <class Visit>
  void for_each_panel(const DrawContext& ctx, Looks& looks, Visit visit);
  static void update(Panel& panel, const DrawContext& whole, Entity room, const Box& area);

  std::map<std::uint64_t, Panel> panels_;
  std::uint64_t draws_ = 0;
};

}  // namespace story
