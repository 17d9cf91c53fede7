#pragma once

#include "story/drafting/draft.hpp"

namespace story {

/// The level's problems, any hole in a room's floor, ceiling or sides, and any two solids in one place.
std::vector<std::string> faults_of_buildings(const Draft& draft);

}  // namespace story
