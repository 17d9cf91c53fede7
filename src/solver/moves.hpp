// Generates the moves that the search tries.
#pragma once

#include "relaxed_plan.hpp"

namespace story {

// What is added to a move's estimate, in seconds.
inline constexpr float planned = -5;
inline constexpr float likely = -2;
inline constexpr float plain = 1;
inline constexpr float unlikely = 5;
inline constexpr float long_shot = 12;

/// Something worth trying from a state.
struct Move {
  Script steps;
  Script links;             // Made first.
  bool watches = false;     // It stands still, and each change that it sees is a place to go on from.
  float estimate = 0;       // The seconds that it is hoped to leave, and more if it is a long shot.
  bool is_hurried = false;  // It does not wait for pulses to arrive.
  std::optional<std::size_t> waits_before;  // The step that it holds back until the rest of it would be safe.
  Entity gate = Entity::none;               // Or until something else feeds this.

  bool changes_self() const { return steps.starts_with("self") || steps.find("\nself") != Script::npos; }
};

/// Whether anything would change if the played self stood still.
bool is_anything_changing(const Run& run);

std::vector<Move> moves_from(const Rollout& rollout, const NavGraph& graph, const RelaxedPlan& plan,
                             const SearchLimits& limits);

/// Taking over as each other self, or starting it anew.
std::vector<Move> changes_of_self(const Rollout& rollout, const NavGraph& graph, const RelaxedPlan& plan,
                                  const SearchLimits& limits);

/// A link is tried only in hindsight: `move` was seen to make the `sources` send pulses, and a guard to lay
/// hands on what is `touched`. Returns the move again, after each link that would put one of those to use.
std::vector<Move> rewirings(const Rollout& rollout, const Move& move, const std::set<Entity>& sources,
                            const std::set<Entity>& touched, const RelaxedPlan& plan);

/// The chain again through each delay that could make it repeat for ever, or hold back its shock.
std::vector<std::vector<Rewire>> loops_for(const Site& site, const std::vector<Rewire>& chain);

Script script_for(const Stage& stage, Rewire link);

}  // namespace story
