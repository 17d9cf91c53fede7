#include "reach_grid.hpp"

#include <queue>

namespace story {

ReachGrids::ReachGrids(const Stage& stage) : people(stage, info(Kind::self).footprint) {
  const auto has = [&](Kind kind) {
    return std::ranges::count(stage.level().things, kind, &Thing::kind) > 0;
  };
  if (has(Kind::crate) || has(Kind::hook) || has(Kind::pack))
    cargo.emplace(stage, info(Kind::pack).footprint);
}

ReachGrid::ReachGrid(const Stage& stage, Vec2 body_size)
    : body_size_(body_size),
      columns_(static_cast<int>(stage.extent().width() / cell) + 1),
      rows_(static_cast<int>(stage.extent().height() / cell) + 1),
      cells_(static_cast<std::size_t>(columns_) * rows_) {
  for (int column = 0; column < columns_; ++column) cells_[index_of(column, 0)].has_hold = true;
  stage.for_each_solid(stage.extent(), [&](const Solid& solid) {
    if (solid.entity != Entity::none) add(solid);
  });
  add({Box::at({0, stage.extent().high.y}, stage.extent().size()).grown({1, 0}), Material::slick});
}

void ReachGrid::add(const Solid& solid) {
  constexpr float slack = 0.02F;  // A body may be that far into a solid in the middle of a tick.
  // The places at which the body would overlap it.
  const Box barred{solid.box.low - Vec2{body_size_.x / 2, body_size_.y},
                   solid.box.high + Vec2{body_size_.x / 2, 0}};
  const Box inside = barred.grown(-slack);
  const Box touching = barred.grown(slack);
  for (int row = row_of(touching.low.y); row <= row_of(touching.high.y); ++row) {
    for (int column = column_of(touching.low.x); column <= column_of(touching.high.x); ++column) {
      const Box square =
          Box::at(Vec2{static_cast<float>(column), static_cast<float>(row)} * cell, {cell, cell});
      Cell& here = cells_[index_of(column, row)];
      if (square.clipped(inside) != square) {
        here.has_hold = here.has_hold || solid.material == Material::wall || square.high.y > inside.high.y;
      } else if (solid.material == Material::door) {
        here.door = solid.entity;
      } else if (solid.material != Material::glass) {
        here.is_wall = true;
      }
    }
  }
}

bool ReachGrid::any_free(const Box& area, const std::set<Entity>& open) const {
  return any_cell(area, [&](int column, int row) { return is_free(index_of(column, row), open); });
}

ReachGrid::Region ReachGrid::flood(std::span<const Vec2> starts, const std::set<Entity>& open,
                                   std::optional<float> jump, std::span<const Box> no_rising) const {
  // Each cell has the highest row that it could go on to, and the highest spread first.
  const int rise = static_cast<int>(std::min(jump.value_or(0) / cell, static_cast<float>(rows_))) + 2;
  std::vector<int> ceilings(cells_.size(), -1);
  std::priority_queue<std::tuple<int, int, int>> frontier;
  const auto reach = [&](int column, int row, int ceiling) {
    if (column < 0 || column >= columns_ || row < 0 || row > ceiling) return;
    const std::size_t index = index_of(column, row);
    if (jump && cells_[index].has_hold) ceiling = std::min(std::max(ceiling, row + rise), rows_ - 1);
    const auto holds_it_down = [&](const Box& area) {
      return area.grown(-cell / 2).contains(middle_of(column, row));
    };
    if (std::ranges::any_of(no_rising, holds_it_down)) ceiling = row;
    if (ceiling <= ceilings[index] || !is_free(index, open)) return;
    ceilings[index] = ceiling;
    frontier.emplace(ceiling, column, row);
  };
  for (const Vec2 feet : starts)
    reach(column_of(feet.x), row_of(feet.y), std::min(row_of(feet.y) + rise, rows_ - 1));
  while (!frontier.empty()) {
    const auto [ceiling, column, row] = frontier.top();
    frontier.pop();
    if (ceiling < ceilings[index_of(column, row)]) continue;
    for (const int way : {-1, 1}) {
      reach(column + way, row, ceiling);
      reach(column, row + way, ceiling);
    }
  }
  Region region(cells_.size());
  for (std::size_t index = 0; index < region.size(); ++index) region[index] = ceilings[index] >= 0;
  return region;
}

}  // namespace story
