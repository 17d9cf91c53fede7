#include "relaxed_plan.hpp"

#include <numeric>
#include <queue>
#include <utility>

#include "relaxed_task.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/tuning.hpp"
#include "timed_doors.hpp"

namespace story {
namespace {

// In seconds.
constexpr float for_no_way = 300;
constexpr float for_guessing = 200;
constexpr float for_each_goal = 15;
constexpr float for_each_locked_circuit = 3;
constexpr float for_each_guard = 2;
constexpr float for_passing_in_light = 9;
constexpr float for_passing_in_the_dark = 4;
constexpr float for_another_self = 2;
constexpr float for_leaving_a_plate = 25;

constexpr float dash_speed = 8;  // With a few pounces.
constexpr std::size_t most_goals_planned = 8;
constexpr std::uint32_t no_operator = ~0U;

std::vector<std::size_t> usable_selves(const Run& run, const SearchLimits& limits) {
  std::vector<std::size_t> selves;
  for (std::size_t self = 0; self < run.tracks.size(); ++self) {
    const Entity entity = run.stage->selves()[self];
    const bool is_allowed = self == run.played || limits.allow(Means::selves);
    if (is_allowed && !limits.unplayed.contains(entity) && run.world.selves[entity].stance != Stance::dead)
      selves.push_back(self);
  }
  return selves;
}

class RelaxedPlanner {
 public:
  RelaxedPlanner(const CausalModel& model, const Run& run, const SearchLimits& limits,
                 const Penalties& penalties)
      : model_(model),
        penalties_(penalties),
        run_(run),
        site_(run.site()),
        selves_(usable_selves(run, limits)),
        task_(model, site_, limits, selves_),
        time_left_(seconds_until_all_shut(site_)) {
    first_user_.assign(task_.fact_count() + 2, 0);
    for (const Operator& op : task_.operators) {
      for (const FactId need : task_.needs_of(op)) ++first_user_[need + 2];
    }
    std::partial_sum(first_user_.begin(), first_user_.end(), first_user_.begin());
    users_.resize(first_user_.back());
    for (std::uint32_t index = 0; index < task_.operators.size(); ++index) {
      for (const FactId need : task_.needs_of(task_.operators[index]))
        users_[first_user_[need + 1]++] = index;
    }
  }

  RelaxedPlan plan(const Events& foreseen) {
    for (const std::size_t self : selves_) note_self(self);
    note_guards();
    note_devices();
    note_pulses(foreseen);
    std::vector<Entity> goals;
    for (const Usable usable : {Usable::hack, Usable::take_prize})
      std::ranges::copy_if(site_.stage.all(usable), std::back_inserter(goals),
                           [&](Entity thing) { return !is_dealt_with(site_, thing); });
    plan_.seconds += for_each_goal * static_cast<float>(goals.size());
    for (std::size_t count = 0; count < most_goals_planned; ++count) {
      const bool is_leaving = goals.empty();
      const Entity reached = plan_to(is_leaving ? site_.stage.all(Kind::exit) : goals, count == 0);
      if (reached == Entity::none) plan_.seconds += for_no_way;
      if (reached == Entity::none || site_.stage.is(reached, Kind::exit)) break;
      std::erase(goals, reached);
    }
    return std::move(plan_);
  }

 private:
  struct Start {
    Spot spot;
    float seconds = 0;
  };
  struct Route {
    Entity goal = Entity::none;
    float seconds = 0;
    std::vector<const Operator*> steps;
    std::set<int> bridged;
    bool is_too_late = false;  // For a door that something fleeting opens.
  };
  struct Label {
    float seconds = INFINITY;
    float own_seconds = 0;  // Of its operator, with the walk there.
    float x = 0;
    std::uint32_t by = no_operator;
    float arrival = 0;         // The least real time that it could take a self to get there.
    bool is_fleeting = false;  // It comes of something that is under way now, and will be over.
    bool is_settled = false;
    bool is_in_plan = false;
  };

  FactId fact(FactKind kind, auto first, std::size_t second = 0) const {
    return task_.fact(kind, first, second);
  }

  /// The same whichever self takes it.
  Digest name_of(const Operator& op) const {
    const bool is_move = op.type == Operator::Type::move;
    return digest_of(is_move ? op.effect - fact(FactKind::at, *op.self) : index_of(op.other), op.type,
                     op.thing, op.spot.floor);
  }

  void note_self(std::size_t self) {
    const Entity entity = site_.stage.selves()[self];
    const Track& track = run_.tracks[self];
    Vec2 feet = site_.world.bodies[entity].at;
    // One that has more of its track to play can be taken over where that ends.
    if (self != run_.played && track.length > run_.world.tick)
      feet =
          track.footprint({track.length.count / trail_interval.count * trail_interval.count}).value_or(feet) +
          Vec2{0, 0.05F};
    const auto holds_down = [&](Entity plate) {
      return site_.world.devices[plate].links.first.to != Entity::none &&
             site_.stage.zone(plate).overlaps(site_.box(entity));
    };
    float seconds = self == run_.played ? 0 : for_another_self;
    if (selves_.size() > 1 && std::ranges::any_of(site_.stage.all(Trigger::weight), holds_down))
      seconds += for_leaving_a_plate;
    if (const std::optional<FloorId> floor = model_.graph.floors.under(feet))
      starts_[self] = Start{{*floor, feet.x}, seconds};
    for (std::size_t post = 0; post < model_.graph.posts.size(); ++post) {
      const Spot spot = model_.graph.posts[post];
      if (length(feet - Vec2{spot.x, model_.graph.floors[spot.floor].y}) < 0.4F)
        lasting_.push_back(fact(FactKind::waits, self, post));
    }
    bridges_ += static_cast<std::size_t>(site_.world.pockets[entity].charges / info(Gear::bridge).cost);
    const Entity pack = site_.world.selves[entity].pack;
    if (pack == Entity::none) lasting_.push_back(fact(FactKind::unladen, self));
    if (pack != Entity::none && will_do_to_win(site_, pack))
      lasting_.push_back(fact(FactKind::carries, self));
  }

  void note_guards() {
    for (const auto& [entity, guard] : site_.world.guards) {
      if (guard.condition != Condition::awake) continue;
      plan_.seconds += for_each_guard;
      const Vec2 feet = site_.world.bodies[entity].at;
      const Box ahead = site_.box(entity).moved({direction_of(guard.facing) * 2 * tuning::sight_in_dark, 0});
      if (const auto floor = model_.graph.floors.under(feet))
        guards_.emplace_back(Spot{*floor, feet.x},
                             is_lit(site_, ahead) ? for_passing_in_light : for_passing_in_the_dark);
    }
  }

  void note_devices() {
    const Stage& stage = site_.stage;
    for (int circuit = 0; circuit <= circuit_count; ++circuit) {
      if (is_locked(site_, circuit)) plan_.seconds += for_each_locked_circuit;
      if (!is_locked(site_, circuit))
        lasting_.push_back(fact(FactKind::unlocked, static_cast<std::size_t>(circuit)));
    }
    for (const Entity door : stage.all(Emission::passage)) {
      if (!site_.world.devices[door].on) continue;
      (stage.is(door, Response::toggle) ? lasting_ : passing_).push_back(fact(FactKind::clear, door));
    }
    for (const Entity magnet : stage.all(Emission::pull)) {
      for (const std::size_t self : selves_) {
        if (!site_.world.devices[magnet].on) lasting_.push_back(fact(FactKind::clear, magnet, self));
      }
    }
  }

  void note_pulses(const Events& foreseen) {
    for (const Event& event : foreseen) {
      if (event.what == EventType::switched_on && site_.stage.is(event.subject, Emission::passage))
        passing_.push_back(fact(FactKind::clear, event.subject));
    }
    // Half of what a gate wants may have come already.
    for (const Operator& op : task_.operators) {
      const Gate* gate = op.type == Operator::Type::old_link ? site_.world.gates.find(op.other) : nullptr;
      if (gate != nullptr && site_.world.tick - site_.world.devices[op.thing].pulsed < tuning::gate_window)
        passing_.push_back(op.effect);
    }
  }

  float walk(Spot from, float to) const {
    float seconds = std::abs(to - from.x) / tuning::walk_speed;
    for (const auto& [guard, to_pass] : guards_) {
      if (guard.floor == from.floor && guard.x > std::min(from.x, to) - 3 &&
          guard.x < std::max(from.x, to) + 3)
        seconds += to_pass;
    }
    return seconds;
  }

  void offer(FactId id, const Label& label) {
    if (label.seconds >= labels_[id].seconds) return;
    labels_[id] = label;
    open_.emplace(label.seconds, id);
  }

  void apply(std::uint32_t index) {
    const Operator& op = task_.operators[index];
    if (unbridged_[op.bridged] || (op.is_guess && !may_guess_) || (op.is_fleeting && has_missed_it_)) return;
    const std::span<const FactId> needs = task_.needs_of(op);
    const auto penalty = op.type == Operator::Type::other ? penalties_.end() : penalties_.find(name_of(op));
    const float own = op.seconds + (penalty == penalties_.end() ? 0 : penalty->second) +
                      (op.self ? walk({op.spot.floor, labels_[needs.front()].x}, op.spot.x) : 0);
    Label label{own, own, op.end, index, op.self ? arrival_for(op) + op.travel : 0, op.is_fleeting};
    for (const FactId need : needs) {
      label.seconds += labels_[need].seconds;
      label.is_fleeting = label.is_fleeting || (labels_[need].is_fleeting && !op.self && !op.lasts);
    }
    offer(op.effect, label);
  }

  float arrival_for(const Operator& op) const {
    const Label& start = labels_[task_.needs_of(op).front()];
    return start.arrival + std::abs(op.spot.x - start.x) / dash_speed;
  }

  /// Dijkstra's algorithm, with the cost of a fact as the sum of what it needs. Returns the cheapest goal.
  Entity search(std::span<const Entity> goals) {
    labels_.assign(task_.fact_count(), {});
    open_ = {};
    for (const FactId id : lasting_) offer(id, {0});
    for (const FactId id : passing_) {
      if (!has_missed_it_) offer(id, {.seconds = 0, .is_fleeting = true});
    }
    for (const auto& [self, start] : starts_)
      offer(fact(FactKind::at, self, start.spot.floor), {start.seconds, start.seconds, start.spot.x});
    std::vector<std::uint32_t> unmet(task_.operators.size());
    for (std::uint32_t index = 0; index < unmet.size(); ++index) {
      unmet[index] = task_.operators[index].need_count;
      if (unmet[index] == 0) apply(index);
    }
    while (!open_.empty()) {
      const FactId id = open_.top().second;
      open_.pop();
      if (std::exchange(labels_[id].is_settled, true)) continue;
      if (id >= fact(FactKind::done, std::size_t{0})) {
        const Entity thing = entity_at(id - fact(FactKind::done, std::size_t{0}));
        if (std::ranges::count(goals, thing) > 0) return thing;
      }
      for (std::uint32_t user = first_user_[id]; user < first_user_[id + 1]; ++user) {
        if (--unmet[users_[user]] == 0) apply(users_[user]);
      }
    }
    return Entity::none;
  }

  /// The operators behind the fact, each once, with those that are needed first in front.
  void extract(FactId id, Route& route) {
    Label& label = labels_[id];
    if (std::exchange(label.is_in_plan, true)) return;
    route.seconds += label.own_seconds;
    if (label.by == no_operator) return;
    const Operator& op = task_.operators[label.by];
    for (const FactId need : task_.needs_of(op)) {
      extract(need, route);
      const bool hurries = op.type == Operator::Type::move && labels_[need].is_fleeting;
      route.is_too_late = route.is_too_late || (hurries && arrival_for(op) > time_left_);
    }
    route.steps.push_back(&op);
    if (op.bridged != 0) route.bridged.insert(op.bridged);
  }

  Route route_to(std::span<const Entity> goals) {
    Route route{search(goals)};
    if (route.goal != Entity::none) extract(fact(FactKind::done, route.goal), route);
    if (!route.is_too_late) return route;
    has_missed_it_ = true;  // Nothing is fleeting now, so the next route cannot be late.
    return route_to(goals);
  }

  /// While it bridges into more circuits than there are charges for, it gives up the one that it misses
  /// least.
  Route affordable_route_to(std::span<const Entity> goals) {
    Route route = route_to(goals);
    while (route.bridged.size() > bridges_) {
      std::pair<float, int> cheapest{INFINITY, *route.bridged.begin()};
      for (const int circuit : route.bridged) {
        unbridged_[circuit] = true;
        if (const Route other = route_to(goals); other.goal != Entity::none)
          cheapest = std::min(cheapest, {other.seconds, circuit});
        unbridged_[circuit] = false;
      }
      unbridged_[cheapest.second] = true;
      route = route_to(goals);
    }
    return route;
  }

  /// To the first box on the way, if there is one: planned along with the rest, the self could be in both
  /// places.
  Route next_route(std::span<const Entity> goals) {
    Route route = affordable_route_to(goals);
    if (route.goal == Entity::none && !std::exchange(may_guess_, true)) {
      plan_.seconds += for_guessing;
      unbridged_ = {};
      route = affordable_route_to(goals);
    }
    const Operator* first = nullptr;
    for (const Operator* op : route.steps) {
      if (site_.stage.is(op->thing, Usable::tap) &&
          (first == nullptr || labels_[op->effect].seconds < labels_[first->effect].seconds))
        first = op;
    }
    if (first == nullptr) return route;
    for (Label& label : labels_) label.is_in_plan = false;
    Route to_box{first->thing};
    extract(first->effect, to_box);
    return to_box;
  }

  bool is_clearing(const Operator& op) const {
    return op.effect >= fact(FactKind::clear, std::size_t{0}) &&
           op.effect < fact(FactKind::done, std::size_t{0});
  }

  void note_first_step(const Operator& op) {
    using Type = Operator::Type;
    if (op.type == Type::link || op.type == Type::old_link || op.type == Type::influence)
      plan_.causes.push_back({op.thing, op.other, op.type != Type::influence, op.type == Type::link});
    if (op.type == Type::trigger && op.other != Entity::none) plan_.causes.push_back({op.other, op.thing});
    if (op.type == Type::unprompted) plan_.unprompted.insert(op.thing);
    const std::span<const FactId> needs = task_.needs_of(op);
    if (op.type == Type::influence || op.type == Type::unprompted) plan_.next_steps.push_back(name_of(op));
    if (!op.self || labels_[needs.front()].by != no_operator) return;
    plan_.next_steps.push_back(name_of(op));
    if (std::ranges::all_of(needs, [&](FactId need) { return labels_[need].by == no_operator; }))
      plan_.next_selves.insert(*op.self);
    if (op.self != run_.played) return;
    if (op.type == Type::move) plan_.next_floors.insert(op.effect - fact(FactKind::at, *op.self));
    if (op.type == Type::wait) plan_.next_place = op.spot.x;
    if (op.thing != Entity::none) plan_.next_things.emplace(op.thing, op.spot.x);
  }

  Entity plan_to(std::span<const Entity> goals, bool is_first) {
    const auto [goal, seconds, steps, bridged, is_too_late] = next_route(goals);
    if (goal == Entity::none) return goal;
    plan_.seconds += seconds;
    has_missed_it_ = true;
    for (const Operator* op : steps) {
      if (is_first) note_first_step(*op);
      const bool stays_clear = is_clearing(*op) && !site_.stage.is(op->thing, Response::turn_on);
      const bool is_unlocking = site_.stage.is(op->thing, Usable::tap);
      if (stays_clear || is_unlocking) lasting_.push_back(op->effect);
    }
    const Operator& last = *steps.back();
    const std::size_t self = last.self.value_or(0);
    starts_[self] = Start{last.spot};
    if (site_.stage.is(goal, Usable::take_prize)) {
      for (const std::size_t other : selves_) std::erase(lasting_, fact(FactKind::carries, other));
      std::erase(lasting_, fact(FactKind::unladen, self));
      lasting_.push_back(fact(FactKind::carries, self));
    }
    return goal;
  }

  const CausalModel& model_;
  const Penalties& penalties_;
  const Run& run_;
  Site site_;
  std::vector<std::size_t> selves_;
  RelaxedTask task_;
  std::vector<std::uint32_t> first_user_;  // Each fact's place in `users_`: the operators that need it.
  std::vector<std::uint32_t> users_;
  std::array<bool, circuit_count + 1> unbridged_{};
  std::size_t bridges_ = 0;  // That the selves have charges for.
  bool may_guess_ = false;
  float time_left_;
  bool has_missed_it_ = false;                  // What is fleeting no longer counts.
  std::vector<std::pair<Spot, float>> guards_;  // And the seconds that passing each counts as.
  std::map<std::size_t, Start> starts_;
  std::vector<FactId> lasting_;
  std::vector<FactId> passing_;  // True only for the first goal.
  std::vector<Label> labels_;
  std::priority_queue<std::pair<float, FactId>, std::vector<std::pair<float, FactId>>, std::greater<>> open_;
  RelaxedPlan plan_;
};

/// A splitter's second pulse must reach a gate by another link, so it goes through a device that can spare
/// one.
void add_detour(const RelaxedPlan& plan, const Site& site, Entity splitter, Entity gate,
                std::vector<Rewire>& links) {
  for (const Trait harmless : {Trait{Emission::none}, Trait{Emission::light}}) {
    for (const auto& [device, state] : site.world.devices) {
      const Thing& thing = site.stage.thing(device);
      const bool is_spare = !thing.fixed && thing.circuit == site.stage.thing(gate).circuit &&
                            device != gate &&
                            std::ranges::count(plan.causes, device, &RelaxedPlan::Cause::from) == 0;
      if (!is_spare || !has_trait(thing.kind, harmless) || has_trait(thing.kind, Response::delay)) continue;
      links.insert(links.end(), {{splitter, device}, {device, gate}});
      return;
    }
  }
}

/// Every device passes a pulse on, so a source with several targets reaches them in a row. Returns the last.
Entity add_chain(const RelaxedPlan& plan, const Site& site, Entity source, std::set<Entity>& visited,
                 std::vector<Rewire>& links) {
  Entity tail = source;
  if (!visited.insert(source).second) return tail;
  for (const bool is_new : {false, true}) {
    for (const RelaxedPlan::Cause& cause : plan.causes) {
      if (cause.from != source || cause.is_new != is_new) continue;
      const Thing& last = site.stage.thing(tail);
      const bool can_go_on = !last.fixed && last.circuit == site.stage.thing(cause.to).circuit &&
                             !site.stage.is(tail, Response::coincide);
      if (is_new) links.push_back({can_go_on ? tail : source, cause.to});
      if (is_new && site.stage.is(source, Wiring::two_links) && site.stage.is(cause.to, Response::coincide))
        add_detour(plan, site, source, cause.to, links);
      const Entity end = add_chain(plan, site, cause.to, visited, links);
      if (cause.is_link) tail = end;
    }
  }
  return tail;
}

}  // namespace

std::vector<Rewire> RelaxedPlan::chain_from(const Site& site, Entity source) const {
  std::set<Entity> visited;
  std::vector<Rewire> links;
  add_chain(*this, site, source, visited, links);
  return links;
}

RelaxedPlan plan_relaxed(const CausalModel& model, const Run& run, const SearchLimits& limits,
                         const Penalties& penalties, const Events& foreseen) {
  return RelaxedPlanner(model, run, limits, penalties).plan(foreseen);
}

}  // namespace story
