// A job's obstacles and the causes that clear them, before there is any building.
#pragma once

#include "random.hpp"
#include "story/generator/recipe.hpp"
#include "story/level/kinds.hpp"

namespace story {

/// What carries the effect of one device to another that it is not linked to.
enum class RelayType {
  shine,  // Light falls on the sensor.
  spill,  // A door lets light through to it.
  sight,  // It sees a self by the light.
  noise,
  errand,   // A guard is sent past it.
  release,  // A door lets a patrol through to it.
  drop,     // A guard or a crate falls on it.
};

/// One indirect cause: a pulse to the input makes the sensor send one.
struct Relay {
  Kind input;
  RelayType type;
  Kind sensor;

  friend bool operator==(const Relay&, const Relay&) = default;
};

/// A self can often be seen or heard without the input's help, which would skip all that came before it.
inline bool must_come_first(const Relay& relay) {
  return relay.type == RelayType::sight || relay.type == RelayType::noise;
}

/// From what a self sets off, through each relay in turn, and last through a delay or a gate if it has one.
struct Chain {
  Kind source = Kind::switch_;
  std::vector<Relay> relays;
  std::optional<Kind> logic;

  bool has_delay() const { return logic && has_trait(*logic, Response::delay); }
};

/// What another self does for an obstacle.
enum class Partner {
  none,
  holds_plate,  // It is open only while he stands far away.
  is_inside,    // He is shut in with its source, until a second chain lets him get to it.
};

struct Obstacle {
  Kind device = Kind::door;  // What bars the way, fells the sentry who does, or lights it for a lookout.
  Chain chain;
  Partner partner = Partner::none;
  Chain partners_release;

  bool is_timed() const {
    return info(device).rules.on_time != Tick{} && has_trait(device, Emission::passage);
  }
};

/// In the order that they are met.
using Puzzle = std::vector<Obstacle>;

/// It has exactly the recipe's depth. Throws DoesNotFit now and then.
Puzzle compose_puzzle(const Recipe& recipe, Random& random);

/// The kinds with the trait that the recipe allows.
std::vector<Kind> allowed_kinds(const Recipe& recipe, Trait trait);

/// How many indirect causes a puzzle can be sure to have, not counting selves.
int most_causes_in(const Recipe& recipe);

}  // namespace story
