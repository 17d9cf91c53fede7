// The one operation behind every change to a building's storeys.
#pragma once

#include "story/drafting/floor_plan.hpp"

namespace story {

/// One storey of the building as it is to be.
struct Layer {
  enum class Origin { moved, copied, empty };

  std::size_t source = 0;  // An empty one takes only its width from this.
  Origin origin = Origin::moved;
  float height = 0;
};

/// Cuts the building into storeys, stacks them as the layers say, and closes what that leaves open. A storey
/// that no layer moves is removed. It does nothing if the result would not fit in a level.
void restack(Draft& draft, const Building& building, std::vector<Layer> layers);

}  // namespace story
