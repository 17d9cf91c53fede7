// The building's floors and the ways between them. It only suggests: every move is tried on the real world.
#pragma once

#include "floors.hpp"
#include "rollout.hpp"

namespace story {

/// A way from one floor to another, in a building with nobody in it and its doors open.
struct NavEdge {
  FloorId from = 0;
  FloorId to = 0;
  float start = 0;  // Where on each floor.
  float end = 0;
  float seconds = 0;
  Script steps;  // From `start`. None if it is too high without something to stand on.
  std::vector<Entity>
      obstacles;  // Doors that must be open, magnets that must be off, or a pane that must be broken.
  bool needs_no_pack = false;
  std::size_t helpers = 0;          // The height of the stack that a boost needs, in selves.
  std::optional<std::size_t> post;  // Where another self must stand, to be landed on.

  bool needs_boost() const { return steps.empty(); }
};

struct NavGraph {
  /// Stops early, with part of the building, if the search must stop.
  NavGraph(const Run& start, Resolution fineness, const SearchLimits& limits);

  Resolution resolution;
  Floors floors;
  std::vector<NavEdge> edges;
  std::vector<std::vector<std::size_t>> out_of;  // Each floor's edges.
  std::vector<Spot> posts;                       // Where one self may wait for another.
};

/// Whether nothing that is shut or live is in that self's way.
bool is_open(const Site& site, Entity self, const NavEdge& edge);
/// Whether a crate, or enough other selves, stand where the edge needs a boost.
bool has_step(const NavGraph& graph, const Site& site, Entity self, const NavEdge& edge);
/// Whether it is a self that can be stood on.
bool bears_weight(const Self& self);

struct Survey {
  bool with_pack = true;
  bool has_open_trapdoors = false;
};

/// The edges that take only walking, hopping, climbing and pouncing, found by playing them.
std::vector<NavEdge> find_edges(const Run& start, const Floors& floors, Survey survey,
                                const SearchLimits& limits);

/// Whether an arc from the feet to the place is likely to clear the walls. Glass and doors are ignored.
bool is_in_range(const Stage& stage, Vec2 feet, Vec2 place, float speed);

}  // namespace story
