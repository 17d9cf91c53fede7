// Shortens a winning plan.
#pragma once

#include "rollout.hpp"

namespace story {

/// The winning script with every step taken out that it can win without, and with waits that say what they
/// wait for. If the search must stop, it is returned as it stands.
Script simplified(const Run& start, const Script& script, const SearchLimits& limits);

}  // namespace story
