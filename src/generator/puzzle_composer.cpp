#include "puzzle_composer.hpp"

namespace story {
namespace {

constexpr int most_obstacles = 3;
constexpr std::size_t longest_chain = 3;

bool has_a_twist(const Obstacle& obstacle) { return !twists_in({&obstacle, 1}).empty(); }

bool can_make_a_gate(const Recipe& recipe) {
  return !allowed_kinds(recipe, Response::coincide).empty() &&
         !allowed_kinds(recipe, Wiring::two_links).empty();
}

class Composer {
 public:
  Composer(const Recipe& recipe, Random& random)
      : recipe_(recipe), random_(random), unused_(relays_for_seed(recipe)) {}

  Puzzle compose() {
    const int partners = recipe_.selves - 1;
    puzzle_.resize(static_cast<std::size_t>(random_.between(std::max(partners, recipe_.depth > 2 ? 2 : 1),
                                                            std::min(recipe_.depth + 1, most_obstacles))));
    for (Obstacle& obstacle : puzzle_) obstacle = new_obstacle();
    choose_ending();
    for (int partner = 0; partner < partners; ++partner) add_partner(any_obstacle());
    while (causes_ < recipe_.depth) add_cause(any_obstacle());
    for (Obstacle& obstacle : puzzle_) note_second_pulse(obstacle);
    share_a_pulse();
    add_snags();
    share_a_bridge();
    if (!is_sound() || least_rooms_for(puzzle_) > most_rooms - 3) throw DoesNotFit{};
    return puzzle_;
  }

 private:
  Obstacle& any_obstacle() { return puzzle_[random_.below(puzzle_.size())]; }
  bool allows(Trait trait) const { return !allowed_kinds(recipe_, trait).empty(); }

  bool is_sound() const {
    // One obstacle that falls to a single link is a warm-up. Two are a chore.
    const auto is_plain = [](const Obstacle& obstacle) {
      return obstacle.partner == Partner::none && obstacle.chain.relays.empty() && !obstacle.chain.logic &&
             !has_a_twist(obstacle);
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
    const Obstacle& last = puzzle_.back();
    if (has_loud_relay_ && last.has_lookout()) return false;
    // The same catch twice is a chore.
    for (const Catch each : {Catch::too_far, Catch::air_lock, Catch::live_switch, Catch::shuts_again}) {
      if (std::ranges::count(puzzle_, each, &Obstacle::catch_) > 1) return false;
    }
    if (last.is_way_out && breaks_in(puzzle_)) return false;
    return std::ranges::count_if(puzzle_, is_plain) <= 1 && !is_plain(last) &&
           std::ranges::count_if(puzzle_, &Obstacle::has_sentry) <= most_sentries &&
           std::ranges::any_of(puzzle_, has_a_twist) && std::ranges::all_of(puzzle_, has_sound_chains);
  }

  bool is_sound(const Chain& chain, Kind obstacle) const {
    for (std::size_t index = 0; index < chain.relays.size(); ++index) {
      const Relay& relay = chain.relays[index];
      const Kind next = index + 1 < chain.relays.size() ? chain.relays[index + 1].input : obstacle;
      // A gun fires so often that it would leave a toggle any way up.
      if (has_trait(relay.sensor, Wiring::gun) && has_trait(next, Response::toggle)) return false;
      // A loud noise would send him past his sensor, with no need of what comes before.
      if (has_loud_relay_ && relay.is_errand() && !relay.is_loud() && !has_trait(relay.sensor, Trigger::hand))
        return false;
    }
    return true;
  }

  /// It would give a guard his light back or shut him in, but at an obstacle it is a catch.
  static void note_second_pulse(Obstacle& obstacle) {
    bool has_second = false;
    for (const Relay& relay : obstacle.chain.relays) {
      if (has_second && (relay.is_blackout() || relay.type == RelayType::release)) throw DoesNotFit{};
      has_second = relay.pulses_twice() || (has_second && !relay.is_one_shot());
    }
    if (!has_second || !obstacle.is_toggle() || obstacle.needs_late_pulse()) return;
    if (obstacle.catch_ != Catch::none || obstacle.partner != Partner::none || obstacle.chain.logic ||
        obstacle.is_only_watched())
      throw DoesNotFit{};
    obstacle.catch_ = Catch::shuts_again;
  }

  /// Puts a second obstacle after one whose chain can be set off only once.
  void share_a_pulse() {
    const auto first = std::ranges::find_if(puzzle_, [](const Obstacle& obstacle) {
      return obstacle.chain.is_one_shot() && !obstacle.chain.logic && obstacle.is_toggle() &&
             !obstacle.is_only_watched() && !obstacle.is_way_out && obstacle.catch_ == Catch::none &&
             obstacle.partner == Partner::none;
    });
    if (first == puzzle_.end() || puzzle_.size() == most_obstacles || random_.one_in(2)) return;
    const Obstacle second{.device = one_with({Emission::passage, Emission::pull}),
                          .catch_ = Catch::shares_pulse};
    if (second.is_toggle()) puzzle_.insert(first + 1, second);
  }

  /// Each chain starts from the one source, and nothing else takes charges.
  void share_a_bridge() {
    const auto can_share = [&](const Obstacle& obstacle) {
      const Chain& chain = obstacle.chain;
      return !chain.relays.empty() && !chain.is_physical() && !obstacle.needs_late_pulse() &&
             !obstacle.is_way_out && (!obstacle.is_timed() || &obstacle == &puzzle_.front()) &&
             std::ranges::none_of(chain.relays, &Relay::uses_a_gun);
    };
    const auto first = std::ranges::find(puzzle_, Catch::none, &Obstacle::catch_);
    if (recipe_.selves == 1 && recipe_.allows(name_of(Gear::bridge)) && puzzle_.size() > 1 &&
        first != puzzle_.end() && std::ranges::all_of(puzzle_, can_share) && random_.one_in(3))
      first->catch_ = Catch::shares_bridge;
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
    } else if (recipe_.selves == 1 && random_.one_in(8)) {
      last = {one_with({Emission::light}), {one_with({Trigger::hand})}, true};
      last.catch_ = Catch::must_lure;
      ++causes_;
    } else if (last.bars_the_way() && allows(Emission::pull) && random_.one_in(4)) {
      last.is_way_out = true;
    } else if (last.is_plain_door() && recipe_.depth <= 2 && random_.one_in(2)) {
      last.catch_ = Catch::lights_lookout;
      last.chain.source = one_with({Trigger::hand});
    }
  }

  /// Returns false if it is not an obstacle that could be made to need one.
  bool require_late_pulse(Obstacle& obstacle) {
    if (obstacle.is_way_out) return false;
    if (obstacle.partner == Partner::none && !obstacle.has_sentry && allows(Emission::shock) &&
        random_.one_in(3)) {
      obstacle.catch_ = Catch::live_switch;
      obstacle.chain.source = one_with({Trigger::hand});
    } else if (obstacle.is_timed() || obstacle.is_plain_door()) {
      obstacle.catch_ = obstacle.is_timed() ? Catch::too_far : Catch::air_lock;
    }
    return obstacle.needs_late_pulse();
  }

  void add_partner(Obstacle& obstacle) {
    using enum Partner;
    if (obstacle.partner != none || obstacle.is_way_out || obstacle.catch_ != Catch::none) throw DoesNotFit{};
    obstacle.partner = random_.pick(std::array{holds_plate, times_pulse, is_trapped, is_shocked, is_inside});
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
      case is_shocked:
        fits = fits && allows(Emission::shock);
        obstacle.chain.source = one_with({Trigger::hand});
        break;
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
    if (is_own && chain.relays.empty() && random_.one_in(3) && require_late_pulse(obstacle))
      return add_timer(chain);
    if (is_own && !chain.relays.empty() && !has_gate_ && can_make_a_gate(recipe_) && random_.one_in(12)) {
      // Straight after a source, a gate would fall to two quick presses.
      has_gate_ = true;
      chain.logic = one_with({Response::coincide});
    } else {
      // Only the way in has glass, and a door that shuts again needs a second chance.
      const auto suits = [&](const Relay& relay) {
        if (!relay.must_come_first()) return true;
        if (chain.must_come_first() || (!is_own && &chain == &obstacle.chain)) return false;
        return !relay.is_physical() || (is_own && !obstacle.is_timed() && !obstacle.is_way_out &&
                                        (relay.type == RelayType::push || &obstacle == &puzzle_.front()));
      };
      add_relay(chain, suits);
    }
  }

  void add_timer(Chain& chain) {
    if (allows(Response::delay) && (!recipe_.allows(errand_ingredient) || random_.one_in(2))) {
      chain.logic = one_with({Response::delay});
    } else {
      use(random_.pick(unused_,
                       [](const Relay& relay) {
                         return relay.type == RelayType::errand && relay.is_blackout() &&
                                !has_trait(relay.sensor, Trigger::guards_hand);
                       }),
          chain);
    }
  }

  void add_snags() {
    std::set<Snag> used;
    for (Obstacle& obstacle : puzzle_) {
      const auto relay = std::ranges::find_if(obstacle.chain.relays, &Relay::can_be_snagged);
      if (relay == obstacle.chain.relays.end() || obstacle.catch_ != Catch::none || obstacle.has_sentry ||
          obstacle.partner == Partner::is_shocked || random_.one_in(3))
        continue;
      const Snag snag = random_.pick(relay->possible_snags());
      if (used.insert(snag).second) relay->snag = snag;
    }
  }

  /// The type is drawn first, so that those with many inputs and sensors are no commoner than the rest.
  void add_relay(Chain& chain, const auto& suits) {
    std::set<RelayType> types;
    for (const Relay& relay : unused_) {
      if (suits(relay)) types.insert(relay.type);
    }
    const RelayType type = random_.pick(std::vector(types.begin(), types.end()));
    use(random_.pick(unused_, [&](const Relay& relay) { return relay.type == type && suits(relay); }), chain);
  }

  void use(const Relay& relay, Chain& chain) {
    // Or most deep jobs would have two photocells, two blackouts and a guard in every room.
    const bool is_repeat =
        !sensors_.insert(relay.sensor).second || (relay.is_blackout() && std::exchange(has_blackout_, true));
    if (is_repeat && !random_.one_in(4)) throw DoesNotFit{};
    if (relay.needs_a_walk() && ++walks_ > 2 && !random_.one_in(10)) throw DoesNotFit{};
    chain.relays.insert(relay.must_come_first() ? chain.relays.begin() : chain.relays.end(), relay);
    has_loud_relay_ = has_loud_relay_ || relay.is_loud();
    std::erase_if(unused_, [&](const Relay& other) { return relay.is_like(other); });
  }

  const Recipe& recipe_;
  Random& random_;
  std::vector<Relay> unused_;
  std::set<Kind> sensors_;
  Puzzle puzzle_;
  int causes_ = 0;
  int walks_ = 0;
  bool has_loud_relay_ = false;
  bool has_blackout_ = false;
  bool has_gate_ = false;
};

}  // namespace

Puzzle compose_puzzle(const Recipe& recipe, Random& random) { return Composer(recipe, random).compose(); }

}  // namespace story
