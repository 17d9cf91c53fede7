// What a mission's idea needs, as its main plan states it.
#pragma once

#include "story/platform/disk.hpp"
#include "story/solver/solver.hpp"

namespace story {

/// A line "# Needs: WORDS". Each word is one of the `Means`, or the id of a self or a device.
struct Need {
  std::string words;
  std::shared_ptr<const Stage> stage;  // With those devices dead.
  SolverOptions options;               // With those means and selves forbidden.
};

std::vector<Need> needs_of(const Path& mission);

}  // namespace story
