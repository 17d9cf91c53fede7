#include "moves.hpp"

#include "stacking.hpp"
#include "story/base/text.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr float for_acting_out_of_turn = 6;
constexpr float longest_throw = 11;

class MoveGenerator {
 public:
  MoveGenerator(const Rollout& rollout, const NavGraph& graph, const RelaxedPlan& plan,
                const SearchLimits& limits, FloorId floor)
      : rollout_(rollout),
        site_(rollout.run.site()),
        stage_(site_.stage),
        self_(rollout.run.self()),
        feet_(rollout.feet()),
        graph_(graph),
        plan_(plan),
        limits_(limits),
        floor_id_(floor),
        floor_(graph.floors[floor]),
        here_(plan.seconds + (plan.next_selves.empty() || plan.next_selves.contains(rollout.run.played)
                                  ? 0
                                  : for_acting_out_of_turn)),
        speed_(pounce_speed(site_, self_, tuning::full_charge)) {}

  std::vector<Move> all() {
    if (is_anything_changing(rollout_.run)) watch();
    if (feet_.y > floor_.y + 0.05F) {
      improvise();
    } else {
      take_edges();
      jump_broken_panes();
      if (plan_.next_place) add(walk(*plan_.next_place), planned);
      use_things();
      trip_sensors();
      push_crates();
      throw_clackers();
    }
    if (rollout_.self().stance == Stance::inside) use_in_reach({Usable::lift});
    for (const auto& [guard, state] : site_.world.guards) {
      if (state.condition != Condition::awake || !site_.is_present(guard) ||
          length(feet_of(guard) - feet_) > 25)
        continue;
      if (is_here(guard)) slip_past(guard);
      if (!is_here(guard) && plan_.next_things.contains(guard))
        add(guard, walk(plan_.next_things.at(guard)) + "wait 0.5\n", plain);
      if (limits_.allow(Means::violence)) attack(guard);
    }
    return std::move(moves_);
  }

 private:
  void add(Script steps, float odds) {
    moves_.push_back({.steps = std::move(steps), .estimate = here_ + odds});
  }
  Script allowed(std::span<const Rewire> links) const {
    Script script;
    for (const Rewire link : links) {
      if (!refusal_of_link(site_, self_, link)) script += script_for(stage_, link);
    }
    return script;
  }
  Script links_for(std::span<const Entity> sources) const {
    Script links;
    for (const Entity source : sources) links += allowed(plan_.chain_from(site_, source));
    return links;
  }

  Script unprompted_links() const {
    return links_for(std::vector(plan_.unprompted.begin(), plan_.unprompted.end()));
  }

  /// The other devices from which the plan's chains start.
  std::vector<Entity> other_sources(Entity thing) const {
    std::set<Entity> sources;
    for (const RelaxedPlan::Cause& cause : plan_.causes) {
      if (cause.from != thing && !plan_.wants_pulse_at(cause.from)) sources.insert(cause.from);
    }
    return {sources.begin(), sources.end()};
  }

  /// A move that works the thing. If the relaxed plan has it, it comes first, with the plan's links.
  void add(Entity thing, const Script& steps, float odds) {
    const bool is_planned = plan_.next_things.contains(thing);
    const Script links = is_planned ? links_for({&thing, 1}) : "";
    if (!links.empty()) {
      moves_.push_back({.steps = steps, .links = links, .estimate = here_ + planned});
      for (const std::vector<Rewire>& loop : loops_for(site_, plan_.chain_from(site_, thing)))
        moves_.push_back({.steps = steps, .links = allowed(loop), .estimate = here_ + likely});
    }
    add(steps, is_planned && links.empty() ? std::min(odds, planned) : odds);
    if (!is_planned) return;
    // What it sets off may set off more, by ways that the model does not know.
    if (const Script all = links + links_for(other_sources(thing)); all != links)
      moves_.push_back({.steps = steps, .links = all, .estimate = here_ + likely});
    if (stage_.is(thing, Usable::press)) meet_at_gates(thing, links);
  }

  /// It stands by the switch, and presses it when the gate's other input comes.
  void meet_at_gates(Entity thing, Script links) {
    links += unprompted_links();
    for (const RelaxedPlan::Cause& cause : plan_.causes) {
      if (cause.from != thing || !stage_.is(cause.to, Response::coincide)) continue;
      moves_.push_back({.steps = walk_to(thing) + line("use", name(thing)),
                        .links = links,
                        .estimate = here_ + planned,
                        .waits_before = std::ranges::count(links, '\n') + 1,
                        .gate = cause.to});
    }
  }

  void watch() {
    const Script links = unprompted_links();
    if (!links.empty()) moves_.push_back({.links = links, .watches = true, .estimate = here_ + planned});
    moves_.push_back(
        {.watches = true, .estimate = here_ + (plan_.unprompted.empty() || !links.empty() ? 0 : planned)});
  }

  std::string name(Entity thing) const { return word_for(stage_, thing); }
  Vec2 feet_of(Entity thing) const { return site_.box(thing).feet(); }
  Facing way_to(Entity thing) const { return facing_along(feet_of(thing).x - feet_.x, Facing::right); }
  bool is_here(Entity thing) const { return graph_.floors.under(feet_of(thing)) == floor_id_; }
  static Script pounce(Vec2 place) { return line("pounce", word_for(place.x), word_for(place.y)); }

  /// Even a self that is only an outline now will be in the way once it is played.
  bool has_company() const {
    return std::ranges::any_of(stage_.selves(),
                               [&](Entity other) { return other != self_ && is_here(other); });
  }
  Script walk(float x) const { return line(has_company() ? "slip" : "walk", word_for(floor_.nearest_to(x))); }
  /// An id that is a number would be read as a place.
  Script walk_to(Entity thing) const {
    if (!to_number(name(thing))) return line(has_company() ? "slip" : "walk", name(thing));
    return walk(feet_of(thing).x - (stage_.is(thing, Physics::block) ? direction_of(way_to(thing)) : 0));
  }
  Script use(Entity thing) const {
    const bool must_slip = has_company() && std::abs(feet_of(thing).x - feet_.x) > 1.2F;
    return (must_slip ? walk(feet_of(thing).x - direction_of(way_to(thing)) * 0.9F) : "") +
           line("use", name(thing));
  }

  void take_edges() {
    for (const std::size_t index : graph_.out_of[floor_id_]) {
      const NavEdge& edge = graph_.edges[index];
      if (edge.needs_boost()) {
        take_boost(edge, is_planned(edge) ? planned : unlikely);
      } else if (const bool is_shut = !is_open(site_, self_, edge); !is_shut || may_open(edge)) {
        const bool walks_there = edge.steps.starts_with("walk") || edge.steps.starts_with("use");
        Script steps = (walks_there && !has_company() ? "" : walk(edge.start)) + edge.steps;
        const float seconds = std::abs(edge.start - feet_.x) / tuning::walk_speed + edge.seconds;
        const float odds = is_planned(edge) ? planned : 2 * plain;
        moves_.push_back({.steps = std::move(steps), .estimate = here_ + odds + seconds / 3});
        if (is_shut) {
          moves_.push_back(moves_.back());
          moves_.back().waits_before = 0;
        }
      }
    }
  }

  /// The model's floors have their skylights whole.
  void jump_broken_panes() {
    for (const auto& [pane, state] : site_.world.panes) {
      const Box hole = site_.box(pane);
      if (!state.broken || graph_.floors.under({hole.centre().x, hole.high.y}) != floor_id_ ||
          std::abs(hole.high.y - floor_.y) > 0.1F)
        continue;
      const float beyond = direction_of(way_to(pane)) * (hole.width() / 2 + 0.8F);
      add(walk(hole.centre().x - beyond) + pounce({floor_.nearest_to(hole.centre().x + beyond), floor_.y}),
          likely);
    }
  }

  bool is_planned(const NavEdge& edge) const { return plan_.next_floors.contains(edge.to); }

  /// Whether the plan takes it, and a pulse on its way could clear it.
  bool may_open(const NavEdge& edge) const {
    return is_planned(edge) && !site_.world.pulses.empty() && !edge.needs_no_pack;
  }

  void take_boost(const NavEdge& edge, float odds) {
    if (const std::optional<Script> stack = stack_for(rollout_, graph_, edge, limits_)) {
      add(*stack + line("hop", name_of(facing_along(edge.end - edge.start, Facing::right))), odds);
      add(*stack, odds + plain);
    }
    if (has_step(graph_, site_, self_, edge)) return;
    if (stage_.selves().size() > 1) add(walk(edge.start), odds + plain);
    for (const Entity crate : stage_.all(Physics::block)) {
      if (is_here(crate)) push(crate, edge.start, odds);
    }
  }

  bool is_of_use(Entity thing) const {
    const World& world = site_.world;
    const bool has_pack = rollout_.self().has_pack();
    switch (stage_.info(thing).usable) {
      case Usable::hack: return !world.terminals[thing].hacked;
      case Usable::take_prize: return has_pack && world.prizes[thing].pack == Entity::none;
      case Usable::tap: return is_locked(site_, stage_.thing(thing).circuit);
      case Usable::handle: return stage_.thing(thing).handle || can_kick(site_, thing);
      case Usable::take_pack:
        return !has_pack && (site_.is_present(thing) || !world.selves[site_.wearer_of(thing)].is_active());
      case Usable::other_self:
        return thing != self_ && world.selves[thing].is_active() &&
               (has_pack || world.selves[thing].has_pack());
      default: return true;
    }
  }

  float odds_of_using(Entity thing) const {
    const Usable usable = stage_.info(thing).usable;
    if (usable == Usable::hack || usable == Usable::take_prize || usable == Usable::tap) return 3 * likely;
    return usable == Usable::other_self || (usable == Usable::handle && site_.world.devices[thing].on)
               ? unlikely
               : 0;
  }

  void use_things() {
    const Box reach = Box{{floor_.left, floor_.y}, {floor_.right, floor_.y + 1.7F}}.grown(
        {tuning::reach + 0.5F, tuning::reach});
    for (const Usable usable : {Usable::hack, Usable::take_prize, Usable::tap, Usable::press, Usable::handle,
                                Usable::take_pack, Usable::other_self}) {
      for (const Entity thing : stage_.all(usable)) {
        if (!is_of_use(thing)) continue;
        if (reach.contains(feet_of(thing))) {
          add(thing, use(thing), odds_of_using(thing));
        } else if (is_here(thing) && !site_.world.bodies.contains(thing)) {
          reach_up_to(thing);
        }
      }
    }
    for (const Entity exit : stage_.all(Kind::exit)) {
      if (is_here(exit) && next_goal(site_, self_) == Goal::reach_exit) add(walk_to(exit), 5 * likely);
    }
  }

  /// It is high on a wall, or near the ceiling.
  void reach_up_to(Entity thing) {
    const Vec2 place = feet_of(thing);
    const Box body = Box::standing(place, {0.1F, 0.1F});
    for (const Side side : {Side::left, Side::right, Side::up}) {
      const float gap = free_travel(site_, body, side, 2.4F);
      if (gap < 2.4F)
        add(thing,
            walk(place.x - direction_of(side).x * 2) + pounce(place + direction_of(side) * gap) + use(thing),
            plain);
    }
  }

  void use_in_reach(std::initializer_list<Usable> usables) {
    for (const Usable usable : usables) {
      for (const Entity thing : stage_.all(usable)) {
        const std::optional<Use> effect = use_of(site_, self_, thing);
        if (effect && effect != Use::send_lift) add(thing, line("use", name(thing)), odds_of_using(thing));
      }
    }
  }

  void trip_sensors() {
    for (const Trigger trigger :
         {Trigger::weight, Trigger::beam, Trigger::sight, Trigger::arrival, Trigger::noise}) {
      for (const Entity sensor : stage_.all(trigger)) {
        if (trigger == Trigger::sight && plan_.next_things.contains(sensor))
          pose_for(sensor, plan_.next_things.at(sensor));
        if (is_here(sensor)) trip(sensor, trigger);
      }
    }
  }

  /// On another self, if the camera looks over its head.
  void pose_for(Entity camera, float x) {
    add(camera, walk(x), plain);
    const Vec2 eye = eye_of(site_, camera).at;
    const float lowest_seen = eye.y - std::abs(x - eye.x) * tuning::sight_slope;
    if (lowest_seen < floor_.y + stage_.size(self_).y) return;
    if (const auto stack =
            stack_for(rollout_, graph_, {.from = floor_id_, .start = x, .helpers = 1}, limits_))
      add(camera, *stack, plain);
  }

  void trip(Entity sensor, Trigger trigger) {
    const float x = feet_of(sensor).x;
    if (trigger == Trigger::arrival || trigger == Trigger::noise) {
      add(sensor, trigger == Trigger::arrival ? use(sensor) : walk(x), unlikely);
    } else if (trigger == Trigger::sight) {
      for (const float ahead : {1.0F, -1.0F})
        add(walk(x + direction_of(stage_.thing(sensor).facing) * ahead), plain);
    } else if (std::abs(x - feet_.x) > 0.7F) {
      add(sensor, walk(x), plain);
    } else {
      for (const Facing way : both_ways) add(sensor, walk(x + direction_of(way) * 1.2F), plain);
    }
  }

  void push(Entity crate, float to, float odds) {
    const float ahead = direction_of(way_to(crate));
    if ((to - feet_of(crate).x) * ahead > 0.3F) add(line("walk", word_for(to - ahead * 0.8F)), odds);
  }

  void push_crates() {
    for (const Entity crate : stage_.all(Physics::block)) {
      if (!is_here(crate)) continue;
      const Facing way = way_to(crate);
      for (const Entity plate : stage_.all(Trigger::weight)) {
        if (is_here(plate)) {
          push(crate, feet_of(plate).x, likely);
        } else if (const auto end = plan_.next_things.find(plate); end != plan_.next_things.end()) {
          add(plate, walk(end->second), plain);
        }
      }
      push(crate, floor_.limit(way) + direction_of(way) * (floor_.is_walled(way) ? -0.3F : 0.7F), plain);
      add(walk_to(crate) + line("hop", name_of(way)), plain);
    }
  }

  void throw_clackers() {
    if (clacker_to_throw(site_, self_) == Entity::none) return;
    for (const Entity microphone : stage_.all(Trigger::noise)) {
      const Vec2 place = feet_of(microphone);
      if (!throw_at(place, std::clamp(feet_.x, place.x - 3, place.x + 3), likely)) throw_towards(place);
    }
    for (const auto& [entity, guard] : site_.world.guards) {
      if (guard.condition == Condition::awake)
        throw_at(feet_of(entity) - Vec2{direction_of(guard.facing) * 2, 0}, feet_.x, unlikely);
    }
  }

  bool throw_at(Vec2 place, float from, float odds) {
    const std::optional<FloorId> floor = graph_.floors.under(place);
    if (!floor) return false;
    const float x = floor_.nearest_to(from);
    const Vec2 landing{place.x, graph_.floors[*floor].y};
    const bool can_hit = length(landing - Vec2{x, floor_.y}) < longest_throw &&
                         (floor == floor_id_ || is_in_view(site_, {x, floor_.y + 1}, place + Vec2{0, 1}));
    if (can_hit) add(walk(x) + line("throw", word_for(landing.x), word_for(landing.y)), odds);
    return can_hit;
  }

  /// Through a gap or over a wall, it may still land within earshot.
  void throw_towards(Vec2 place) {
    const float nearest = floor_.nearest_to(place.x);
    const float ahead = direction_of(facing_along(place.x - nearest, Facing::right));
    if (length(place - Vec2{nearest, floor_.y}) > 2 * longest_throw) return;
    for (const float back : {2.0F, 4.5F}) {
      const float x = floor_.nearest_to(nearest - ahead * back);
      add(walk(x) + line("throw", word_for(x + ahead * longest_throw), word_for(floor_.y)), long_shot);
    }
  }

  /// Up to him, so that he pulls a trigger that has been rewired; or over his head, by the ceiling.
  void slip_past(Entity guard) {
    const float ahead = direction_of(way_to(guard));
    const float gap = std::abs(feet_of(guard).x - feet_.x);
    if (site_.world.has(Gear::gun_tap) || stage_.selves().size() > 1)
      add(guard, walk(feet_of(guard).x - ahead) + "wait 0.5\n", long_shot);
    if (rollout_.self().stance == Stance::clinging) return;
    const float x = floor_.nearest_to(feet_.x + ahead * std::max(gap - 6, 0.5F));
    const float headroom = free_travel(site_, Box::standing({x, floor_.y}, {0.6F, 0.1F}), Side::up, 9);
    if (headroom == 9 || speed_ == 0) return;
    const float past = std::abs(feet_of(guard).x - x) + 2;
    add(pounce({x, floor_.y + headroom}) + line("climb", name_of(way_to(guard)), word_for(past)), unlikely);
    add(pounce({x, floor_.y + headroom}), unlikely);
  }

  void attack(Entity guard) {
    const Vec2 target = feet_of(guard);
    const bool is_heavy = !info(stage_.thing(guard).rank).can_be_pinned;
    const Script tackle = line("pounce", name(guard)) + (is_heavy ? "" : "punch\n");
    const auto can_hit_from = [&](Vec2 feet) {
      return speed_ > 0 && is_in_range(stage_, feet, target + Vec2{0, 0.8F}, speed_);
    };
    const float odds = is_heavy ? long_shot : 0;
    if (can_hit_from(feet_) && is_in_view(site_, feet_ + Vec2{0, 1.6F}, target + Vec2{0, 1.6F}))
      add(tackle, odds);
    for (const Facing side : both_ways) {
      const float x = std::clamp(target.x + direction_of(side) * 4, floor_.inset(Facing::left, 0.2F),
                                 floor_.inset(Facing::right, 0.2F));
      const bool is_his_side =
          is_here(guard) ? side != way_to(guard) : (x - target.x) * direction_of(side) > 0;
      if (is_his_side && std::abs(x - feet_.x) > 1 && can_hit_from({x, floor_.y}))
        add(walk(x) + tackle, odds + plain);
    }

    const Vec2 muzzle = feet_ + Vec2{0, tuning::gun_height};
    if (!site_.world.has(Gear::pistol) || !is_in_view(site_, muzzle, site_.box(guard).centre())) return;
    if (site_.world.pockets[self_].rounds > 0) add(line("fire", name(guard)), unlikely);
    if (is_here(guard) && floor_.end(way_to(guard)) == Floor::End::edge)
      add(line("aim", name(guard)) + walk(target.x - direction_of(way_to(guard)) * 2) + "wait 3\nholster\n",
          0);
  }

  /// The nav graph does not know this place: a wall, a ceiling, a crate or another self.
  void improvise() {
    use_in_reach({Usable::hack, Usable::take_prize, Usable::tap, Usable::press, Usable::take_pack});
    for (const Facing way : both_ways) add(line("hop", name_of(way)), likely);
    add("climb up\n", likely);
    if (rollout_.self().stance == Stance::clinging) {
      add("drop\n", 0);
      for (const Facing way : both_ways) {
        if (rollout_.self().grip != Side::up) continue;
        for (const char* metres : {"4", "9"}) add(line("climb", name_of(way), metres), plain);
      }
    } else {
      for (const Facing way : both_ways) add(walk(feet_.x + direction_of(way) * 1.5F), plain);
    }
    for (const FloorId other : graph_.floors.in(Box::around(feet_, {20, 12}))) {
      for (const Vec2 place : graph_.floors[other].landings) {
        if (speed_ > 0 && place.y > floor_.y && is_in_range(stage_, feet_, place, speed_))
          add(pounce(place), 0);
      }
    }
  }

  const Rollout& rollout_;
  Site site_;
  const Stage& stage_;
  Entity self_;
  Vec2 feet_;
  const NavGraph& graph_;
  const RelaxedPlan& plan_;
  const SearchLimits& limits_;
  FloorId floor_id_;
  const Floor& floor_;
  float here_;
  float speed_;
  std::vector<Move> moves_;
};

}  // namespace

bool is_anything_changing(const Run& run) {
  const World& world = run.world;
  const auto any = [](const auto& range, auto holds) { return std::ranges::any_of(range, holds); };
  const auto will_shut = [&](Entity device) {
    return world.devices[device].on && run.stage->is(device, Response::turn_on);
  };
  return !world.pulses.empty() ||
         any(run.tracks, [&](const Track& track) { return track.length > world.tick; }) ||
         any(world.cars, [](const auto& car) { return !car.component.calls.empty(); }) ||
         any(run.stage->timed(), will_shut) || any(world.guards, [&](const auto& entry) {
           const Guard& guard = entry.component;
           return guard.condition == Condition::awake &&
                  (guard.duty != Duty::watching || guard.is_aiming() ||
                   run.stage->thing(entry.entity).patrol || world.tick - guard.heard < tuning::listen_time);
         });
}

std::vector<Move> moves_from(const Rollout& rollout, const NavGraph& graph, const RelaxedPlan& plan,
                             const SearchLimits& limits) {
  const std::optional<FloorId> floor = graph.floors.under(rollout.feet());
  if (!floor || !rollout.is_running()) return {};
  return MoveGenerator(rollout, graph, plan, limits, *floor).all();
}

}  // namespace story
