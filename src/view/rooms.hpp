#pragma once

#include "easel.hpp"

namespace story {

/// Rooms with their furniture and light. Each is kept as pictures of a few metres a side, one for each way
/// that it has been lit, so a frame only copies them and a lamp relights only what it reaches.
class Rooms {
 public:
  void draw(const Easel& easel);

 private:
  /// A room, a column and a row of it, and how that part is lit.
  using Key = std::tuple<Entity, int, int, std::uint64_t>;
  struct Panel {
    Image image;
    std::uint64_t last_drawn = 0;
  };

  void draw_panel(const Easel& easel, Entity room, int column, int row);

  std::map<Key, Panel> panels_;
  std::uint64_t draws_ = 0;
};

}  // namespace story
