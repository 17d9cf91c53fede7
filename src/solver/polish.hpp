#pragma once

#include "flight.hpp"

namespace story {

/// The winning script with every step taken out that it can win without, and with waits that say what they
/// wait for. If the search must stop, it is returned as it stands.
Script polished(const Run& start, const Script& script, const Terms& terms);

}  // namespace story
