#include "attempt.hpp"

#include "story/sim/sight.hpp"

namespace story {
namespace {

constexpr Tick longest_settling = 0.7_s;
constexpr Tick longest_fall = 2.0_s;
constexpr Tick longest_watch = 20.0_s;
constexpr std::size_t most_sights = 10;
constexpr std::size_t most_chances = 8;

bool is_on_a_link(const Pulse& pulse) { return pulse.from != pulse.to; }

bool is_near(const Run& run, Entity guard) {
  const Vec2 offset = run.world.bodies[guard].at - run.world.bodies[run.self()].at;
  return std::abs(offset.y) < 5 && std::abs(offset.x) < 25;
}

/// Whether a watcher would think it worth a move of its own.
bool is_notable(const Run& run, const Events& events, const Pool<Guard>& before) {
  const bool has_changed = std::ranges::any_of(events, [](const Event& event) {
    return event.what == EventType::switched_on || event.what == EventType::switched_off ||
           event.what == EventType::knock_out || event.what == EventType::guard_killed ||
           event.what == EventType::pack_dropped || event.what == EventType::bell;
  });
  return has_changed || std::ranges::any_of(run.world.guards, [&](const auto& entry) {
           const Guard& was = before[entry.entity];
           return entry.component.duty != was.duty ||
                  (is_near(run, entry.entity) &&
                   (entry.component.facing != was.facing || entry.component.beat != was.beat));
         });
}

bool is_cargo_falling(const Site& site) {
  const auto is_falling = [&](Entity body) {
    return site.is_present(body) && !site.world.bodies[body].grounded;
  };
  return std::ranges::any_of(site.stage.all(Physics::pack), is_falling) ||
         std::ranges::any_of(site.stage.all(Physics::block), is_falling);
}

bool is_safe(const Run& run) {
  const Site site = run.site();
  return run.outcome() != Outcome::dead && std::ranges::none_of(site.stage.guards(), [&](Entity guard) {
           return is_watching(site, guard) && glimpse(site, eye_of(site, guard), run.self());
         });
}

/// Whether a step that went wrong might go right at another moment.
bool is_a_matter_of_timing(const Run& run) {
  const bool is_on_the_move = std::ranges::any_of(run.stage->guards(), [&](Entity guard) {
    return is_watching(run.site(), guard) && is_near(run, guard) &&
           (run.stage->thing(guard).patrol || run.world.guards[guard].duty != Duty::watching);
  });
  return is_on_the_move || !run.world.pulses.empty() ||
         std::ranges::any_of(run.tracks, [&](const Track& track) { return track.length > run.world.tick; });
}

class Attempter {
 public:
  Attempter(const Rollout& from, const SearchLimits& limits)
      : rollout_(from), limits_(limits), began_(from.run.world.tick) {
    // A chain that has already begun follows no new link.
    for (const Pulse& pulse : from.run.world.pulses) {
      for (Entity next = pulse.to; next != Entity::none && begun_.insert(next).second;)
        next = from.run.world.devices[next].links.first.to;
    }
  }

  Attempt make(const Move& move) {
    const std::vector<Step> steps = parse_plan(move.links + move.steps, "solver").steps;
    const std::size_t count = move.waits_before.value_or(steps.size());
    const bool could_wait = !move.watches && !move.waits_before && !move.changes_self();
    for (std::size_t index = 0; index < count; ++index) {
      const bool is_taken = take(steps[index]);
      const bool has_gone_wrong = !is_taken || (index + 1 == count && !is_safe(rollout_.run)) ||
                                  rollout_.run.outcome() == Outcome::dead;
      if (could_wait && has_gone_wrong && !result_.mistimed_step && is_a_matter_of_timing(rollout_.run))
        result_.mistimed_step = index;
      if (!is_taken) return std::move(result_);
    }
    if (move.gate != Entity::none) {
      meet_at(move.gate, std::span(steps).subspan(count));
    } else if (move.waits_before) {
      wait_for_a_chance(std::span(steps).subspan(count));
    } else if (move.is_hurried) {
      arrive();
    } else if (move.watches) {
      watch([&] {
        arrive();
        return result_.successors.size() < most_sights;
      });
    } else {
      settle();
    }
    return std::move(result_);
  }

 private:
  void note(const Run& run, const Events& events) {
    if (run.world.tick.is_multiple_of(0.15_s)) result_.trail.push_back(run.world.bodies[run.self()].at);
    for (const Event& event : events) {
      const bool pulls_trigger = event.what == EventType::shot && run.stage->is_guard(event.subject);
      if ((event.what == EventType::pulse && !begun_.contains(event.subject)) || pulls_trigger)
        result_.sources.insert(event.subject);
    }
    for (const auto& [entity, guard] : run.world.guards) {
      if (guard.pressed != run.world.tick) continue;
      for (const Entity thing : {guard.target, guard.leg.through, guard.leg.onto})
        result_.touched.insert(thing);
    }
  }

  bool take(const Step& step) {
    steps_ += step.text + '\n';
    const bool is_taken =
        rollout_.take(step, limits_, [&](const Events& events) { note(rollout_.run, events); });
    began_ = std::min(began_, rollout_.run.world.tick);
    return is_taken;
  }

  bool take_all(std::span<const Step> steps) {
    return std::ranges::all_of(steps, [&](const Step& step) { return take(step); });
  }

  /// Stands for a tick. False if that ends the try.
  bool idle(Events& events) {
    events = rollout_.run.play({});
    note(rollout_.run, events);
    ++waited_;
    return limits_.allow(Means::violence) || !is_violent(events);
  }

  /// Only chains that began `since` count, or an old loop would never let it settle.
  bool is_unsettled(Tick since = {}) const {
    const auto is_recent = [&](const Pulse& pulse) { return is_on_a_link(pulse) && pulse.origin >= since; };
    return std::ranges::any_of(rollout_.run.world.pulses, is_recent) ||
           rollout_.self().stance == Stance::falling;
  }

  void settle() {
    const auto goes_on = [&] {
      return (waited_ < longest_settling && is_unsettled(began_)) ||
             (waited_ < longest_fall && is_cargo_falling(rollout_.run.site()));
    };
    // What a door has just let go of starts to fall on the tick after.
    bool has_opened = false;
    for (Events events; rollout_.is_running() && (has_opened || goes_on());) {
      if (!idle(events)) return;
      has_opened =
          waited_ < longest_settling && std::ranges::count(events, EventType::switched_on, &Event::what) > 0;
    }
    arrive();
  }

  /// Stands still, and calls `look` after each change, for as long as that returns true.
  template <class Look>
  void watch(Look look) {
    Tick last_sight;
    bool has_seen = false;
    for (Events events; waited_ < longest_watch && !limits_.must_stop();) {
      const Pool<Guard> before = rollout_.run.world.guards;
      if (!idle(events)) return;
      has_seen = has_seen || is_notable(rollout_.run, events, before);
      const Tick since = waited_ - last_sight;
      const bool is_over = !rollout_.is_running() || !is_anything_changing(rollout_.run);
      const bool is_due = since == 1.5_s || (has_seen && (!is_unsettled() || since > longest_settling));
      if ((is_over || is_due) && (!look() || is_over)) return;
      if (is_due && std::exchange(has_seen, false)) last_sight = waited_;
    }
  }

  void meet_at(Entity gate, std::span<const Step> steps) {
    for (Events events; rollout_.run.world.gates[gate].arrived != rollout_.run.world.tick;) {
      if (waited_ == longest_watch || !is_anything_changing(rollout_.run) || !idle(events)) return;
    }
    steps_ += line("wait", word_for(std::exchange(waited_, {})));
    if (take_all(steps)) settle();
  }

  void wait_for_a_chance(std::span<const Step> steps) {
    std::size_t chances = 0;
    watch([&] {
      Attempter trial{rollout_, limits_};
      trial.steps_ = steps_ + line("wait", word_for(waited_));
      if (!rollout_.is_running() || !trial.take_all(steps) || !is_safe(trial.rollout_.run))
        return ++chances < most_chances;
      trial.settle();
      result_.successors = std::move(trial.result_.successors);
      return false;
    });
  }

  void arrive() {
    Successor successor{rollout_, steps_ + (waited_ > Tick{} ? line("wait", word_for(waited_)) : "")};
    Tick horizon;
    for (const Pulse& pulse : rollout_.run.world.pulses) {
      if (!is_on_a_link(pulse))
        horizon = std::max(
            horizon, pulse.sent + Tick::from_seconds(rollout_.run.stage->thing(pulse.to).seconds) + 1.0_s);
    }
    for (Run later = horizon > Tick{} ? rollout_.run : Run{};
         later.world.tick < horizon && !limits_.must_stop();) {
      const Events events = later.play({});
      note(later, events);
      successor.foreseen.insert(successor.foreseen.end(), events.begin(), events.end());
    }
    result_.successors.push_back(std::move(successor));
  }

  Rollout rollout_;
  const SearchLimits& limits_;
  Tick began_;
  std::set<Entity> begun_;
  Script steps_;
  Tick waited_;
  Attempt result_;
};

}  // namespace

Attempt attempt(const Rollout& from, const Move& move, const SearchLimits& limits) {
  return Attempter(from, limits).make(move);
}

}  // namespace story
