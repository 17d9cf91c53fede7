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

  bool is_blackout() const { return type == RelayType::errand && has_trait(input, Emission::light); }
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

/// Why the plain link from the source to an obstacle is not enough.
enum class Catch {
  none,
  too_far,         // It shuts again before a self can get there.
  air_lock,        // A second door shuts as it opens, so it needs a pulse while a self is between them.
  lights_lookout,  // The lamp that opens it shows the room beyond to a guard.
};

/// What another self does for an obstacle.
enum class Partner {
  none,
  holds_plate,  // It is open only while he stands far away.
  times_pulse,  // He sets off its source while the other waits at it, since it is too far.
  is_trapped,   // Whoever goes to its source cannot come back.
  is_inside,    // He is shut in with its source, until a second chain lets him get to it.
};

struct Obstacle {
  Kind device = Kind::door;  // What bars the way, fells the sentry who does, or lights it for a lookout.
  Chain chain;
  bool has_sentry = false;
  bool is_way_out = false;  // It comes after the prize.
  Catch catch_ = Catch::none;
  Partner partner = Partner::none;
  Chain partners_release;

  bool bars_the_way() const { return !has_sentry && has_trait(device, Emission::passage); }
  bool is_timed() const { return bars_the_way() && info(device).rules.on_time != Tick{}; }
  bool is_plain_door() const { return bars_the_way() && !is_timed() && catch_ == Catch::none; }
  /// The pulse has to come once the self is there: by a delay, a guard's walk or a partner.
  bool needs_late_pulse() const { return catch_ == Catch::too_far || catch_ == Catch::air_lock; }
  bool is_one_way() const { return catch_ == Catch::air_lock || partner == Partner::holds_plate; }
};

/// In the order that they are met.
using Puzzle = std::vector<Obstacle>;

/// It has exactly the recipe's depth. Throws DoesNotFit now and then.
Puzzle compose_puzzle(const Recipe& recipe, Random& random);

/// Whether it has none of the parts that vetting most often rejects.
bool is_likely_to_pass(const Puzzle& puzzle);

/// A relay that the recipe allows, with a snag.
Relay snagged_relay(const Recipe& recipe, Random& random);

/// The kinds with the trait that the recipe allows.
std::vector<Kind> allowed_kinds(const Recipe& recipe, Trait trait);

/// How many indirect causes a puzzle can be sure to have, not counting selves.
int most_causes_in(const Recipe& recipe);

}  // namespace story
