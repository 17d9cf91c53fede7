// Best-first search over moves. A move waits its turn by what it estimates, by how little was new about the
// state that it starts from, and by how often it has been tried before. When it stops gaining, it learns
// which steps of the relaxed plan to avoid.
#pragma once

#include "agenda.hpp"
#include "attempt.hpp"
#include "novelty.hpp"

namespace story {

class Search {
 public:
  /// Each step of a plan counts as `step_price` seconds. A high price finds a shorter plan, but later.
  /// Each `variation` but 0 shuffles moves that rank about the same.
  Search(const Run& start, const CausalModel& model, const SearchLimits& limits, float step_price,
         unsigned variation);

  /// Tries the next few moves, on all cores. They are the same moves however many cores there are.
  void advance();

  bool is_exhausted() const { return agenda_.empty(); }
  const std::optional<Script>& win() const { return win_; }
  unsigned failures() const { return failures_; }
  std::size_t tries() const { return tries_; }
  /// Adds what it has done to `progress`.
  void report_to(SearchProgress& progress) const;

 private:
  /// The steps that lead to a state. They outlive its world.
  struct Lineage {
    std::shared_ptr<const Lineage> before;
    Script steps;
    std::ptrdiff_t length = 0;
  };

  struct State {
    Rollout rollout;
    std::shared_ptr<const Lineage> lineage;
    Digest milestone = 0;
    Digest situation = 0;
    Digest floor = 0;
    float handicap = 0;  // In seconds, on each of its moves.
    RelaxedPlan plan;
  };

  struct Candidate {
    std::shared_ptr<const State> from;
    Move move;
    std::shared_ptr<const std::set<Entity>> spent;  // The sources that the move had before its last link.
    float handicap = 0;
    Digest name = 0;
    float rank = 0;
    std::size_t number = 0;

    Lane lane() const { return move.waits_before ? Lane::waiting : spent ? Lane::rewiring : Lane::ordinary; }
    friend bool operator<(const Candidate& a, const Candidate& b) {
      return std::tie(a.rank, a.number) > std::tie(b.rank, b.number);
    }
  };

  struct Kept {
    std::shared_ptr<State> state;
    Events foreseen;
    std::size_t attempt = 0;  // The place in the batch of what led to it.

    std::vector<Move> moves;
  };

  std::vector<Candidate> next_batch();
  float rank_of(const Candidate& candidate) const;
  void offer(Candidate candidate);
  /// Returns the best novelty among its successors.
  NoveltyRank take_in(const Candidate& candidate, Attempt& tried, std::vector<Kept>& kept);
  void offer_rewirings(const Candidate& candidate, const Attempt& tried, NoveltyRank novelty_rank,
                       const RelaxedPlan* best);
  void offer_later(const Candidate& candidate, const Attempt& tried);
  /// Returns the seconds that it estimates are left.
  float plan_moves(Kept& kept) const;
  void expand(std::vector<Kept>& kept);
  void stay_within_memory();
  void learn_from_failure();

  const SearchLimits& limits_;
  const CausalModel& model_;
  float step_price_;
  unsigned variation_;
  unsigned failures_ = 0;
  std::size_t patience_;  // Tries without a gain before it takes the plan to be wrong.
  Penalties penalties_;
  Novelty novelty_;
  Agenda<Candidate> agenda_;
  std::unordered_map<Digest, unsigned> times_tried_;
  std::set<std::pair<long, long>> places_;
  std::shared_ptr<const State> nearest_;
  float least_left_ = INFINITY;
  std::vector<std::shared_ptr<const State>> gains_;
  float left_at_last_gain_ = INFINITY;
  std::size_t tries_at_last_gain_ = 0;
  std::optional<Script> win_;
  std::size_t tries_ = 0;
  std::size_t states_ = 0;
  std::size_t offers_ = 0;
  std::size_t bytes_added_ = 0;  // Since the agenda was last weighed.
};

}  // namespace story
