// How one device sets off another: by a link, or through the building, whatever their circuits.
#pragma once

#include <set>

#include "story/history/run.hpp"
#include "story/platform/task.hpp"

namespace story {

/// What carries it. With `person`, someone is sent or dropped onto the second device.
STORY_ENUM(Carrier, light, noise, person);

struct Influence {
  Entity from = Entity::none;
  Entity to = Entity::none;
  Carrier carrier = Carrier::light;

  friend bool operator==(const Influence&, const Influence&) = default;
};

/// Those that are not links, as things stand. Each device is pulsed on a copy of the world, to see what it
/// sets off.
std::vector<Influence> influences_in(const Site& site, const Cancelled& cancelled = {});
/// Where those from one device go.
std::set<Entity> influenced_by(const Site& site, Entity device);
/// Those that the player is shown: none from a device that nothing could set off.
std::vector<Influence> live_influences_in(const Site& site, const Cancelled& cancelled = {});

/// The devices that go off with nobody playing, such as a beam on a patrol.
std::set<Entity> set_off_unprompted(const Site& site, const Cancelled& cancelled = {});

/// All that can reach one device, and all that it reaches.
struct Trace {
  Entity device = Entity::none;
  std::set<Entity> upstream;
  std::set<Entity> downstream;
  std::vector<Influence> influences;  // Those on the way.

  bool has(Entity other) const {
    return other == device || upstream.contains(other) || downstream.contains(other);
  }
  /// Whether a link or an influence between the two leads to the device or from it.
  bool follows(Entity from, Entity to) const {
    return to == device || from == device || upstream.contains(to) || downstream.contains(from);
  }
};

Trace trace_of(const World& world, std::span<const Influence> influences, Entity device);

}  // namespace story
