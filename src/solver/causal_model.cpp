#include "causal_model.hpp"

#include "story/platform/parallel.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// Each is probed for 25 s, with all the level's people.
constexpr std::size_t most_probed_devices = 200;

World with_doors_open(const Run& start) {
  World world = start.world;
  for (const Entity door : start.stage->all(Emission::passage)) {
    if (is_slab(start.stage->kind(door))) continue;
    world.devices[door].on = true;
    world.devices[door].broken = true;
  }
  return world;
}

/// A guard touches a scanner only if its door is in his way.
World with_scanners_doors_shut(const Run& start, World world) {
  for (const Entity scanner : start.stage->all(Trigger::guards_hand)) {
    const Entity door = start.world.devices[scanner].links.first.to;
    if (door != Entity::none) world.devices[door] = start.world.devices[door];
  }
  return world;
}

/// Returns whether there are any.
bool add_views(CausalModel& model, const Site& site, Entity camera, bool of_a_rider = false) {
  Eye eye = eye_of(site, camera);
  eye.sees_in_dark = true;
  std::map<std::pair<FloorId, Entity>, float> nearest;
  for_each_foothold(site, Box::around(eye.at, {tuning::sight_in_light, 5}), 0.5F, [&](const Box& standing) {
    const std::optional<FloorId> floor = model.graph.floors.under(standing.feet());
    const Box self = standing.moved({0, of_a_rider ? standing.height() : 0});
    if (!floor || !glimpse(site, eye, self) ||
        !glimpse(site, eye, self.moved({-0.3F * direction_of(eye.facing), 0})))
      return;
    // On his own floor, a self can walk up to a guard.
    if (site.stage.is_guard(camera) && floor == model.graph.floors.under(site.box(camera).feet())) return;
    const auto offer = [&](Entity lamp) {
      float& x = nearest.try_emplace({*floor, lamp}, self.centre().x).first->second;
      if (std::abs(self.centre().x - eye.at.x) < std::abs(x - eye.at.x)) x = self.centre().x;
    };
    if (distance(eye.at, self) < tuning::sight_in_dark) offer(Entity::none);
    site.stage.for_each_zone(Emission::light, self, [&](Entity lamp) {
      if (shines_on(site, lamp, self.grown({-0.29F, 0}))) offer(lamp);
    });
  });
  for (const auto& [key, x] : nearest)
    model.views.push_back({camera, key.second, {key.first, x}, of_a_rider});
  return !nearest.empty();
}

void add_falls_onto_selves(CausalModel& model) {
  NavGraph& graph = model.graph;
  for (NavEdge fall : graph.edges) {
    const auto is_served = [&](const CausalModel::View& view) {
      return view.needs_stack && view.spot.floor == fall.to;
    };
    const float height = graph.floors[fall.from].y - graph.floors[fall.to].y;
    if (fall.post || !fall.steps.starts_with("walk") || height < 2 * info(Kind::self).footprint.y ||
        std::ranges::none_of(model.views, is_served))
      continue;
    fall.post = graph.posts.size();
    graph.posts.push_back({fall.to, fall.end});
    model.falls_onto_selves.push_back(std::move(fall));
  }
}

void add_light_paths(CausalModel& model, const Run& start, Entity cell) {
  const Stage& stage = *start.stage;
  World world = start.world;
  for (const Entity door : stage.all(Emission::passage)) world.devices[door].on = true;
  stage.for_each_zone(Emission::light, stage.box(cell), [&](Entity lamp) {
    const auto shines = [&] { return shines_on({stage, world}, lamp, stage.box(cell)); };
    if (!shines()) return;
    CausalModel::LightPath& path = model.light_paths.emplace_back(CausalModel::LightPath{lamp, cell});
    stage.for_each_zone(Physics::door, stage.box(lamp).joined(stage.box(cell)), [&](Entity door) {
      world.devices[door].on = false;
      if (!shines()) path.shutters.push_back(door);
      world.devices[door].on = true;
    });
  });
}

void add_drops(CausalModel& model, const Stage& stage, Entity hook) {
  const Floors& floors = model.graph.floors;
  const Vec2 lip = stage.box(hook).feet();
  const std::optional<FloorId> top = floors.under(lip);
  if (!top) return;
  for (const float side : {-0.4F, 0.4F}) {
    CausalModel::PackDrop drop{{*top, lip.x}};
    Vec2 at = lip + Vec2{side, -1.3F};
    if (stage.any_solid(Box::around(at + Vec2{0, 1.1F}, {0.05F, 0.05F}),
                        [](const Solid& solid) { return solid.material != Material::door; }))
      continue;
    while (const std::optional<FloorId> below = floors.under(at)) {
      drop.to = {*below, at.x};
      stage.for_each_zone(Trigger::weight,
                          Box::standing({at.x, floors[*below].y}, info(Kind::pack).footprint),
                          [&](Entity plate) { drop.plate = plate; });
      model.drops.push_back(drop);
      at.y = floors[*below].y - 0.1F;
      const std::size_t before = drop.trapdoors.size();
      stage.for_each_zone(Physics::door, Box::around(at, {0.01F, 0.01F}),
                          [&](Entity door) { drop.trapdoors.push_back(door); });
      if (drop.trapdoors.size() == before) break;
    }
  }
}

void add_hatches(CausalModel& model, const Site& site) {
  const Floors& floors = model.graph.floors;
  const Vec2 self = info(Kind::self).footprint;
  for (FloorId id = 0; id < floors.size(); ++id) {
    for (const Facing way : both_ways) {
      const Box near = Box::standing({floors[id].limit(way), floors[id].y}, self);
      for (const FloorId other : floors.in(near.grown(tuning::reach))) {
        const Box far = Box::standing({floors[other].nearest_to(near.centre().x), floors[other].y}, self);
        if (other == id || distance(near, far) > tuning::reach ||
            !is_unobstructed(site, near.centre(), far.centre()))
          continue;
        model.hatches.push_back({{id, near.centre().x}, model.graph.posts.size()});
        model.graph.posts.push_back({other, far.centre().x});
      }
    }
  }
}

void add_crate_gaps(CausalModel& model, const Site& site, Entity crate) {
  const Floors& floors = model.graph.floors;
  const std::optional<FloorId> id = floors.under(site.box(crate).feet());
  if (!id) return;
  const Vec2 size = site.stage.size(crate);
  for (const Facing way : both_ways) {
    const Floor& floor = floors[*id];
    const float ahead = direction_of(way) * (info(Kind::self).footprint.x + size.x) / 2;
    const Box pushed = Box::standing({floor.limit(way) + ahead, floor.y}, size);
    if (floor.end(way) != Floor::End::wall || !is_clear(site, pushed)) continue;
    site.stage.for_each_zone(Trigger::weight, pushed, [&](Entity plate) {
      if (floors.under(site.box(plate).feet()) != id)
        model.crate_gaps.push_back({{*id, floor.limit(way)}, plate});
    });
  }
}

}  // namespace

CausalModel::CausalModel(const Run& start, Resolution resolution, const SearchLimits& limits)
    : graph(start, resolution, limits) {
  const Stage& stage = *start.stage;
  if (limits.must_stop()) return;
  const World open = with_doors_open(start);
  for (const Entity camera : stage.all(Trigger::sight)) {
    // One that looks over every head may still see the top of a stack.
    if (!add_views(*this, {stage, open}, camera) && stage.selves().size() > 1)
      add_views(*this, {stage, open}, camera, /*of_a_rider=*/true);
  }
  add_falls_onto_selves(*this);
  for (const Entity guard : stage.guards()) {
    if (is_wired(start.site(), guard)) add_views(*this, {stage, open}, guard);
  }
  for (const Entity cell : stage.all(Trigger::light)) add_light_paths(*this, start, cell);
  for (const Entity hook : stage.all(Kind::hook)) add_drops(*this, stage, hook);
  for (const Entity crate : stage.all(Physics::block)) add_crate_gaps(*this, start.site(), crate);
  if (stage.selves().size() > 1) add_hatches(*this, start.site());
  if (start.world.devices.size() > most_probed_devices) return;

  unprompted = set_off_unprompted(start.site());
  const std::array worlds{start.world, open, with_scanners_doors_shut(start, open)};
  auto found = in_parallel(worlds[2] == open ? 2 : 3, [&](std::size_t index) {
    return influences_in({stage, worlds[index]});
  });
  influences = std::move(found[0]);
  const auto is_new = [&](const Influence& later) {
    return std::ranges::count(influences, later) + std::ranges::count(later_influences, later) == 0;
  };
  for (const std::vector<Influence>& more : std::span(found).subspan(1))
    std::ranges::copy_if(more, std::back_inserter(later_influences), is_new);
}

std::vector<Spot> CausalModel::spots_of(const Site& site, Entity thing) const {
  const Box box = site.box(thing);
  const std::optional<FloorId> under = graph.floors.under(box.feet());
  std::vector<Spot> spots;
  if (under) spots.push_back({*under, box.centre().x});
  if (!site.world.bodies.contains(thing) && !site.stage.is(thing, Usable::handle)) return spots;
  for (const FloorId id : graph.floors.in(box.grown(tuning::reach))) {
    const Floor& floor = graph.floors[id];
    const Box self = Box::standing({floor.nearest_to(box.centre().x), floor.y}, info(Kind::self).footprint);
    if (id != under && floor.y < box.high.y - 0.1F && is_unobstructed(site, self.centre(), box.centre()))
      spots.push_back({id, self.centre().x});
  }
  return spots;
}

}  // namespace story
