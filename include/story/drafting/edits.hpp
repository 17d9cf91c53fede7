// Changes to things that are already on a draft.
#pragma once

#include "story/drafting/catalogue.hpp"
#include "story/drafting/draft.hpp"

namespace story {

/// A guard's patrol goes with him.
void shift(Thing& thing, Vec2 by);
/// Stops at the street and at the level's left edge.
void move(Draft& draft, const Selection& selection, Vec2 by);
/// From left to right, about their middle.
void mirror(Draft& draft, const Selection& selection);

STORY_ENUM(Edge, left, centre, right, bottom, middle, top);
void align(Draft& draft, const Selection& selection, Edge edge, const Catalogue& catalogue);

/// Puts them last in the file, and so in front of others of their kind. Returns their new keys.
Selection bring_to_front(Draft& draft, const Selection& selection);

/// Replaces the oldest link if there is no room for another.
void link(Draft& draft, Key from, Key to);
/// Links to it follow, and so does the proof.
void rename(Draft& draft, Key key, const std::string& id);
/// Things that have no circuit are left alone.
void paint_circuit(Draft& draft, const Selection& selection, int circuit);

}  // namespace story
