#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "story/base/geometry.hpp"

namespace story {

/// A fixed set of boxes that can be searched by area.
class BoxTree {
 public:
  BoxTree() = default;
  explicit BoxTree(std::span<const Box> boxes);

  /// Calls `visit(index)` for each box that overlaps `area`, in an order that is the same on every platform.
  template <class Visit>
  void for_each_in(const Box& area, Visit visit) const {
    for (std::size_t at = 0; at < nodes_.size();) {
      const Node& node = nodes_[at];
      if (!node.bounds.overlaps(area)) {
        at = node.end;
        continue;
      }
      if (node.end == ++at) visit(std::size_t{node.index});
    }
  }

 private:
  /// A node is followed by its descendants, up to `end`. A leaf has none, and stands for box `index`.
  struct Node {
    Box bounds;
    std::uint32_t index = 0;
    std::uint32_t end = 0;
  };

  void add_subtree(std::span<Node> leaves);

  std::vector<Node> nodes_;
};

}  // namespace story
