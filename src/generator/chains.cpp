#include "chains.hpp"

#include "story/sim/tuning.hpp"

namespace story {
namespace {

/// From a source to an obstacle, in seconds: more than any chain of links takes, and than the door stays
/// open.
constexpr float least_run_to_an_air_lock = 2;
constexpr float least_run_to_a_timed_door = 4.5F;
constexpr float least_distance_of_a_held_plate = 11.5F;

class ChainBuilder {
 public:
  ChainBuilder(BuildingLayout& layout, const Recipe& recipe, const Route& route)
      : layout_(layout), recipe_(recipe), route_(route), random_(layout.random()) {}

  Chains build(const Puzzle& puzzle) {
    chains_.needs_bridge = needs_bridge(puzzle);
    const int sources_circuit = chains_.needs_bridge ? new_circuit() : 0;
    for (const Crossing& crossing : route_.crossings) {
      if (crossing.obstacle == nullptr) continue;
      const Obstacle& obstacle = puzzle[static_cast<std::size_t>(zone_)];
      clear(obstacle, crossing);
      if (crossing.far_switch != nullptr) wire_far_switch(obstacle, crossing);
      last_crossing_ = &crossing;
      ++zone_;
    }
    if (chains_.needs_bridge) put_on_circuit(*last_source_, sources_circuit);
    return chains_;
  }

 private:
  void clear(const Obstacle& obstacle, const Crossing& crossing) {
    const Chain& chain = obstacle.chain;
    if (obstacle.needs_late_pulse()) return add_late_pulse(obstacle, crossing);
    Thing& device = obstacle.catch_ == Catch::lights_lookout ? add_feeder(*crossing.obstacle, *crossing.to)
                                                             : *crossing.obstacle;
    if (obstacle.catch_ == Catch::shares_pulse) return share_circuit(device);
    if (obstacle.partner != Partner::none) return add_partner(obstacle, crossing);
    if (chain.is_physical()) return join(nullptr, std::nullopt, chain, device);
    Room* near = obstacle.needs_source_near() ? crossing.from : nullptr;
    // On a circuit that could be set off from the street, it would be a way in.
    if (obstacle.is_way_out) {
      const int circuit = new_circuit();
      return join(&add_source(chain.source, near != nullptr ? *near : room_in_reach()), circuit, chain,
                  device);
    }
    // Two obstacles then want the one sensor, and its causes must be undone and done again.
    if (spare_sensor_ != nullptr && near == nullptr && !chain.must_come_first() && !chains_.needs_bridge &&
        !random_.one_in(3))
      return join(spare_sensor_, spare_sensor_->circuit, chain, device);
    join_to_players_source(chain, near, device);
  }

  /// It cannot be got at sooner, so it is no shortcut.
  void wire_far_switch(const Obstacle& obstacle, const Crossing& crossing) {
    const bool reruns_chain = obstacle.is_timed() && obstacle.catch_ == Catch::none &&
                              obstacle.partner == Partner::none && spare_sensor_ != nullptr &&
                              std::ranges::count(obstacle.chain.relays, RelayType::sight, &Relay::type) == 0;
    if (reruns_chain) {
      // To get out again, the whole chain has to be set off from inside.
      crossing.far_switch->links.clear();
      put_on_circuit(*crossing.far_switch, players_circuit_);
    } else if (!crossing.obstacle->fixed) {
      put_on_circuit(*crossing.far_switch, crossing.obstacle->circuit);
    }
  }

  /// A switch beyond the first obstacle would be a second pulse.
  void share_circuit(Thing& device) {
    if (last_crossing_->obstacle->fixed || last_crossing_->far_switch != nullptr) throw DoesNotFit{};
    put_on_circuit(device, last_crossing_->obstacle->circuit);
  }

  void add_partner(const Obstacle& obstacle, const Crossing& crossing) {
    const Chain& chain = obstacle.chain;
    if (obstacle.partner == Partner::holds_plate) return add_held_plate(chain.source, crossing);
    if (obstacle.partner == Partner::is_shocked) {
      const auto [source, first, second] = add_live_switch(chain.source, room_in_reach());
      join(second, std::nullopt, chain, *crossing.obstacle);
      connect(*source, *first, new_circuit());
      return add_partner_in_street();
    }
    Thing& source =
        obstacle.partner == Partner::is_trapped ? add_trap(chain.source) : add_inside_partner(obstacle);
    join(&source, new_circuit(), chain, *crossing.obstacle);
  }

  int new_circuit() {
    if (chains_.circuits == circuit_count) throw DoesNotFit{};
    return ++chains_.circuits;
  }

  /// One that the player can be in when the present obstacle is next.
  Room& room_in_reach() {
    Room& street = layout_.street(route_.front);
    const auto is_in_zone = [&](const Room& room) { return room.zone == zone_; };
    return std::ranges::any_of(layout_.rooms, is_in_zone) ? layout_.pick_room(is_in_zone) : street;
  }

  Thing& add_source(Kind kind, Room& room) {
    if (layout_.is_street(room) && info(kind).placing.mount == Mount::ceiling) throw DoesNotFit{};
    if (has_trait(kind, Trigger::hand) && std::exchange(room.has_switch, true) && room.is_taken)
      throw DoesNotFit{};
    room.has_sensor = room.has_sensor || has_trait(kind, Trigger::beam) || has_trait(kind, Trigger::weight);
    const float x = layout_.claim({&room});
    if (layout_.is_street(room) && info(kind).placing.mount == Mount::wall)
      layout_.add(Kind::decor, room, x).art = "street-wall";
    return layout_.add(kind, room, x);
  }

  /// Such sources share a circuit, so there is a choice to make on it. An earlier one may have to serve
  /// again, unless it must be `near` the obstacle.
  void join_to_players_source(const Chain& chain, Room* near, Thing& obstacle) {
    if (players_circuit_ == 0) players_circuit_ = new_circuit();
    if (near != nullptr || last_source_ == nullptr || (!chains_.needs_bridge && !random_.one_in(3)))
      last_source_ = &add_source(chain.source, near != nullptr ? *near : room_in_reach());
    join(last_source_, players_circuit_, chain, obstacle);
  }

  /// The player has to find the link from each sender to the next input, but for a few that are already made.
  /// With no `circuit`, the first is one of those.
  void join(Thing* sender, std::optional<int> circuit, const Chain& chain, Thing& obstacle) {
    std::optional<int> open = circuit;
    for (auto next = chain.relays.begin(); next != chain.relays.end();) {
      const Relay& relay = *next++;
      const BuiltRelay& built = add_relay(relay, sender, open);
      sender = built.sensor;
      const bool is_last = next == chain.relays.end();
      // A gate, a snag and a lamp that lights a lookout each need links of the player's.
      const bool can_be_made = relay.can_be_linked_ahead() &&
                               (is_last ? !chain.logic && obstacle.links.empty() : next->snag == Snag::none);
      const bool is_made =
          can_be_made && (chains_.circuits == circuit_count || (recipe_.depth > 2 && random_.one_in(5)));
      open = is_made ? std::nullopt : std::optional(new_circuit());
      if (relay.goes_off_at_once()) add_box(*open);
    }
    connect(*sender, chain.logic && open ? add_gate(*chain.logic, obstacle, *open) : obstacle, open);
    const bool can_go_again = !chain.relays.empty() && !chain.logic && !chain.is_one_shot() &&
                              !has_trait(sender->kind, Wiring::gun);
    spare_sensor_ = can_go_again && open && circuit == players_circuit_ ? sender : nullptr;
    if (open && open != circuit && recipe_.allows(name_of(Kind::box)) && random_.one_in(4)) add_box(*open);
  }

  void add_box(int circuit) {
    // The glass is broken before a box could be reached.
    if (route_.needs_crash && zone_ == 0) throw DoesNotFit{};
    if (locked_circuits_.insert(circuit).second) add_source(Kind::box, room_in_reach()).circuit = circuit;
  }

  const BuiltRelay& add_relay(const Relay& relay, Thing* sender, std::optional<int> circuit) {
    const BuiltRelay& built = chains_.relays.emplace_back(build_relay(layout_, recipe_, relay, zone_));
    if (relay.is_physical()) return built;
    // What joins any circuit would join them all, so it is reached through a lamp.
    const bool needs_feeder = has_trait(relay.input, Wiring::any_circuit);
    connect(*sender, needs_feeder ? add_feeder(*built.input, *built.room) : *built.input, circuit);
    if (built.snag != nullptr && circuit) put_on_circuit(*built.snag, *circuit);
    return built;
  }

  static void connect(Thing& from, Thing& to, std::optional<int> circuit) {
    if (!circuit) {
      from.links = {to.id};
      return;
    }
    put_on_circuit(from, *circuit);
    put_on_circuit(to, *circuit);
  }

  /// A lamp that is the only way to a fixed device. A loop through it would have to give up that link.
  Thing& add_feeder(const Thing& device, Room& room) {
    if (room.lamp != nullptr || layout_.is_street(room)) throw DoesNotFit{};
    room.is_taken = true;
    Thing& lamp = layout_.add_lamp(room);
    lamp.on = false;
    lamp.links = {device.id};
    return lamp;
  }

  /// A feeder by the obstacle, too dim to light anyone.
  Thing& add_signal_lamp(const Crossing& crossing) {
    const float x = layout_.claim({crossing.from}, 1, crossing.x - 3, crossing.x + 3);
    Thing& lamp = layout_.add(Kind::lamp, *crossing.from, x);
    lamp.name = "signal lamp";
    lamp.on = false;
    lamp.range = 1.2;
    lamp.links = {crossing.obstacle->id};
    return lamp;
  }

  /// A source between two sockets, of which the first is linked to the second. Nobody can outrun both.
  std::array<Thing*, 3> add_live_switch(Kind source, Room& room) {
    constexpr float spread = 1.25F;
    if (layout_.is_street(room) || room.is_taken) throw DoesNotFit{};
    room.is_taken = room.has_switch = true;
    const float x = layout_.claim({&room}, 2 * spread + 1, room.left + 2.5F, room.right - 2.5F);
    const Kind socket = random_.pick(allowed_kinds(recipe_, Emission::shock));
    const std::array things{&layout_.add(source, room, x), &layout_.add(socket, room, x - spread),
                            &layout_.add(socket, room, x + spread)};
    things[1]->links = {things[2]->id};
    return things;
  }

  Room& any_room() {
    return layout_.pick_room([](const Room& room) { return room.zone != Room::sealed; });
  }

  /// Its two pulses come from a splitter, one of them by way of a lamp.
  Thing& add_gate(Kind kind, const Thing& obstacle, int circuit) {
    Room& room = layout_.pick_room([](const Room& each) { return each.lamp == nullptr && !each.is_taken; });
    room.is_taken = true;
    put_on_circuit(layout_.add_lamp(room), circuit);
    room.lamp->on = false;
    put_on_circuit(layout_.add_anywhere(random_.pick(allowed_kinds(recipe_, Wiring::two_links)), room),
                   circuit);
    Thing& gate = layout_.add_anywhere(kind, any_room());
    gate.links = {obstacle.id};
    return gate;
  }

  /// Returns the source, and the seconds that it takes to run from there to the obstacle.
  std::pair<Thing*, float> add_far_source(const Obstacle& obstacle, const Crossing& last) {
    const Crossing& first =
        route_.crossings[random_.below(static_cast<std::size_t>(&last - route_.crossings.data()) + 1)];
    Thing& source = add_source(obstacle.chain.source, *first.from);
    float x = x_of(source);
    float run = 0;
    for (const Crossing& crossing : std::span(&first, &last + 1)) {
      if (crossing.obstacle != nullptr && &crossing != &last &&
          has_trait(crossing.obstacle->kind, Response::turn_on))
        throw DoesNotFit{};
      run += std::abs(crossing.x - std::exchange(x, crossing.x)) / tuning::walk_speed +
             (&crossing == &last                             ? 0.0F
              : crossing.from->storey == crossing.to->storey ? 0.3F
                                                             : 1.2F);
    }
    if (run < (obstacle.is_timed() ? least_run_to_a_timed_door : least_run_to_an_air_lock))
      throw DoesNotFit{};
    return {&source, run};
  }

  /// All of it is on one circuit, so that the plain link can be made, and fails.
  void add_late_pulse(const Obstacle& obstacle, const Crossing& crossing) {
    const Chain& chain = obstacle.chain;
    const int circuit = new_circuit();
    float run = 1;
    if (obstacle.is_far_from_source()) {
      const auto [source, seconds] = add_far_source(obstacle, crossing);
      connect(*source, add_signal_lamp(crossing), circuit);
      run = seconds;
    } else {
      const auto [source, first, second] = add_live_switch(chain.source, *crossing.from);
      connect(*source, *first, circuit);
      second->links = {crossing.obstacle->id};
    }
    if (obstacle.partner != Partner::none) return add_partner_in_street();
    if (chain.logic) {
      Thing& delay = layout_.add_anywhere(*chain.logic, any_room());
      delay.seconds = std::ceil(run + 2);
      return put_on_circuit(delay, circuit);
    }
    const BuiltRelay& walk =
        chains_.relays.emplace_back(build_relay(layout_, recipe_, chain.relays.front(), zone_));
    connect(*walk.input, *walk.sensor, circuit);
  }

  void add_partner_in_street() {
    layout_.add_anywhere(Kind::self, layout_.street(route_.front)).facing = opposite(route_.front);
  }

  /// A room with a way in and none out. Returns the source that is in it.
  Thing& add_trap(Kind source) {
    Room& room = layout_.pick_room(&Room::is_vacant);
    room.is_taken = true;
    layout_.add_one_way_hole(random_.pick(allowed_kinds(recipe_, Emission::pull)), room);
    add_partner_in_street();
    return layout_.add_anywhere(source, room);
  }

  void add_held_plate(Kind kind, const Crossing& crossing) {
    Thing& plate = add_source(kind, random_.one_in(3) ? layout_.street(route_.front) : room_in_reach());
    if (distance(bounds(plate), bounds(*crossing.obstacle)) < least_distance_of_a_held_plate)
      throw DoesNotFit{};
    plate.links = {crossing.obstacle->id};
    add_partner_in_street();
  }

  /// Returns the source that he can get to once his door is open.
  Thing& add_inside_partner(const Obstacle& obstacle) {
    Room& room = layout_.pick_room(&Room::is_vacant);
    room.is_taken = true;
    const Facing side = random_.pick(every<Facing>());
    layout_.add(Kind::self, room, BuildingLayout::claim_at(room, room.in_from(side, 1.5F))).facing =
        opposite(side);
    Thing& door = layout_.add_partition(Kind::door, room, room.in_from(side, 3));
    Thing& source = layout_.add(obstacle.chain.source, room,
                                BuildingLayout::claim_at(room, room.in_from(opposite(side), 2)));
    room.lamp = &layout_.add(Kind::lamp, room, room.in_from(side, 4));
    join_to_players_source(obstacle.partners_release, nullptr, door);
    return source;
  }

  BuildingLayout& layout_;
  const Recipe& recipe_;
  const Route& route_;
  Random& random_;
  Chains chains_;
  std::set<int> locked_circuits_;
  int zone_ = 0;
  int players_circuit_ = 0;                  // None until it is needed.
  const Crossing* last_crossing_ = nullptr;  // That had an obstacle.
  Thing* last_source_ = nullptr;
  Thing* spare_sensor_ = nullptr;  // The end of the last chain, if it can be set off again and linked anew.
};

}  // namespace

void spread_circuits(BuildingLayout& layout) {
  std::vector<const Thing*> open;
  for (const Thing& thing : layout.things) {
    if (info(thing.kind).device && !thing.fixed) open.push_back(&thing);
  }
  for (std::size_t index = 0; index < open.size(); ++index) {
    const Thing& known = *open[index];
    for (Thing& thing : layout.things) {
      const bool is_linked =
          std::ranges::count(known.links, thing.id) + std::ranges::count(thing.links, known.id) > 0;
      if (!is_linked || std::ranges::count(open, &thing) > 0) continue;
      thing.circuit = known.circuit;
      open.push_back(&thing);
    }
  }
}

Chains build_chains(BuildingLayout& layout, const Recipe& recipe, const Puzzle& puzzle, const Route& route) {
  return ChainBuilder(layout, recipe, route).build(puzzle);
}

}  // namespace story
