#include "plan_simplifier.hpp"

#include <numeric>

#include "story/platform/parallel.hpp"

namespace story {
namespace {

using Steps = std::vector<Step>;

constexpr int most_rounds = 2;  // A further one seldom saves a step.
/// No further sweep begins once its trials have played so long. It is the same on every machine.
constexpr Tick most_played = 12000.0_s;

/// Replaces so many steps with others.
struct Change {
  std::size_t count = 0;
  Script replacement;
};

class PlanSimplifier {
 public:
  PlanSimplifier(const Run& start, const Script& script, SearchLimits limits)
      : start_{start}, steps_(parse_plan(script, "solver").steps), limits_(std::move(limits)) {}

  Script simplify() {
    // Short cuts first: they are the likeliest, and each makes the later tries cheaper.
    sweep([&](const Rollout& /*rollout*/, std::size_t at) { return omissions(at, 2); });
    for (int round = 0; round < most_rounds; ++round) {
      const Steps before = steps_;
      sweep([&](const Rollout& /*rollout*/, std::size_t at) { return omissions(at, 10); });
      sweep([&](const Rollout& rollout, std::size_t at) { return idling(rollout, at); });
      sweep([&](const Rollout& /*rollout*/, std::size_t at) { return shorter_waits(at); });
      sweep([&](const Rollout& /*rollout*/, std::size_t at) { return paired_omissions(at); });
      if (std::ranges::equal(before, steps_, {}, &Step::text, &Step::text)) break;
    }
    played_ = {};  // However long that took, it must read well.
    sweep([&](const Rollout& rollout, std::size_t at) { return plainer_words(rollout, at); });
    limits_.patience = longest_run;  // As the pilot has: a walk may lean on a door until it opens.
    while (sweep([&](const Rollout& /*rollout*/, std::size_t at) { return omissions(at, 1); })) {
    }
    return plan_text(steps_);
  }

 private:
  Steps changed(std::size_t at, const Change& change) const {
    Steps rest = parse_plan(change.replacement, "solver").steps;
    rest.insert(rest.end(), steps_.begin() + static_cast<std::ptrdiff_t>(at + change.count), steps_.end());
    return rest;
  }

  bool wins(Rollout rollout, const Steps& steps, Tick& played) const {
    const auto count = [&](const Events& /*events*/) { ++played; };
    return std::ranges::all_of(steps, [&](const Step& step) { return rollout.take(step, limits_, count); }) &&
           rollout.run.outcome() == Outcome::won;
  }

  /// At each step, makes the first of the proposed changes that still wins. Returns whether any did. It
  /// starts at the end, so that each trial plays only what has been shortened already.
  template <class Propose>
  bool sweep(Propose propose) {
    if (played_ >= most_played) return false;
    bool has_changed = false;
    const std::vector<Rollout> before = rollouts_before(start_, steps_, limits_);
    for (std::size_t at = steps_.size(); at-- > 0 && !limits_.must_stop();) {
      const std::vector<Change> changes = propose(before[at], at);
      std::vector<Tick> played(changes.size());
      const std::optional<std::size_t> first = find_in_parallel(changes.size(), [&](std::size_t index) {
        return wins(before[at], changed(at, changes[index]), played[index]);
      });
      played.resize(first ? *first + 1 : played.size());  // Which of the rest were tried is down to chance.
      played_ = std::accumulate(played.begin(), played.end(), played_);
      if (!first) continue;
      const Steps rest = changed(at, changes[*first]);
      steps_.resize(at);
      steps_.insert(steps_.end(), rest.begin(), rest.end());
      has_changed = true;
    }
    return has_changed;
  }

  std::vector<Change> omissions(std::size_t at, std::size_t most) const {
    std::vector<Change> changes;
    for (std::size_t count = std::min(most, steps_.size() - at); count > 0; --count)
      changes.push_back({count});
    return changes;
  }

  /// Some steps only undo each other, such as two presses of a switch.
  std::vector<Change> paired_omissions(std::size_t at) const {
    std::vector<Change> changes;
    Script between;
    for (std::size_t other = at + 2; other < std::min(steps_.size(), at + 12); ++other) {
      between += steps_[other - 1].text + '\n';
      changes.push_back({other - at + 1, between});
    }
    return changes;
  }

  /// Some only pass the time.
  std::vector<Change> idling(Rollout rollout, std::size_t at) const {
    const Tick began = rollout.run.world.tick;
    std::vector<Change> changes;
    for (std::size_t last = at; last < std::min(steps_.size(), at + 8) && steps_[last].verb != Verb::self;
         ++last) {
      rollout.take(steps_[last], limits_);
      if (last > at || steps_[at].verb != Verb::wait)
        changes.insert(changes.begin(),
                       {last - at + 1, line("wait", word_for(rollout.run.world.tick - began))});
    }
    return changes;
  }

  std::vector<Change> shorter_waits(std::size_t at) const {
    const Tick time = steps_[at].verb == Verb::wait ? Tick::from_seconds(steps_[at].numbers.front()) : Tick{};
    std::vector<Change> changes;
    for (const int eighths : {1, 2, 4, 6}) {
      const Tick shorter{time.count * eighths / 8 / 30 * 30};
      if (shorter > Tick{}) changes.push_back({1, line("wait", word_for(shorter))});
    }
    return changes;
  }

  std::vector<Change> plainer_words(Rollout rollout, std::size_t at) const {
    const Step& step = steps_[at];
    if (step.verb == Verb::slip) return {{1, "walk" + step.text.substr(4) + '\n'}};
    if (step.verb != Verb::wait) return {};
    const Stage& stage = *rollout.run.stage;
    std::vector<Change> changes;
    const auto propose = [&](Entity thing, std::string_view field, std::string_view value) {
      changes.insert(changes.begin(), {1, line("until", word_for(stage, thing), field, value)});
    };
    Pool<Guard> before = rollout.run.world.guards;
    rollout.take(step, limits_, [&](const Events& events) {
      for (const auto& [entity, guard] : rollout.run.world.guards) {
        if (guard.facing != before[entity].facing) propose(entity, "facing", name_of(guard.facing));
        if (guard.condition != before[entity].condition) propose(entity, "state", name_of(guard.condition));
      }
      before = rollout.run.world.guards;
      for (const Event& event : events) {
        if (event.what == EventType::switched_on || event.what == EventType::switched_off)
          propose(event.subject, "on", event.what == EventType::switched_on ? "true" : "false");
      }
    });
    changes.resize(std::min<std::size_t>(changes.size(), 4));
    const double tenths = std::round(step.numbers.front() * 10);
    if (std::abs(tenths / 10 - step.numbers.front()) > 0.001)
      changes.push_back({1, line("wait", word_for(Tick::from_seconds(tenths / 10)))});
    return changes;
  }

  Rollout start_;
  Steps steps_;
  SearchLimits limits_;
  Tick played_;
};

}  // namespace

Script simplified(const Run& start, const Script& script, const SearchLimits& limits) {
  return PlanSimplifier(start, script, limits).simplify();
}

}  // namespace story
