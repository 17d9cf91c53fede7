#include "story/base/box_tree.hpp"

#include <utility>

namespace story {

void BoxTree::add_subtree(std::span<Node> leaves) {
  const std::size_t root = nodes_.size();
  nodes_.push_back(leaves.front());
  if (leaves.size() > 1) {
    Box centres = Box::around(leaves.front().bounds.centre(), {});
    for (const Node& leaf : leaves) {
      nodes_[root].bounds = nodes_[root].bounds.joined(leaf.bounds);
      centres = centres.joined(Box::around(leaf.bounds.centre(), {}));
    }
    const auto axis = centres.width() > centres.height() ? &Vec2::x : &Vec2::y;
    // With no ties, every standard library picks the same halves.
    std::ranges::nth_element(leaves, leaves.begin() + std::ssize(leaves) / 2, {}, [=](const Node& leaf) {
      return std::pair{leaf.bounds.low.*axis + leaf.bounds.high.*axis, leaf.index};
    });
    add_subtree(leaves.first(leaves.size() / 2));
    add_subtree(leaves.subspan(leaves.size() / 2));
  }
  nodes_[root].end = static_cast<std::uint32_t>(nodes_.size());
}

}  // namespace story
