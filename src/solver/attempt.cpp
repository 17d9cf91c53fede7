#include "attempt.hpp"

namespace story {
namespace {

constexpr Tick longest_settling = 0.7_s;
constexpr Tick longest_watch = 20.0_s;
constexpr std::size_t most_sights = 10;

bool is_in_flight(const Pulse& pulse) { return pulse.from != pulse.to; }

/// Whether a watcher would think it worth a move of its own.
bool is_notable(const Run& run, const Events& events, const Pool<Guard>& before) {
  const bool has_changed = std::ranges::any_of(events, [](const Event& event) {
    return event.what == Happening::switched_on || event.what == Happening::switched_off ||
           event.what == Happening::knock_out || event.what == Happening::guard_killed ||
           event.what == Happening::pack_dropped || event.what == Happening::bell;
  });
  const Vec2 feet = run.world.bodies[run.self()].at;
  return has_changed || std::ranges::any_of(run.world.guards, [&](const auto& entry) {
           const Guard& was = before[entry.entity];
           const Vec2 offset = run.world.bodies[entry.entity].at - feet;
           const bool is_near = std::abs(offset.y) < 5 && std::abs(offset.x) < 25;
           return entry.component.duty != was.duty ||
                  (is_near && (entry.component.facing != was.facing || entry.component.beat != was.beat));
         });
}

class Attempter {
 public:
  Attempter(const Flight& from, const Terms& terms) : flight_(from), terms_(terms) {
    // A chain that has already begun follows no new link.
    for (const Pulse& pulse : from.run.world.pulses) {
      for (Entity next = pulse.to; next != Entity::none && begun_.insert(next).second;)
        next = from.run.world.devices[next].links.first.to;
    }
  }

  Attempt make(const Move& move) {
    steps_ = move.links + move.steps;
    if (flight_.take(steps_, terms_, [&](const Events& events) { note(flight_.run, events); })) {
      move.watches ? watch() : settle();
    }
    return std::move(result_);
  }

 private:
  void note(const Run& run, const Events& events) {
    if (run.world.tick.is_multiple_of(0.15_s)) result_.trail.push_back(run.world.bodies[run.self()].at);
    for (const Event& event : events) {
      const bool pulls_trigger = event.what == Happening::shot && run.stage->is(event.subject, Kind::guard);
      if ((event.what == Happening::pulse && !begun_.contains(event.subject)) || pulls_trigger)
        result_.sources.insert(event.subject);
    }
    for (const auto& [entity, guard] : run.world.guards) {
      if (guard.pressed != run.world.tick) continue;
      for (const Entity thing : {guard.target, guard.leg.through, guard.leg.onto})
        result_.touched.insert(thing);
    }
  }

  /// Stands for a tick. False if that ends the try.
  bool idle(Events& events) {
    events = flight_.run.play({});
    note(flight_.run, events);
    ++waited_;
    return terms_.allow(Means::violence) || !is_violent(events);
  }

  bool is_unsettled() const {
    return std::ranges::any_of(flight_.run.world.pulses, is_in_flight) ||
           flight_.self().stance == Stance::falling;
  }

  void settle() {
    for (Events events; flight_.is_running() && waited_ < longest_settling && is_unsettled();) {
      if (!idle(events)) return;
    }
    arrive();
  }

  void watch() {
    Tick last_sight;
    bool has_seen = false;
    for (Events events;
         waited_ < longest_watch && result_.arrivals.size() < most_sights && !terms_.must_stop();) {
      const Pool<Guard> before = flight_.run.world.guards;
      if (!idle(events)) return;
      if (!flight_.is_running()) return arrive();
      has_seen = has_seen || is_notable(flight_.run, events, before);
      const Tick since = waited_ - last_sight;
      const bool is_due = since == 1.5_s || (has_seen && (!is_unsettled() || since > longest_settling));
      if (is_due) arrive();
      if (is_due && std::exchange(has_seen, false)) last_sight = waited_;
      if (!is_anything_afoot(flight_.run)) return arrive();
    }
  }

  void arrive() {
    Arrival arrival{flight_, steps_ + (waited_ > Tick{} ? line("wait", word_for(waited_)) : "")};
    Tick horizon;
    for (const Pulse& pulse : flight_.run.world.pulses) {
      if (!is_in_flight(pulse))
        horizon = std::max(
            horizon, pulse.sent + Tick::from_seconds(flight_.run.stage->thing(pulse.to).seconds) + 1.0_s);
    }
    for (Run later = horizon > Tick{} ? flight_.run : Run{};
         later.world.tick < horizon && !terms_.must_stop();) {
      const Events events = later.play({});
      note(later, events);
      arrival.foreseen.insert(arrival.foreseen.end(), events.begin(), events.end());
    }
    result_.arrivals.push_back(std::move(arrival));
  }

  Flight flight_;
  const Terms& terms_;
  std::set<Entity> begun_;
  Script steps_;
  Tick waited_;
  Attempt result_;
};

}  // namespace

Attempt attempt(const Flight& from, const Move& move, const Terms& terms) {
  return Attempter(from, terms).make(move);
}

}  // namespace story
