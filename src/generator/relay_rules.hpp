// The indirect causes that a job can be made of.
#pragma once

#include "story/generator/recipe.hpp"
#include "story/level/kinds.hpp"

namespace story {

/// What carries the effect of one thing to a device that it is not linked to.
enum class RelayType {
  shine,  // Light falls on the sensor.
  spill,  // A door or a hatch lets light through to it.
  sight,  // It sees a self by the light.
  noise,
  errand,    // A guard is sent to it.
  step_off,  // A guard is sent away from it.
  release,   // A door lets a patrol through to it.
  drop,      // A guard or a crate falls on it.
  push,      // A self pushes a crate onto it, through a gap in a wall.
  crash,     // A self breaks in through glass. It hears that, or a guard comes running past it.
};

/// Why a relay does nothing at first. Each is a door, which has to be pulsed too.
enum class Snag {
  none,
  blocked,        // It is shut, in the way of the guard or the light.
  second_light,   // It is open, and he is lit through it.
  nearer_switch,  // It is open, and he would go to the switch behind it.
};

/// One indirect cause: a pulse to the input makes the sensor send one.
struct Relay {
  Kind input;
  RelayType type;
  Kind sensor;
  Snag snag = Snag::none;

  /// Its input is no device: a self has to move it or break it.
  bool is_physical() const { return type == RelayType::push || type == RelayType::crash; }
  /// A self can often be seen or heard without the input's help, which would skip all that came before it.
  bool must_come_first() const {
    return is_physical() || type == RelayType::sight || type == RelayType::noise;
  }
  bool is_errand() const { return type == RelayType::errand || type == RelayType::step_off; }
  bool needs_a_walk() const { return is_errand() || type == RelayType::release; }
  bool is_blackout() const { return is_errand() && has_trait(input, Emission::light); }
  bool is_loud() const {
    return type == RelayType::crash || has_trait(input, Emission::siren) ||
           has_trait(input, Emission::bullet);
  }
  bool uses_a_gun() const { return has_trait(input, Wiring::gun) || has_trait(sensor, Wiring::gun); }
  /// Its plate starts with a guard on it, so its circuit has to start locked.
  bool goes_off_at_once() const { return type == RelayType::step_off; }
  /// It cannot be set off again.
  bool is_one_shot() const { return is_physical() || type == RelayType::drop; }
  int rooms() const { return is_slab(input) || is_landing(input) || type == RelayType::sight ? 2 : 1; }
  /// A second pulse follows the first, as the light goes again or the guard comes back.
  bool pulses_twice() const;
  /// Whether a fixed link from its sensor would work, and leave the player something to think of.
  bool can_be_linked_ahead() const;
  bool is_like(const Relay& other) const;
  std::vector<Snag> possible_snags() const;
  bool can_be_snagged() const { return !possible_snags().empty(); }
};

/// All that the recipe allows, with no snags.
std::vector<Relay> relays_in(const Recipe& recipe);

/// Seeds take turns to leave some of those out, so that no trick comes up night after night.
std::vector<Relay> relays_for_seed(const Recipe& recipe);

/// The kinds with the trait that the recipe allows.
std::vector<Kind> allowed_kinds(const Recipe& recipe, Trait trait);

}  // namespace story
