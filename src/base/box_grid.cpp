#include "story/base/box_grid.hpp"

#include <functional>
#include <numeric>

namespace story {
namespace {

constexpr float smallest_cell = 2;  // A person fits in one.
/// Cells grow until the lists fit in this, so that a few huge boxes cannot take much memory.
constexpr float most_entries_per_box = 128;
/// In cells. It covers the rounding of a place into cells.
constexpr float rounding_margin = 0.01F;

}  // namespace

BoxGrid::BoxGrid(std::vector<Box> boxes) : boxes_(std::move(boxes)), tree_(boxes_) {
  if (boxes_.empty()) return;
  const Box bounds = std::accumulate(boxes_.begin(), boxes_.end(), boxes_.front(), std::mem_fn(&Box::joined));
  origin_ = bounds.low;
  choose_cell_size(bounds);

  const auto for_each_listing = [&](auto visit) {
    tree_.for_each_in(bounds.grown(1), [&](std::size_t index) {
      const Box near = cells_near(boxes_[index]);
      const auto columns = static_cast<std::size_t>(near.width());
      for (int row = 0; row < static_cast<int>(near.height()); ++row) {
        const std::size_t first = cell_at(near.low + Vec2{0, static_cast<float>(row)});
        for (std::size_t cell = first; cell < first + columns; ++cell) visit(cell, index);
      }
    });
  };
  starts_.resize(static_cast<std::size_t>(cells_.x * cells_.y) + 1);
  for_each_listing([&](std::size_t cell, std::size_t /*index*/) { ++starts_[cell + 1]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  listed_.resize(starts_.back());
  std::vector<std::uint32_t> next = starts_;
  for_each_listing([&](std::size_t cell, std::size_t index) {
    listed_[next[cell]++] = static_cast<std::uint32_t>(index);
  });
}

Box BoxGrid::cells_near(const Box& box) const {
  const Box near = Box{in_cells(box.low) - Vec2{1, 1}, in_cells(box.high)}.grown(rounding_margin);
  return Box{{std::floor(near.low.x), std::floor(near.low.y)},
             {std::ceil(near.high.x), std::ceil(near.high.y)}}
      .clipped({{}, cells_});
}

void BoxGrid::choose_cell_size(const Box& bounds) {
  cells_per_metre_ = 1 / smallest_cell;
  while (true) {
    const Vec2 far_corner = in_cells(bounds.high);
    cells_ = {std::floor(far_corner.x) + 1, std::floor(far_corner.y) + 1};
    float entries = cells_.x * cells_.y;
    for (const Box& box : boxes_) entries += cells_near(box).width() * cells_near(box).height();
    if (entries <= most_entries_per_box * static_cast<float>(boxes_.size())) return;
    cells_per_metre_ /= 2;
  }
}

}  // namespace story
