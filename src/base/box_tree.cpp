#include "story/base/box_tree.hpp"

namespace story {

BoxTree::BoxTree(std::span<const Box> boxes) {
  std::vector<Node> leaves;
  for (std::uint32_t index = 0; index < boxes.size(); ++index) leaves.push_back({boxes[index], index});
  if (!leaves.empty()) add_subtree(leaves);
}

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
    std::ranges::stable_sort(leaves, {}, [=](const Node& leaf) { return leaf.bounds.centre().*axis; });
    add_subtree(leaves.first(leaves.size() / 2));
    add_subtree(leaves.subspan(leaves.size() / 2));
  }
  nodes_[root].end = static_cast<std::uint32_t>(nodes_.size());
}

}  // namespace story
