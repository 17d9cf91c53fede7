#pragma once

#include "story/pilot/pilot.hpp"
#include "support/files.hpp"

namespace story {

inline Run won_largest_mission() {
  Path file = largest_mission();
  const auto stage = stage_in(file);
  return run_plan(load_plan(file.replace_extension(".plan")), stage);
}

}  // namespace story
