#include "puzzle.hpp"

namespace story {
namespace {

constexpr int most_obstacles = 3;
constexpr std::size_t longest_chain = 3;

/// All that the generator knows of causes. Any kinds with these traits will do.
struct RelayRule {
  Emission input;
  RelayType type;
  std::vector<Trigger> sensors;
};

const std::vector<RelayRule>& relay_rules() {
  using enum Trigger;
  static const std::vector<RelayRule> rules{
      {Emission::light, RelayType::shine, {light}},
      {Emission::passage, RelayType::spill, {light}},
      {Emission::light, RelayType::sight, {sight, guards_aim}},
      {Emission::siren, RelayType::noise, {noise}},
      {Emission::quiet_noise, RelayType::noise, {noise}},
      {Emission::ride, RelayType::noise, {noise}},
      {Emission::bullet, RelayType::noise, {noise}},
      {Emission::light, RelayType::errand, {hand, guards_hand, beam, weight}},
      {Emission::siren, RelayType::errand, {guards_hand, beam, weight}},
      {Emission::passage, RelayType::release, {beam, weight}},
      {Emission::passage, RelayType::drop, {beam, weight}},
  };
  return rules;
}

bool is_possible(const Recipe& recipe, const Relay& relay) {
  const bool moves_someone =
      relay.type == RelayType::errand || relay.type == RelayType::release || relay.type == RelayType::drop;
  if (moves_someone && !recipe.allows(errand_ingredient)) return false;
  if (!has_trait(relay.input, Emission::passage)) return true;
  // A patrol would be caught in a door that shuts by itself.
  return is_slab(relay.input) == (relay.type == RelayType::drop) &&
         (relay.type != RelayType::release || has_trait(relay.input, Response::toggle));
}

std::vector<Relay> relays_in(const Recipe& recipe) {
  std::vector<Relay> relays;
  for (const RelayRule& rule : relay_rules()) {
    for (const Kind input : allowed_kinds(recipe, rule.input)) {
      for (const Trigger trigger : rule.sensors) {
        for (const Kind sensor : allowed_kinds(recipe, trigger)) relays.push_back({input, rule.type, sensor});
      }
    }
  }
  std::erase_if(relays, [&](const Relay& relay) { return !is_possible(recipe, relay); });
  return relays;
}

bool is_loud(const Relay& relay) {
  return has_trait(relay.input, Emission::siren) || has_trait(relay.input, Emission::bullet);
}

bool are_alike(const Relay& one, const Relay& other) {
  return (one.type == other.type && one.sensor == other.sensor) || (is_loud(one) && is_loud(other));
}

std::vector<Snag> snags_for(const Relay& relay) {
  if (relay.type == RelayType::spill && has_trait(relay.input, Response::toggle)) return {Snag::blocked};
  // A scanner has a door of its own.
  if (relay.type != RelayType::errand || has_trait(relay.sensor, Trigger::guards_hand)) return {};
  if (!relay.is_blackout()) return {Snag::blocked};
  return {Snag::blocked, Snag::second_light, Snag::nearer_switch};
}

bool can_be_snagged(const Relay& relay) { return !snags_for(relay).empty(); }

/// A job without one is only a chain to trace.
bool has_a_catch(const Obstacle& obstacle) {
  return obstacle.catch_ != Catch::none ||
         (obstacle.partner != Partner::none && obstacle.partner != Partner::is_inside) ||
         std::ranges::any_of(obstacle.chain.relays, [](const Relay& relay) {
           return relay.snag != Snag::none || relay.type == RelayType::sight;
         });
}

bool can_make_a_gate(const Recipe& recipe) {
  return !allowed_kinds(recipe, Response::coincide).empty() &&
         !allowed_kinds(recipe, Wiring::two_links).empty();
}

class Composer {
 public:
  Composer(const Recipe& recipe, Random& random)
      : recipe_(recipe), random_(random), unused_(relays_in(recipe)) {}

  Puzzle compose() {
    const int partners = recipe_.selves - 1;
    puzzle_.resize(static_cast<std::size_t>(random_.between(std::max(partners, recipe_.depth > 2 ? 2 : 1),
                                                            std::min(recipe_.depth + 1, most_obstacles))));
    for (Obstacle& obstacle : puzzle_) obstacle = new_obstacle();
    choose_ending();
    for (int partner = 0; partner < partners; ++partner) add_partner(any_obstacle());
    while (causes_ < recipe_.depth) add_cause(any_obstacle());
    add_snags();
    if (!is_sound()) throw DoesNotFit{};
    return puzzle_;
  }

 private:
  Obstacle& any_obstacle() { return puzzle_[random_.below(puzzle_.size())]; }
  bool allows(Trait trait) const { return !allowed_kinds(recipe_, trait).empty(); }

  bool is_sound() const {
    // One obstacle that falls to a single link is a warm-up. Two are a chore.
    const auto is_plain = [](const Obstacle& obstacle) {
      return obstacle.partner == Partner::none && obstacle.chain.relays.empty() && !obstacle.chain.logic &&
             !has_a_catch(obstacle);
    };
    const auto has_sound_chains = [&](const Obstacle& obstacle) {
      // A noise can be made from the street, and would turn the way out into a way in.
      if (obstacle.is_way_out &&
          std::ranges::count(obstacle.chain.relays, RelayType::noise, &Relay::type) > 0)
        return false;
      return is_sound(obstacle.chain, obstacle.device) && is_sound(obstacle.partners_release, Kind::door);
    };
    // A loud noise, such as the shot that kills a partner, would call a sentry away.
    const int most_sentries = has_loud_relay_ || recipe_.selves > 1 ? 0 : 1;
    if (has_loud_relay_ && puzzle_.back().catch_ == Catch::lights_lookout) return false;
    return std::ranges::count_if(puzzle_, is_plain) <= 1 && !is_plain(puzzle_.back()) &&
           std::ranges::count_if(puzzle_, &Obstacle::has_sentry) <= most_sentries &&
           std::ranges::any_of(puzzle_, has_a_catch) && std::ranges::all_of(puzzle_, has_sound_chains);
  }

  bool is_sound(const Chain& chain, Kind obstacle) const {
    for (std::size_t index = 0; index < chain.relays.size(); ++index) {
      const Relay& relay = chain.relays[index];
      const Kind next = index + 1 < chain.relays.size() ? chain.relays[index + 1].input : obstacle;
      // A gun fires so often that it would leave a toggle any way up.
      if (has_trait(relay.sensor, Wiring::gun) && has_trait(next, Response::toggle)) return false;
      // A loud noise would send him past his sensor, with no need of what comes before.
      if (index > 0 && has_loud_relay_ && relay.type == RelayType::errand &&
          !has_trait(relay.sensor, Trigger::hand) && !is_loud(relay))
        return false;
    }
    return true;
  }

  Kind one_with(std::initializer_list<Trait> traits) {
    std::vector<Kind> kinds;
    for (const Trait trait : traits)
      std::ranges::copy(allowed_kinds(recipe_, trait), std::back_inserter(kinds));
    return random_.pick(kinds);
  }

  Chain new_chain() {
    return {one_with(
        {Trigger::hand, Trigger::hand, Trigger::hand, Trigger::hand, Trigger::beam, Trigger::weight})};
  }

  Obstacle new_obstacle() {
    const Kind device =
        one_with({Emission::passage, Emission::passage, Emission::passage, Emission::pull, Emission::shock});
    Obstacle obstacle{device, new_chain()};
    obstacle.has_sentry = has_trait(device, Emission::shock) ||
                          ((is_slab(device) || info(device).has("swing")) && random_.one_in(4));
    return obstacle;
  }

  /// A lookout can be outrun, but not by a self who must stop for the prize, so only the last room has one.
  void choose_ending() {
    Obstacle& last = puzzle_.back();
    if (recipe_.selves == 1 && random_.one_in(6)) {
      last = {one_with({Emission::light}), last.chain};
    } else if (last.bars_the_way() && allows(Emission::pull) && random_.one_in(5)) {
      last.is_way_out = true;
    } else if (last.is_plain_door() && recipe_.depth <= 2 && random_.one_in(2)) {
      last.catch_ = Catch::lights_lookout;
    }
  }

  /// Returns false if it is not an obstacle that could be made to need one.
  static bool require_late_pulse(Obstacle& obstacle) {
    if (obstacle.is_way_out || !(obstacle.is_timed() || obstacle.is_plain_door())) return false;
    obstacle.catch_ = obstacle.is_timed() ? Catch::too_far : Catch::air_lock;
    return true;
  }

  void add_partner(Obstacle& obstacle) {
    using enum Partner;
    if (obstacle.partner != none || obstacle.is_way_out || obstacle.catch_ != Catch::none) throw DoesNotFit{};
    obstacle.partner = random_.pick(std::array{holds_plate, times_pulse, is_trapped, is_inside});
    ++causes_;
    // Meeting at a door that shuts again is a part in itself, too hard to add to another.
    bool fits = !obstacle.is_timed();
    switch (obstacle.partner) {
      case holds_plate:
        // Both selves have to get as far as the plate, so only the first obstacle has one.
        fits = &obstacle == &puzzle_.front() && has_trait(obstacle.device, Response::toggle);
        obstacle.chain.source = one_with({Trigger::weight});
        break;
      case times_pulse: fits = obstacle.is_timed() && require_late_pulse(obstacle); break;
      case is_trapped: fits = fits && allows(Emission::pull); break;
      case is_inside: obstacle.partners_release = new_chain(); break;
      case none: break;
    }
    if (!fits) throw DoesNotFit{};
  }

  void add_cause(Obstacle& obstacle) {
    // A further cause would take time, and so do the work of one that makes a pulse late.
    if (obstacle.partner == Partner::holds_plate || obstacle.catch_ != Catch::none ||
        obstacle.chain.relays.size() == longest_chain)
      throw DoesNotFit{};
    ++causes_;
    const bool is_own = obstacle.partner == Partner::none;
    Chain& chain = obstacle.partner != Partner::is_inside || random_.one_in(2) ? obstacle.chain
                                                                               : obstacle.partners_release;
    if (is_own && chain.relays.empty() && random_.one_in(2) && require_late_pulse(obstacle))
      return add_timer(chain);
    if (is_own && !chain.relays.empty() && !has_gate_ && can_make_a_gate(recipe_) && random_.one_in(7)) {
      // Straight after a source, a gate would fall to two quick presses.
      has_gate_ = true;
      chain.logic = one_with({Response::coincide});
    } else {
      add_relay(chain, is_own || &chain == &obstacle.partners_release);
    }
  }

  void add_timer(Chain& chain) {
    if (allows(Response::delay) && (!recipe_.allows(errand_ingredient) || random_.one_in(4))) {
      chain.logic = one_with({Response::delay});
    } else {
      use(random_.pick(unused_,
                       [](const Relay& relay) {
                         return relay.is_blackout() && !has_trait(relay.sensor, Trigger::guards_hand);
                       }),
          chain);
    }
  }

  void add_snags() {
    for (Obstacle& obstacle : puzzle_) {
      const auto relay = std::ranges::find_if(obstacle.chain.relays, can_be_snagged);
      if (relay != obstacle.chain.relays.end() && !has_a_catch(obstacle) && !obstacle.has_sentry &&
          !random_.one_in(3))
        relay->snag = random_.pick(snags_for(*relay));
    }
  }

  /// The sensor is drawn first, so that those with many ways to be set off are no commoner than the rest.
  void add_relay(Chain& chain, bool is_players) {
    const bool has_first = !is_players || (!chain.relays.empty() && must_come_first(chain.relays.front()));
    const Kind sensor = random_.pick(every<Kind>(), [&](Kind kind) {
      return std::ranges::any_of(unused_, [&](const Relay& relay) {
        return relay.sensor == kind && !(has_first && must_come_first(relay));
      });
    });
    use(random_.pick(unused_, [&](const Relay& each) { return each.sensor == sensor; }), chain);
  }

  void use(const Relay& relay, Chain& chain) {
    // It suits so many sensors and catches that it would be in most chains of most jobs.
    if (relay.is_blackout() && !random_.one_in(std::exchange(has_blackout_, true) ? 8 : 2))
      throw DoesNotFit{};
    chain.relays.insert(must_come_first(relay) ? chain.relays.begin() : chain.relays.end(), relay);
    has_loud_relay_ = has_loud_relay_ || is_loud(relay);
    std::erase_if(unused_, [&](const Relay& other) { return are_alike(relay, other); });
  }

  const Recipe& recipe_;
  Random& random_;
  std::vector<Relay> unused_;
  Puzzle puzzle_;
  int causes_ = 0;
  bool has_loud_relay_ = false;
  bool has_blackout_ = false;
  bool has_gate_ = false;
};

}  // namespace

std::vector<Kind> allowed_kinds(const Recipe& recipe, Trait trait) {
  std::vector<Kind> kinds;
  std::ranges::copy_if(kinds_with(trait), std::back_inserter(kinds), [&](Kind kind) {
    return recipe.allows(name_of(kind)) &&
           (!has_trait(kind, Wiring::gun) || recipe.allows(name_of(Gear::gun_tap)));
  });
  return kinds;
}

int most_causes_in(const Recipe& recipe) {
  std::vector<Relay> unlike;
  for (const Relay& relay : relays_in(recipe)) {
    const auto clashes = [&](const Relay& other) {
      return are_alike(relay, other) || (must_come_first(relay) && must_come_first(other));
    };
    if (std::ranges::none_of(unlike, clashes)) unlike.push_back(relay);
  }
  const bool can_delay = !allowed_kinds(recipe, Response::delay).empty() &&
                         std::ranges::any_of(allowed_kinds(recipe, Emission::passage),
                                             [](Kind kind) { return Obstacle{kind}.is_timed(); });
  // With partners, there may be no obstacle left for a delay.
  return static_cast<int>(unlike.size()) + (can_delay && recipe.selves == 1 ? 1 : 0);
}

bool is_likely_to_pass(const Puzzle& puzzle) {
  const auto is_risky = [](const Relay& relay) {
    return relay.snag > Snag::blocked || relay.type == RelayType::release;
  };
  return std::ranges::none_of(puzzle, [&](const Obstacle& obstacle) {
    return obstacle.has_sentry || has_trait(obstacle.device, Emission::light) ||
           (obstacle.chain.logic && !obstacle.chain.has_delay()) ||
           obstacle.partner == Partner::times_pulse || std::ranges::any_of(obstacle.chain.relays, is_risky);
  });
}

Relay snagged_relay(const Recipe& recipe, Random& random) {
  Relay relay = random.pick(relays_in(recipe), can_be_snagged);
  relay.snag = random.pick(snags_for(relay));
  return relay;
}

Puzzle compose_puzzle(const Recipe& recipe, Random& random) { return Composer(recipe, random).compose(); }

}  // namespace story
