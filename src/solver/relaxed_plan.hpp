// A way to win from one state if nothing were ever undone, as in the FF planner. Its length guides the
// search, and its first steps are tried first. The goals are planned one after another, each from where the
// last left its self.
#pragma once

#include "causal_model.hpp"
#include "novelty.hpp"

namespace story {

/// Seconds to add to the steps that the search has failed to carry out.
using Penalties = std::map<Digest, float>;

struct RelaxedPlan {
  /// A link that it would make, or a pulse that it counts on.
  struct Cause {
    Entity from = Entity::none;
    Entity to = Entity::none;
    bool is_link = false;
    bool is_new = false;
  };

  float seconds = 0;

  // The rest is of the first goal alone.
  std::set<std::size_t> next_selves;    // Those with something to do that waits on nothing.
  std::set<FloorId> next_floors;        // For the played self.
  std::map<Entity, float> next_things;  // What it would use or set off on its own floor, and from where.
  std::optional<float> next_place;      // Where it would wait, on its own floor.
  std::set<Entity> unprompted;
  std::vector<Cause> causes;
  std::vector<Digest> next_steps;  // As `Penalties` knows them.

  bool wants_pulse_at(Entity device) const { return std::ranges::count(causes, device, &Cause::to) > 0; }
  /// The links that would carry one pulse from the source to all that the plan wants it to reach.
  std::vector<Rewire> chain_from(const Site& site, Entity source) const;
};

/// What is in `foreseen` counts as having happened.
RelaxedPlan plan_relaxed(const CausalModel& model, const Run& run, const SearchLimits& limits,
                         const Penalties& penalties, const Events& foreseen);

}  // namespace story
