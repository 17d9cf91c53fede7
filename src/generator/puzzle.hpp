// A job's obstacles and the causes that clear them, before there is any building.
#pragma once

#include <algorithm>
#include <span>
#include <variant>

#include "relay_rules.hpp"

namespace story {

/// From what a self sets off, through each relay in turn, and last through a delay or a gate if it has one.
struct Chain {
  Kind source = Kind::switch_;
  std::vector<Relay> relays;
  std::optional<Kind> logic;

  bool has_delay() const { return logic && has_trait(*logic, Response::delay); }
  /// It has no use for its source.
  bool is_physical() const { return !relays.empty() && relays.front().is_physical(); }
  bool must_come_first() const { return !relays.empty() && relays.front().must_come_first(); }
  bool is_one_shot() const { return std::ranges::any_of(relays, &Relay::is_one_shot); }
};

/// Why the plain link from the source to an obstacle is not enough.
enum class Catch {
  none,
  too_far,         // It shuts again before a self can get there.
  air_lock,        // A second door shuts as it opens, so it needs a pulse while a self is between them.
  live_switch,     // The pulse must pass through sockets beside the switch.
  shuts_again,     // A second pulse undoes the first, unless the link is cut between them.
  shares_pulse,    // Its only pulse is the one that clears the obstacle before it.
  lights_lookout,  // The lamp that opens it shows the room beyond to a guard.
  shares_bridge,   // The only bridge would open it, but every obstacle needs that bridge.
  must_lure,       // Nothing can fell its sentry, who has to be drawn away.
};

/// What another self does for an obstacle.
enum class Partner {
  none,
  holds_plate,  // It is open only while he stands far away.
  times_pulse,  // He sets off its source while the other waits at it, since it is too far.
  is_trapped,   // Whoever goes to its source cannot come back.
  is_shocked,   // Whoever presses its switch is killed.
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
  /// Nothing bars the way, but the room's lamp has to be put out.
  bool is_only_watched() const { return !has_sentry && has_trait(device, Emission::light); }
  bool has_lookout() const { return is_only_watched() || catch_ == Catch::lights_lookout; }
  bool is_toggle() const { return !has_sentry && has_trait(device, Response::toggle); }
  bool needs_source_near() const {
    return is_timed() || catch_ == Catch::lights_lookout || catch_ == Catch::must_lure;
  }
  bool is_far_from_source() const { return catch_ == Catch::too_far || catch_ == Catch::air_lock; }
  /// The pulse has to come once the self has moved on: by a delay, a guard's walk or a partner.
  bool needs_late_pulse() const { return is_far_from_source() || catch_ == Catch::live_switch; }
  bool is_one_way() const { return catch_ == Catch::air_lock || partner == Partner::holds_plate; }
};

/// In the order that they are met.
using Puzzle = std::vector<Obstacle>;

/// Its first pulse comes of breaking the glass at the way in.
inline bool breaks_in(const Puzzle& puzzle) {
  return std::ranges::count(puzzle.front().chain.relays, RelayType::crash, &Relay::type) > 0;
}

/// Its source has a circuit to itself.
inline bool needs_bridge(const Puzzle& puzzle) {
  return std::ranges::count(puzzle, Catch::shares_bridge, &Obstacle::catch_) > 0;
}

inline constexpr int most_rooms = 14;

/// For the route and its causes, if some causes share rooms with it.
int least_rooms_for(const Puzzle& puzzle);

/// The last obstacle comes after the prize.
enum class Escape { needed };

/// Whatever makes a job more than a chain to trace: a catch, in the manual.
using Twist = std::variant<Catch, Snag, Partner, RelayType, Escape>;

std::set<Twist> twists_in(std::span<const Obstacle> obstacles);

/// How many indirect causes a puzzle can be sure to have, not counting selves.
int most_causes_in(const Recipe& recipe);

}  // namespace story
