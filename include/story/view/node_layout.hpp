#pragma once

#include "story/sim/stage.hpp"

namespace story {

/// Where each device's node is in wiring view: on the device, unless that would put it on another node.
class NodeLayout {
 public:
  static constexpr float radius = 0.45F;

  explicit NodeLayout(const Stage& stage);

  const std::map<Entity, Vec2>& nodes() const { return nodes_; }
  Vec2 operator[](Entity device) const { return nodes_.at(device); }

  /// The nearest node, if the place is anywhere near one.
  Entity pick(Vec2 place) const;

 private:
  std::map<Entity, Vec2> nodes_;
};

}  // namespace story
