#include "story/sim/stage.hpp"

#include "story/sim/sight.hpp"

namespace story {

Stage::Stage(Level level) : level_(std::move(level)) {
  for (const Thing& thing : level_.things) add(thing);
  for (const Entity self : selves()) {
    if (!thing(self).pack) continue;
    first_packs_[self] = entity_at(entity_count());
    belongings_.push_back({.kind = Kind::pack, .id = pack_id(thing(self)), .at = thing(self).at});
    add(belongings_.back());
  }
  for (const Entity self : selves()) {
    for (std::size_t index = 0; index < clackers_each; ++index) {
      add(belongings_.emplace_back(
          Thing{.kind = Kind::clacker, .id = clacker_id(thing(self), index), .at = thing(self).at}));
    }
  }
  for (auto& [name, landings] : shafts_)
    std::ranges::stable_sort(landings, {}, [&](Entity landing) { return box(landing).low.y; });
  index_traits();
  index_solids();
  index_zones();
  for (const Entity cell : all(Trigger::light)) light_rays_[cell] = trace_light_rays(*this, box(cell));
}

const Thing& Stage::thing(Entity entity) const {
  const std::size_t index = index_of(entity);
  return index < level_.things.size() ? level_.things[index] : belongings_[index - level_.things.size()];
}

Entity Stage::find(std::string_view id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? Entity::none : found->second;
}

Entity Stage::first_pack_of(Entity self) const {
  return first_packs_.contains(self) ? first_packs_.at(self) : Entity::none;
}

std::size_t Stage::index_of_self(Entity self) const {
  return static_cast<std::size_t>(std::ranges::find(selves(), self) - selves().begin());
}

std::span<const Entity> Stage::clackers_of(Entity self) const {
  return all(Kind::clacker)
      .last(selves().size() * clackers_each)
      .subspan(index_of_self(self) * clackers_each, clackers_each);
}

Entity Stage::room_at(Vec2 place) const {
  Entity front = Entity::none;
  for_each_zone(Kind::room, Box::around(place, {}).grown(0.02F),
                [&](Entity room) { front = std::max(front, room); });
  return front;
}

void Stage::add(const Thing& thing) {
  const Entity entity = entity_at(places_.size());
  const Box box = bounds(thing);
  const KindInfo& kind = story::info(thing.kind);
  places_.push_back(
      {&kind, thing.kind, kind.physics, box, kind.sized() ? box.size() : Vec2(kind.footprint), box});
  by_trait_[Trait(thing.kind).index].push_back(entity);
  if (!thing.id.empty()) by_id_[thing.id] = entity;
  if (is_landing(thing.kind)) shafts_[{thing.kind, thing.shaft}].push_back(entity);
}

void Stage::index_traits() {
  for (const Kind kind : every<Kind>()) {
    const auto append_to = [&](std::vector<Entity>& list) {
      list.insert(list.end(), all(kind).begin(), all(kind).end());
    };
    for (std::size_t trait = Trait::most_kinds; trait < Trait::count; ++trait) {
      // Nothing asks for the things that lack a trait, and those lists would be the longest.
      if (story::info(kind).traits[trait] && trait % Trait::most_values != 0) append_to(by_trait_[trait]);
    }
    if (story::info(kind).rules.on_time != Tick{}) append_to(timed_);
  }
}

void Stage::index_solids() {
  const Box inside = extent();
  const Box outside = inside.grown(10);
  for (const Box& edge :
       {Box{outside.low, {outside.high.x, 0}}, Box{{outside.low.x, inside.high.y}, outside.high},
        Box{outside.low, {0, outside.high.y}}, Box{{inside.high.x, outside.low.y}, outside.high}}) {
    solids_.push_back({edge, Material::slick});
  }
  for (const Entity wall : all(Physics::wall)) {
    solids_.push_back({box(wall), thing(wall).slick ? Material::slick : Material::wall, wall});
  }
  for (const Entity pane : all(Physics::glass)) solids_.push_back({box(pane), Material::glass, pane});
  for (const Entity door : all(Physics::door)) solids_.push_back({box(door), Material::door, door});

  std::vector<Box> boxes;
  boxes.reserve(solids_.size());
  for (const Solid& solid : solids_) boxes.push_back(solid.box);
  solid_grid_ = BoxGrid(std::move(boxes));
}

void Stage::index_zones() {
  for (const Entity lamp : all(Emission::light)) {
    places_[index_of(lamp)].zone =
        Box::around(bulb_of(*this, lamp), {}).grown(static_cast<float>(thing(lamp).range));
  }
  for (const Entity sensor : all(Trigger::beam))
    places_[index_of(sensor)].zone = beam_from(box(sensor).feet());

  for (const Kind kind : every<Kind>()) {
    std::vector<Box> zones;
    for (const Entity entity : all(kind)) zones.push_back(zone(entity));
    zone_grids_.emplace_back(std::move(zones));
  }
}

Box Stage::beam_from(Vec2 sensor) const {
  Box beam = Box::between({sensor.x, 0}, sensor).grown({0.02F, 0});
  for_each_solid(beam, [&](const Solid& solid) {
    const bool is_floor =
        solid.material != Material::glass && (!has(solid.entity) || is_slab(kind(solid.entity)));
    if (is_floor && solid.box.high.y <= sensor.y) beam.low.y = std::max(beam.low.y, solid.box.high.y);
  });
  return beam;
}

}  // namespace story
