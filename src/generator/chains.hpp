// Builds each obstacle's chain of causes, and puts its devices on circuits.
#pragma once

#include "relays.hpp"
#include "route.hpp"

namespace story {

/// Every source that the player sets off is on this one, so there is always a choice to make on it.
inline constexpr int players_circuit = 1;

struct Chains {
  std::vector<BuiltRelay> relays;
  int circuits = players_circuit;  // How many are in use.
};

/// It also adds the partners.
Chains build_chains(BuildingLayout& layout, const Recipe& recipe, const Puzzle& puzzle, const Route& route);

inline void put_on_circuit(Thing& device, int circuit) {
  device.fixed = false;
  device.circuit = circuit;
}

}  // namespace story
