// One state of a search as a planning task with no deletes: facts, and operators that make them true.
#pragma once

#include "causal_model.hpp"

namespace story {

using FactId = std::uint32_t;

/// `at` is for a self and a floor. `carries` is for a self with a pack that will do to win with. `waits` is
/// for a self at a post. `set_off` is a device's own trigger, `fires` is any pulse out of
/// it, and `receives` one into it. `clear` is an obstacle out of the way, for a self if it is a magnet.
enum class FactKind : unsigned char {
  at,
  carries,
  unladen,
  pack_on,
  waits,
  unlocked,
  set_off,
  fires,
  receives,
  feeds,
  clear,
  done
};

struct Operator {
  /// A `trigger` is a self's own doing. What is `unprompted` needs nothing from one.
  enum class Type : unsigned char { move, wait, use, trigger, unprompted, link, old_link, influence, other };

  Type type = Type::other;
  FactId effect = 0;
  float seconds = 0;
  Entity thing = Entity::none;
  Entity other = Entity::none;  // Where a link or an influence goes.
  std::optional<std::size_t> self;
  bool is_guess = false;     // A way past what the model knows no way past.
  bool is_fleeting = false;  // It is under way now, and will not come again.
  bool lasts = false;        // Its effect outlives a fleeting cause.
  float travel = 0;          // The real seconds that a move takes.
  int bridged = 0;           // The circuit that a link crosses into, at the cost of a charge.
  Spot spot;                 // Where that self must be first,
  float end = 0;             // and where a move leaves it.
  std::uint32_t first_need = 0;
  std::uint32_t need_count = 0;
};

class RelaxedTask {
 public:
  RelaxedTask(const CausalModel& model, const Site& site, const SearchLimits& limits,
              std::span<const std::size_t> selves);

  FactId fact(FactKind kind, std::size_t first = 0, std::size_t second = 0) const {
    return static_cast<FactId>(bases_[static_cast<std::size_t>(kind)] +
                               first * widths_[static_cast<std::size_t>(kind)] + second);
  }
  FactId fact(FactKind kind, Entity thing, std::size_t second = 0) const {
    return fact(kind, index_of(thing), second);
  }
  std::size_t fact_count() const { return bases_.back(); }
  std::span<const FactId> needs_of(const Operator& op) const {
    return std::span(needs_).subspan(op.first_need, op.need_count);
  }

  std::vector<Operator> operators;

 private:
  static constexpr std::size_t most_feeds = 64;

  void add(Operator op, std::span<const FactId> needs);
  void add(const Operator& op, std::initializer_list<FactId> needs = {}) {
    add(op, std::span(needs.begin(), needs.size()));
  }
  /// For each self, and each place that it could do it from.
  void add_at(Entity thing, Operator op);

  /// For each set of so many other selves.
  void add_with_helpers(const Operator& op, std::vector<FactId> needs, std::size_t count,
                        const std::function<FactId(std::size_t)>& is_ready);

  /// The move along that edge again, for each pulse that would get rid of one. Returns whether there is any.
  bool add_ways_past_sentry(const Operator& move, std::span<const FactId> others, std::size_t index);
  std::vector<FactId> needs_to_cross(const NavEdge& edge, std::size_t self) const;
  void add_moves(std::size_t self);
  void add_landing(const CausalModel::PackDrop& drop, Operator op, std::span<const FactId> needs);
  void add_packs(std::size_t self);
  void add_handovers(std::size_t self);
  void add_goals();
  void add_triggers(Entity device);
  void add_crashes(Entity microphone);
  void add_crate_gaps(Entity plate);
  void add_views(Entity camera);
  /// The operator again for each way in which its self could come to be in a stack at its spot.
  void add_with_stack(Operator op, std::vector<FactId> needs);
  void add_unprompted(Entity device);
  void add_light_paths();
  void add_influence(const Influence& influence, float doubt);
  void add_influences();
  void add_links(Entity from);
  void add_link(Operator link, std::initializer_list<FactId> unlocks);
  void add_responses(Entity device);

  const CausalModel& model_;
  Site site_;
  std::span<const std::size_t> selves_;
  std::array<std::size_t, 13> bases_{};
  std::array<std::size_t, 12> widths_{};
  std::vector<FactId> needs_;
  std::vector<Entity> rewirable_;
  std::vector<bool> is_watched_;                  // The end of each edge.
  std::vector<std::pair<Entity, Entity>> feeds_;  // A gate, and what could be linked to it.
};

/// Whether it holds every prize that has been taken.
bool will_do_to_win(const Site& site, Entity pack);

}  // namespace story
