// What a new room comes with.
#pragma once

#include "story/drafting/catalogue.hpp"
#include "story/drafting/draft.hpp"

namespace story {

/// The level's top is solid, so a roof needs room for a pounce.
inline constexpr double roof_headroom = 6;

/// The lamps of one room, each passing its pulse to the next, and a switch for the first.
std::vector<Thing> lighting_for(const Box& room, float ceiling);

/// A room in a style that suits its place, with its lighting. The box includes the floor above.
Selection add_lit_room(Draft& draft, const Catalogue& catalogue, const Box& box, bool is_penthouse);

}  // namespace story
