// Builds each kind of relay in a room.
#pragma once

#include "building_layout.hpp"
#include "puzzle.hpp"

namespace story {

struct BuiltRelay {
  Thing* input = nullptr;
  Thing* sensor = nullptr;
  Room* room = nullptr;    // The sensor's.
  Thing* guard = nullptr;  // Who sets it off, if anyone does.
  Thing* snag = nullptr;
};

/// Its sensor is out of reach of a self who has got no further than the `zone`. Its snag is left fixed.
BuiltRelay build_relay(BuildingLayout& layout, const Recipe& recipe, const Relay& relay, int zone);

}  // namespace story
