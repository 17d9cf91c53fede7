#pragma once

#include "signal.hpp"

namespace story {

/// Adds to a loop in interleaved stereo the echoes that a small room makes of `send`, a mono loop of as many
/// frames. The echoes of its end are heard at its start.
void add_reverb(Signal& stereo, const Signal& send);

}  // namespace story
