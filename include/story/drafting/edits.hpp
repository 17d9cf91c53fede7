#pragma once

#include "story/drafting/catalogue.hpp"
#include "story/drafting/sheet.hpp"

/// Changes to things that are already on a sheet.
namespace story {

/// A guard's patrol goes with him.
void shift(Thing& thing, Vec2 by);
/// Stops at the street and at the level's left edge.
void move(Sheet& sheet, const Selection& selection, Vec2 by);
/// From left to right, about their middle.
void mirror(Sheet& sheet, const Selection& selection);

STORY_ENUM(Edge, left, centre, right, bottom, middle, top);
void align(Sheet& sheet, const Selection& selection, Edge edge, const Catalogue& catalogue);

/// Puts them last in the file, and so in front of others of their kind. Returns their new keys.
Selection bring_to_front(Sheet& sheet, const Selection& selection);

/// Replaces the oldest link if there is no room for another.
void link(Sheet& sheet, Key from, Key to);
/// Links to it follow.
void rename(Sheet& sheet, Key key, const std::string& id);
/// Things that have no circuit are left alone.
void paint_circuit(Sheet& sheet, const Selection& selection, int circuit);

}  // namespace story
