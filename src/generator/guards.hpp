// Places the guards of a generated building.
#pragma once

#include "building_layout.hpp"
#include "story/generator/recipe.hpp"

namespace story {

inline bool any_rank(const RankInfo& /*rank*/) { return true; }
inline bool needs_light(const RankInfo& rank) { return !rank.sees_in_dark; }

/// A guard of any rank that the recipe allows and that passes the test.
Thing& add_guard(BuildingLayout& layout, const Recipe& recipe, const Room& room, float x, Facing facing,
                 bool (*is_wanted)(const RankInfo&));

/// A guard or a camera in the `post`, who looks into the room beside it through a slit, from too far back to
/// see anyone in the dark.
Thing& add_watcher(BuildingLayout& layout, const Recipe& recipe, Kind kind, Room& post, Room& watched);

/// A guard so near a door on that side of the room that whoever opens it is shot. Returns the device of that
/// kind which fells him.
Thing& add_sentry(BuildingLayout& layout, const Recipe& recipe, Kind kind, Room& room, Facing side);

/// A sentry with no such device. The far part of his room is kept clear. Returns his lamp.
Thing& add_lured_sentry(BuildingLayout& layout, const Recipe& recipe, Kind lamp, Room& room, Facing side);

/// A guard next door, who shoots whoever is in the room while it is lit.
void add_lookout(BuildingLayout& layout, const Recipe& recipe, Room& watched);

}  // namespace story
