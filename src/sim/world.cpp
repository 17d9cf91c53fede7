#include "story/sim/world.hpp"

#include <bit>

#include "story/base/hash.hpp"
#include "story/level/kinds.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "systems.hpp"

namespace story {
namespace {

template <class T>
void mix_into(Hash& hash, const T& value) {
  if constexpr (Record<T>) {
    std::apply([&](const auto&... field) { (mix_into(hash, field), ...); }, value.fields());
  } else if constexpr (AnyPool<T>) {
    for (const auto& entry : value) mix_into(hash, entry.component);
  } else if constexpr (std::ranges::range<T>) {
    mix_into(hash, value.size());
    for (const auto& item : value) mix_into(hash, item);
  } else if constexpr (std::same_as<T, Vec2>) {
    mix_into(hash, value.x);
    mix_into(hash, value.y);
  } else if constexpr (std::same_as<T, Tick>) {
    mix_into(hash, value.count);
  } else if constexpr (std::same_as<T, float>) {
    hash.add(std::bit_cast<std::uint32_t>(value == 0 ? 0.0F : value));  // The two zeros are equal.
  } else {
    hash.add(static_cast<std::uint32_t>(value));
  }
}

std::vector<Gear> gear_for(const Level& level, std::span<const Gear> brought) {
  std::vector<Gear> gear;
  const auto add = [&](Gear piece) {
    if (std::ranges::count(gear, piece) < info(piece).most) gear.push_back(piece);
  };
  for (const Gear piece : level.kit) add(piece);
  for (const Gear piece : brought) {
    if (std::ranges::count(level.ban, piece) == 0) add(piece);
  }
  std::ranges::sort(gear);
  return gear;
}

void add_components(const Stage& stage, World& world, Entity entity) {
  const Thing& thing = stage.thing(entity);
  const bool is_pocketed =
      stage.is(entity, Physics::sticky) && index_of(entity) >= stage.level().things.size();
  if (is_pocketed && !world.has(Gear::clacker)) return;
  if (info(thing.kind).device) {
    const auto link = [&](std::size_t index) {
      return Link{index < thing.links.size() ? stage.find(thing.links[index]) : Entity::none};
    };
    world.devices.set(entity, {.on = thing.on, .links = {link(0), link(1)}});
  }
  const KindInfo& kind = info(thing.kind);
  if (kind.is(Response::coincide)) world.gates.set(entity, {});
  if (kind.is(Usable::read) || kind.is(Usable::tap)) world.usages.set(entity, {});
  if (kind.is(Physics::sticky)) world.usages.set(entity, {.used = !is_pocketed});
  if (kind.is(Emission::ride) && stage.car_of(entity) == entity)
    world.cars.set(entity, {.at = to_vec(thing.at), .landing = entity});
  if (kind.is(Physics::glass)) world.panes.set(entity, {});
  if (kind.is(Usable::hack)) world.terminals.set(entity, {});
  if (kind.is(Usable::take_prize)) world.prizes.set(entity, {});
  if (is_body(thing.kind) || kind.is(Physics::sticky)) world.bodies.set(entity, {.at = to_vec(thing.at)});
  if (stage.is_guard(entity))
    world.guards.set(entity, {.since = long_ago, .facing = thing.facing, .beat = thing.facing});
  if (!stage.is_self(entity)) return;
  world.selves.set(entity, {.facing = thing.facing, .pack = stage.first_pack_of(entity)});
  world.pockets.set(entity, {.charges = stage.level().charges.value_or(tuning::charges) +
                                        static_cast<int>(world.amount(Gear::extra_charges)),
                             .rounds = static_cast<int>(world.amount(Gear::pistol))});
}

/// A level may put a body's feet on its very edge, and so the rest of it beyond.
Vec2 within_edges(const Stage& stage, Entity entity, Vec2 feet) {
  const Vec2 size = Box{{}, stage.size(entity)}.clipped(stage.extent()).size();
  return Box{{size.x / 2, 0}, stage.extent().high - Vec2{size.x / 2, size.y}}.nearest_to(feet);
}

}  // namespace

World opening_world(const Stage& stage, Cast cast, std::span<const Gear> brought) {
  World world{.gear = gear_for(stage.level(), brought)};
  for (std::size_t index = 0; index < stage.entity_count(); ++index)
    add_components(stage, world, entity_at(index));
  for (std::size_t index = 0; index < stage.selves().size(); ++index) {
    if (cast[index]) world.selves[stage.selves()[index]].stance = Stance::standing;
  }

  const Site site{stage, world};
  for (auto& [entity, body] : world.bodies) {
    body.at = within_edges(stage, entity, body.at);
    if (const std::vector<Vec2> moves = ways_out(site, site.box(entity)); !moves.empty())
      body.at += moves.front();
    body.was = body.at;
    body.peak = body.at.y;
    body.grounded = touches(site, site.box(entity), Side::down);
  }
  for (const Entity cell : stage.all(Trigger::light)) world.devices[cell].on = is_cell_lit(site, cell);
  TickContext start{stage, world};
  carry_packs(start);
  return world;
}

std::uint64_t hash_of(const World& world) {
  Hash hash;
  mix_into(hash, world);
  return hash.value();
}

}  // namespace story
