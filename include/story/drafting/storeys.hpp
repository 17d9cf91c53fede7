// Changes to a building's storeys. Each storey takes its floor, walls and contents with it.
#pragma once

#include "story/drafting/catalogue.hpp"
#include "story/drafting/floor_plan.hpp"

namespace story {

/// An empty, lit storey becomes that one, which may be a new top. A shaft that passes it stops there.
void insert_storey(Draft& draft, const Catalogue& catalogue, const Building& building, std::size_t index);
/// The copy goes above it, wired among itself. Selves are not copied.
void copy_storey(Draft& draft, const Building& building, std::size_t index);
/// Selves stay, and a shaft that is left with one landing goes.
void remove_storey(Draft& draft, const Building& building, std::size_t index);
/// It changes places with the one above.
void raise_storey(Draft& draft, const Building& building, std::size_t index);
/// No lower than the usual storey, and no higher than three.
void set_storey_height(Draft& draft, const Building& building, std::size_t index, float height);

}  // namespace story
