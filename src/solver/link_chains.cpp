#include "link_chains.hpp"

namespace story {

std::set<Entity> chain_of(const World& world, Entity device) {
  std::set<Entity> chain{device};
  for (std::vector<Entity> open{device}; !open.empty();) {
    const Links& links = world.devices[open.back()].links;
    open.pop_back();
    for (const Link& link : links.both()) {
      if (link.to != Entity::none && chain.insert(link.to).second) open.push_back(link.to);
    }
  }
  return chain;
}

bool is_in_a_loop(const World& world, Entity device) {
  return std::ranges::any_of(chain_of(world, device),
                             [&](Entity member) { return world.devices[member].links.lead_to(device); });
}

bool has_a_running_loop(const World& world) {
  return std::ranges::any_of(world.pulses, [&](const Pulse& pulse) { return is_in_a_loop(world, pulse.to); });
}

}  // namespace story
