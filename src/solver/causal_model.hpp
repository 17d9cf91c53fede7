// What can cause what in a level, and from where. It is a guide and may be wrong either way: every move that
// it suggests is tried on the real world.
#pragma once

#include <map>

#include "nav_graph.hpp"
#include "story/history/influences.hpp"

namespace story {

struct CausalModel {
  /// Where a camera, or a guard from his post, would see a self: in any light if `lamp` is none, and
  /// otherwise by that one.
  struct View {
    Entity camera = Entity::none;
    Entity lamp = Entity::none;
    Spot spot;
    bool needs_stack = false;
  };
  /// Where the pack of a self that falls past a hook ends up, if those trapdoors are open.
  struct PackDrop {
    Spot from;
    Spot to;
    std::vector<Entity> trapdoors;
    Entity plate = Entity::none;  // That it lands on.
  };
  /// A lamp that shines on a photocell, once those doors are open.
  struct LightPath {
    Entity lamp = Entity::none;
    Entity cell = Entity::none;
    std::vector<Entity> shutters;
  };
  /// Two places on different floors, close enough to hand a pack between.
  struct Hatch {
    Spot near;
    std::size_t far = 0;  // One of the graph's posts.
  };

  /// A self that pushes a crate to the end of its floor puts it through a gap, onto a plate.
  struct CrateGap {
    Spot end;
    Entity plate = Entity::none;
  };

  /// Stops early, with part of the level, if the search must stop.
  CausalModel(const Run& start, Resolution resolution, const SearchLimits& limits);

  /// The floor under it and, for what moves, any other that it can be reached from.
  std::vector<Spot> spots_of(const Site& site, Entity thing) const;

  NavGraph graph;
  std::vector<View> views;
  std::vector<NavEdge> falls_onto_selves;  // Each makes a stack, on a floor where a view needs one.
  std::vector<LightPath> light_paths;
  std::vector<PackDrop> drops;
  std::vector<Hatch> hatches;
  std::vector<CrateGap> crate_gaps;
  std::vector<Influence> influences;        // As the level starts.
  std::vector<Influence> later_influences;  // The further ones that it has with every door open.
  std::set<Entity> unprompted;
};

}  // namespace story
