#pragma once

#include <bitset>
#include <cstdint>

#include "story/ecs/pool.hpp"
#include "story/sim/components.hpp"
#include "story/sim/stage.hpp"

namespace story {

/// All that changes in play. An entity has the same components from the first tick to the last.
struct World {
  Tick tick;
  Pool<Body> bodies;
  Pool<Self> selves;
  Pool<Guard> guards;
  Pool<Device> devices;
  Pool<Pane> panes;
  Pool<Terminal> terminals;
  Pool<Prize> prizes;
  std::vector<Pulse> pulses;

  STORY_FIELDS(World, tick, bodies, selves, guards, devices, panes, terminals, prizes, pulses);
};

/// Which selves take part, in the level's order. The others wait as outlines.
using Cast = std::bitset<most_selves>;

World opening_world(const Stage& stage, Cast cast);

/// The same on every platform.
std::uint64_t hash_of(const World& world);

/// Throws an InputError unless `step` and drawing can safely be given this world, which came from a file.
void require_sound(const Stage& stage, const World& world);

/// A world on its stage: what every question about play needs.
struct Site {
  const Stage& stage;
  const World& world;

  /// Where the entity is now.
  Box box(Entity entity) const {
    const Body* body = world.bodies.find(entity);
    return body != nullptr ? Box::standing(body->at, stage.size(entity)) : stage.box(entity);
  }

  /// The self, living or dead, that has this pack on.
  Entity wearer_of(Entity pack) const {
    for (const auto& [entity, self] : world.selves) {
      if (self.pack == pack) return entity;
    }
    return Entity::none;
  }

  /// False for a self that is waiting and for a pack that is being worn.
  bool is_present(Entity body) const {
    if (stage.kind(body) == Kind::self) return world.selves[body].stance != Stance::waiting;
    return stage.kind(body) != Kind::pack || wearer_of(body) == Entity::none;
  }
};

}  // namespace story
