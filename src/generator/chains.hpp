// Builds each obstacle's chain of causes, and puts its devices on circuits.
#pragma once

#include "relays.hpp"
#include "route.hpp"

namespace story {

struct Chains {
  std::vector<BuiltRelay> relays;
  int circuits = 0;  // How many are in use.
  bool needs_bridge = false;
};

/// It also adds the partners.
Chains build_chains(BuildingLayout& layout, const Recipe& recipe, const Puzzle& puzzle, const Route& route);

/// Gives each fixed device the circuit of those that it is linked with, since a link must not cross circuits.
void spread_circuits(BuildingLayout& layout);

inline void put_on_circuit(Thing& device, int circuit) {
  device.fixed = false;
  device.circuit = circuit;
}

}  // namespace story
