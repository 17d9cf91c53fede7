// Where the foot of a body could possibly be. It errs only towards more: a cell is blocked only if every
// place in it is.
#pragma once

#include <set>

#include "story/sim/stage.hpp"

namespace story {

class ReachGrid {
 public:
  static constexpr float cell = 0.2F;
  /// Whether each cell has been reached.
  using Region = std::vector<bool>;

  /// A larger level would take too much memory.
  static bool fits(const Stage& stage) { return stage.extent().width() * stage.extent().height() <= 100'000; }
  ReachGrid(const Stage& stage, Vec2 body_size);

  /// Whether the body could stand there with only those doors open.
  bool is_free(Vec2 feet, const std::set<Entity>& open) const { return is_free(index_at(feet), open); }
  bool any_free(const Box& area, const std::set<Entity>& open) const;
  /// All that can be reached from the places by rising no more than `jump` above a floor or a hold, or with
  /// no jump, by never rising above the start. Glass stops nothing, and nothing limits how far it goes
  /// sideways. Nothing goes up from a place in `no_rising`.
  Region flood(std::span<const Vec2> starts, const std::set<Entity>& open, std::optional<float> jump,
               std::span<const Box> no_rising = {}) const;

  /// Whether `test(feet)` holds for the middle of a reached cell that has any of its places in the area.
  template <class Test>
  bool any_in(const Region& region, const Box& area, Test test) const {
    return any_cell(area, [&](int column, int row) {
      return region[index_of(column, row)] && test(middle_of(column, row));
    });
  }

 private:
  struct Cell {
    Entity door = Entity::none;  // That blocks it while shut.
    bool is_wall = false;
    bool has_hold = false;
  };

  template <class Test>
  bool any_cell(const Box& area, Test test) const {
    for (int row = row_of(area.low.y); row <= row_of(area.high.y); ++row) {
      for (int column = column_of(area.low.x); column <= column_of(area.high.x); ++column) {
        if (test(column, row)) return true;
      }
    }
    return false;
  }
  static Vec2 middle_of(int column, int row) {
    return Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * cell;
  }
  int column_of(float x) const {
    return static_cast<int>(std::clamp(x / cell, 0.0F, static_cast<float>(columns_ - 1)));
  }
  int row_of(float y) const {
    return static_cast<int>(std::clamp(y / cell, 0.0F, static_cast<float>(rows_ - 1)));
  }
  std::size_t index_of(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
  }
  std::size_t index_at(Vec2 feet) const { return index_of(column_of(feet.x), row_of(feet.y)); }
  bool is_free(std::size_t index, const std::set<Entity>& open) const {
    return !cells_[index].is_wall &&
           (cells_[index].door == Entity::none || open.contains(cells_[index].door));
  }
  void add(const Solid& solid);

  Vec2 body_size_;
  int columns_;
  int rows_;
  std::vector<Cell> cells_;
};

struct ReachGrids {
  explicit ReachGrids(const Stage& stage);

  ReachGrid people;
  std::optional<ReachGrid> cargo;  // For packs and crates, if any could be loose.
};

}  // namespace story
