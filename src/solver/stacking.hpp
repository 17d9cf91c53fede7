// Where selves can stand on each other, and how they get there.
#pragma once

#include "nav_graph.hpp"

namespace story {

/// Whether a stack of two can walk from one place on the floor to the other, once the doors are open.
bool has_headroom(const Stage& stage, const Floor& floor, float from, float to);

/// The nearest place to `x`, and within a stack's walk of it, at which no magnet stops one self from climbing
/// on another.
std::optional<float> place_to_gather(const Site& site, const Floor& floor, float x);

/// Steps by which other selves on the floor gather, lift the played one and carry it to the edge's start.
std::optional<Script> stack_for(const Rollout& rollout, const NavGraph& graph, const NavEdge& edge,
                                const SearchLimits& limits);

}  // namespace story
