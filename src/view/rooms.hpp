#pragma once

#include "easel.hpp"

namespace story {

/// Rooms with their furniture and light. Each is kept as pictures of a few metres a side, one for each way
/// that it has been lit, so a frame only copies them and a lamp relights only what it reaches.
class Rooms {
 public:
  void draw(const Easel& easel);

 private:
  struct Key {
    Entity room;
    int column;
    int row;
    std::uint64_t lighting;
    friend auto operator<=>(const Key&, const Key&) = default;
  };
  struct Panel {
    Image image;
    std::uint64_t last_drawn = 0;
  };

  void draw_panel(const Easel& easel, Entity room, int column, int row);

  std::map<Key, Panel> panels_;
  std::uint64_t draws_ = 0;
};

}  // namespace story
