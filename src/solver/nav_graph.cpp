#include "nav_graph.hpp"

#include <utility>

#include "story/sim/abilities.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

using NavEdges = std::vector<NavEdge>;

void add_edge(NavEdges& edges, const Floors& floors, Vec2 from, Vec2 to, NavEdge edge) {
  const std::optional<FloorId> first = floors.under(from);
  const std::optional<FloorId> second = floors.under(to);
  if (!first || !second || first == second) return;
  edge.from = *first;
  edge.to = *second;
  edge.start = floors[*first].nearest_to(from.x);
  edge.end = floors[*second].nearest_to(to.x);
  edges.push_back(std::move(edge));
}

bool is_joined(const NavEdges& edges, FloorId from, FloorId to) {
  return std::ranges::any_of(edges, [&](const NavEdge& edge) { return edge.from == from && edge.to == to; });
}

void add_shafts(NavEdges& edges, const Floors& floors, const Stage& stage) {
  for (const Usable way : {Usable::stairs, Usable::lift}) {
    for (const Entity here : stage.all(way)) {
      for (const Entity there : stage.shaft_of(here)) {
        const Vec2 from = stage.box(here).feet();
        const Vec2 to = stage.box(there).feet();
        const float seconds = length(to - from) / tuning::lift_speed + (way == Usable::lift ? 1.0F : 0);
        add_edge(edges, floors, from, to, {.seconds = seconds, .steps = line("use", word_for(stage, there))});
      }
    }
  }
}

void add_trapdoors(NavEdges& edges, const Floors& floors, const Run& start, const SearchLimits& limits) {
  const Stage& stage = *start.stage;
  const auto is_trapdoor = [&](Entity thing) {
    return stage.is(thing, Physics::door) && is_slab(stage.kind(thing));
  };
  if (std::ranges::none_of(stage.all(Physics::door), is_trapdoor)) return;
  for (const Entity trapdoor : stage.all(Physics::door)) {
    if (!is_trapdoor(trapdoor)) continue;
    const Box& box = stage.box(trapdoor);
    const Vec2 above{box.centre().x, box.high.y};
    add_edge(edges, floors, above, box.feet() - Vec2{0, 0.1F},
             {.seconds = 1, .steps = line("walk", word_for(above.x)), .obstacles = {trapdoor}});
  }
  for (NavEdge& edge : find_edges(start, floors, {.has_open_trapdoors = true}, limits)) {
    if (floors[edge.to].y > floors[edge.from].y && std::ranges::any_of(edge.obstacles, is_trapdoor))
      edges.push_back(std::move(edge));
  }
}

void add_broken_panes(NavEdges& edges, const Floors& floors, const Stage& stage) {
  for (const Entity pane : stage.all(Physics::glass)) {
    const Box& box = stage.box(pane);
    const auto walk = [&](Vec2 from, Vec2 to) {
      const std::optional<FloorId> floor = floors.under(from);
      if (floor && floors[*floor].y > box.low.y - 0.05F)
        add_edge(edges, floors, from, to,
                 {.seconds = 0.5F, .steps = line("walk", word_for(to.x)), .obstacles = {pane}});
    };
    if (box.width() > box.height()) {
      walk({box.centre().x, box.high.y}, box.feet() - Vec2{0, 0.1F});
    } else {
      for (const float side : {-0.8F, 0.8F}) walk(box.feet() + Vec2{side, 0}, box.feet() - Vec2{side, 0});
    }
  }
}

/// Ledges that are out of reach, but not from the top of other selves or a crate.
void add_boosts(NavEdges& edges, const Floors& floors, const Run& start) {
  const Stage& stage = *start.stage;
  const Vec2 self = stage.size(start.self());
  const float steps =
      static_cast<float>(stage.selves().size() - 1) * self.y + (stage.all(Physics::block).empty() ? 0.0F : 1);
  const float speed = pounce_speed(start.site(), start.self(), tuning::full_charge);
  const float pounce = speed * speed / (2 * tuning::gravity);
  const float reach = steps + std::max(pounce, tuning::hop_height_unladen) + tuning::mantle_height;
  NavEdges unaided = edges;
  std::erase_if(unaided, [&](const NavEdge& edge) {
    return std::ranges::any_of(edge.obstacles,
                               [&](Entity obstacle) { return stage.is(obstacle, Emission::pull); });
  });
  for (FloorId ledge = 0; ledge < floors.size() && steps > 0; ++ledge) {
    for (const Facing way : both_ways) {
      const Floor& floor = floors[ledge];
      const Vec2 beside{
          floor.limit(way) + direction_of(way) * (floor.end(way) == Floor::End::edge ? 0.4F : 1),
          floor.y - 0.1F};
      const std::optional<FloorId> below = floors.under(beside);
      if (floor.is_walled(way) || !below || floor.y - floors[*below].y > reach ||
          is_joined(unaided, *below, ledge))
        continue;
      const Box shaft = Box::between(beside, {beside.x, floors[*below].y + 0.1F}).grown(0.01F);
      if (stage.any_solid(shaft, [](const Solid& /*solid*/) { return true; })) continue;
      const float lacking = floor.y - floors[*below].y - std::max(pounce, tuning::hop_height);
      NavEdge boost{.seconds = 2,
                    .helpers = static_cast<std::size_t>(std::max(std::ceil(lacking / self.y), 1.0F))};
      const Vec2 top{floor.inset(way, 0.5F), floor.y};
      for (const Trait trait : {Trait{Physics::door}, Trait{Emission::pull}})
        stage.for_each_zone(trait, Box::between(beside, top).moved({0, 1}),
                            [&](Entity obstacle) { boost.obstacles.push_back(obstacle); });
      add_edge(edges, floors, beside, top, std::move(boost));
    }
  }
}

/// A self that cannot climb on another may still fall on it, and step off onto the ledge.
void add_falls_onto_steps(NavGraph& graph, const Stage& stage) {
  const NavEdges edges = graph.edges;
  for (const NavEdge& boost : edges) {
    if (!boost.needs_boost() || boost.helpers > 1 || stage.selves().size() == 1) continue;
    for (NavEdge fall : edges) {
      if (fall.to != boost.from || std::abs(fall.end - boost.start) > 1 ||
          graph.floors[fall.from].y <= graph.floors[boost.to].y || !fall.steps.starts_with("walk"))
        continue;
      fall.post = graph.posts.size();
      graph.posts.push_back({fall.to, fall.end});
      fall.to = boost.to;
      fall.end = boost.end;
      fall.steps += line("walk", word_for(boost.end));
      std::ranges::copy_if(boost.obstacles, std::back_inserter(fall.obstacles),
                           [&](Entity obstacle) { return stage.is(obstacle, Physics::door); });
      graph.edges.push_back(std::move(fall));
    }
  }
}

bool may_lack_a_pack(const Stage& stage) {
  return !stage.all(Kind::hook).empty() ||
         std::ranges::any_of(stage.selves(), [&](Entity self) { return !stage.thing(self).pack; });
}

}  // namespace

NavGraph::NavGraph(const Run& start, Resolution fineness, const SearchLimits& limits)
    : resolution(fineness),
      floors(*start.stage, resolution),
      edges(find_edges(start, floors, {}, limits)),
      out_of(floors.size()) {
  if (may_lack_a_pack(*start.stage)) {
    for (NavEdge& edge : find_edges(start, floors, {.with_pack = false}, limits)) {
      edge.needs_no_pack = true;
      if (!is_joined(edges, edge.from, edge.to)) edges.push_back(std::move(edge));
    }
  }
  add_boosts(edges, floors, start);
  add_shafts(edges, floors, *start.stage);
  add_trapdoors(edges, floors, start, limits);
  add_broken_panes(edges, floors, *start.stage);
  add_falls_onto_steps(*this, *start.stage);
  for (std::size_t index = 0; index < edges.size(); ++index) out_of[edges[index].from].push_back(index);
}

bool is_open(const Site& site, Entity self, const NavEdge& edge) {
  const bool has_pack = site.world.selves[self].has_pack();
  const auto is_in_the_way = [&](Entity obstacle) {
    if (const Pane* pane = site.world.panes.find(obstacle)) return !pane->broken;
    const bool is_on = site.world.devices[obstacle].on;
    return site.stage.is(obstacle, Emission::pull) ? is_on && has_pack : !is_on;
  };
  return !(edge.needs_no_pack && has_pack) && std::ranges::none_of(edge.obstacles, is_in_the_way);
}

bool bears_weight(const Self& self) { return self.has_pack() && self.stance != Stance::dead; }

bool has_step(const NavGraph& graph, const Site& site, Entity self, const NavEdge& edge) {
  const auto is_at_its_foot = [&](Entity body) {
    const Vec2 feet = site.world.bodies[body].at;
    return std::abs(feet.x - edge.start) < 1 && graph.floors.under(feet) == edge.from;
  };
  const auto is_a_step = [&](Entity other) {
    return other != self && site.is_present(other) && bears_weight(site.world.selves[other]) &&
           is_at_its_foot(other);
  };
  return std::ranges::any_of(site.stage.all(Physics::block), is_at_its_foot) ||
         std::cmp_greater_equal(std::ranges::count_if(site.stage.selves(), is_a_step), edge.helpers);
}

}  // namespace story
