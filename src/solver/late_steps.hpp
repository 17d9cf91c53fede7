// Whether a plan forgives a player who is slower than the pilot.
#pragma once

#include "rollout.hpp"

namespace story {

/// The steps of the winning script that it loses by taking `human_lag` late.
std::vector<std::size_t> tight_steps_of(const Run& start, const Script& script);

/// The winning script with a few waits and cuts put in, if they let it win with every step late. Otherwise it
/// is returned as it stands.
Script made_forgiving(const Run& start, const Script& script, const SearchLimits& limits);

}  // namespace story
