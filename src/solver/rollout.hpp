// A run that is being played by plan steps. It gives up sooner than the pilot does.
#pragma once

#include "story/solver/solver.hpp"

namespace story {

/// Lines of a plan, each ending in a newline. The solver plays the very text that it prints.
using Script = std::string;

/// What holds for every try of one search.
struct SearchLimits {
  std::set<Means> forbidden;
  std::set<Entity> unplayed;
  std::function<bool()> must_stop;
  std::size_t most_bytes = 0;
  Tick patience = 1.0_s;  // For a self that stands still in the middle of a step.

  bool allow(Means means) const { return !forbidden.contains(means); }
};

using TickWatcher = std::function<void(const Events&)>;

struct Rollout {
  Run run;
  std::int8_t pistol = 0;

  /// False if a step fails, gets nowhere or uses forbidden means, or if the search must stop.
  bool take(const Step& step, const SearchLimits& limits, const TickWatcher& watch = {});
  bool take(const Script& script, const SearchLimits& limits, const TickWatcher& watch = {});

  const Self& self() const { return run.world.selves[run.self()]; }
  Vec2 feet() const { return run.world.bodies[run.self()].at; }
  bool is_running() const { return run.outcome() == Outcome::running; }
};

/// One before each step, and one after the last.
std::vector<Rollout> rollouts_before(const Rollout& start, std::span<const Step> steps,
                                     const SearchLimits& limits);

bool is_violent(const Events& events);

/// The thing as one word of a plan.
std::string word_for(const Stage& stage, Entity thing);
/// To the decimetre, and never below zero.
std::string word_for(float metres);
/// Precise enough to mean that very tick.
std::string word_for(Tick time);

/// One line, from its words.
template <class... Words>
Script line(std::string_view verb, const Words&... words) {
  Script script{verb};
  ((script += ' ', script += words), ...);
  return script + '\n';
}

}  // namespace story
