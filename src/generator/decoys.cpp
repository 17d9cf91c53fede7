#include "decoys.hpp"

#include "guards.hpp"

namespace story {
namespace {

/// It is a quiet one, which stirs no other guard.
std::optional<Relay> snagged_relay(const Recipe& recipe, Random& random) {
  std::vector<Relay> relays = relays_for_seed(recipe);
  std::erase_if(relays, [](const Relay& each) { return !each.can_be_snagged() || each.is_loud(); });
  if (relays.empty()) return std::nullopt;
  Relay relay = random.pick(relays);
  relay.snag = random.pick(relay.possible_snags());
  return relay;
}

class DecoyAdder {
 public:
  DecoyAdder(BuildingLayout& layout, const Recipe& recipe, const Chains& chains)
      : layout_(layout), recipe_(recipe), chains_(chains), random_(layout.random()) {}

  void add(const Puzzle& puzzle, const Route& route) {
    while (std::ranges::any_of(layout_.rooms, &Room::is_vacant))
      use_spare(layout_.pick_room(&Room::is_vacant));
    const bool has_guard = has_guard_on_route() || if_it_fits([&] { add_watchman(puzzle, route); });
    // Another layout may have room for one, but some puzzles never do.
    if (!has_guard && !random_.one_in(8)) throw DoesNotFit{};
    for (const BuiltRelay& relay : chains_.relays) {
      if (relay.guard != nullptr && random_.one_in(4)) if_it_fits([&] { add_shock(relay); });
    }
    for (const Crossing& crossing : route.crossings) {
      if (crossing.obstacle != nullptr && !crossing.obstacle->fixed && random_.one_in(2))
        if_it_fits([&] { add_idle_sensor(crossing); });
    }
    for (Room& room : layout_.rooms) {
      if (room.lamp != nullptr) continue;
      Thing& lamp = layout_.add_lamp(room);
      // Through an open door it would light a room that is watched, or be watched itself.
      lamp.on = std::ranges::none_of(
          layout_.rooms, [&](const Room& other) { return other.is_watched && other.is_beside(room); });
      if (!room.is_taken && chains_.circuits > 0 && random_.one_in(2)) put_on_circuit(lamp, any_circuit());
    }
  }

 private:
  int any_circuit() { return random_.between(1, chains_.circuits); }

  bool has_guard_on_route() const {
    return std::ranges::any_of(layout_.things, [&](const Thing& thing) {
      if (thing.kind != Kind::guard) return false;
      const Room* room = layout_.room_at(static_cast<int>(thing.at[1] / storey_height), x_of(thing));
      return room != nullptr && room->zone != Room::sealed;
    });
  }

  /// It is behind a door that takes a link, or it has a rival to a relay.
  void use_spare(Room& room) {
    const auto is_next_door = [&](const Room& other) {
      return other.zone != Room::sealed && other.is_beside(room) && !other.is_taken;
    };
    if (!chains_.relays.empty() && !std::exchange(has_rival_, true)) {
      if (const std::optional<Relay> rival = snagged_relay(recipe_, random_)) return add_rival(*rival);
    }
    Thing* door = add_side_room(layout_, room, layout_.pick_room(is_next_door));
    door->handle = false;
    put_on_circuit(*door, any_circuit());
  }

  /// It joins the same two circuits as one that works, but its snag is fixed.
  void add_rival(const Relay& snagged) {
    const BuiltRelay real = random_.pick(
        chains_.relays, [](const BuiltRelay& relay) { return !relay.input->fixed && !relay.sensor->fixed; });
    const BuiltRelay rival = build_relay(layout_, recipe_, snagged, Room::sealed);
    put_on_circuit(*rival.input, real.input->circuit);
    put_on_circuit(*rival.sensor, real.sensor->circuit);
  }

  /// One who has only to be pinned or dodged: he patrols, or has his back to the way in.
  void add_watchman(const Puzzle& puzzle, const Route& route) {
    // A fight would upset whatever has to be timed.
    int first_zone = 0;
    for (int zone = 1; const Obstacle& obstacle : puzzle) {
      if (obstacle.needs_late_pulse() || obstacle.partner != Partner::none) first_zone = zone;
      ++zone;
    }
    const Crossing way_in = random_.pick(route.crossings, [&](const Crossing& crossing) {
      const Room& room = *crossing.to;
      const bool is_in_haste =
          crossing.obstacle != nullptr && has_trait(crossing.obstacle->kind, Response::turn_on);
      return !is_in_haste && !layout_.is_street(room) && room.zone >= first_zone && !room.is_taken &&
             !room.is_open_plan && !room.has_sensor && room.width() >= 8;
    });
    Room& room = *way_in.to;
    const float x = layout_.claim({&room}, 1, room.left + 3.5F, room.right - 3.5F);
    if (std::abs(x - way_in.x) < 3) throw DoesNotFit{};
    Thing& guard = add_guard(layout_, recipe_, room, x, facing_along(x - way_in.x, Facing::left),
                             [](const RankInfo& rank) -> bool { return rank.can_be_pinned; });
    if (random_.one_in(2)) guard.patrol = to_pair({room.left + 2, room.right - 2});
    room.is_taken = true;
  }

  /// It would fell the very guard who is needed.
  void add_shock(const BuiltRelay& relay) {
    const Kind kind = random_.pick(allowed_kinds(recipe_, Emission::shock));
    const float x =
        BuildingLayout::claim_at(*relay.room, x_of(*relay.guard) - direction_of(relay.guard->facing), 0.9F);
    if (x < relay.room->left + 0.5F || x > relay.room->right - 0.5F) return;
    put_on_circuit(layout_.add(kind, *relay.room, x),
                   relay.input->fixed ? any_circuit() : relay.input->circuit);
  }

  /// It is linked to the obstacle, but nobody will ever set it off.
  void add_idle_sensor(const Crossing& crossing) {
    const Kind kind = random_.pick(allowed_kinds(recipe_, Trigger::guards_hand));
    if (layout_.is_street(*crossing.from) || crossing.from->is_taken) return;
    Thing& sensor =
        layout_.add(kind, *crossing.from,
                    layout_.claim({crossing.from}, device_width, crossing.x - 2.5F, crossing.x + 2.5F));
    sensor.links = {crossing.obstacle->id};
    put_on_circuit(sensor, crossing.obstacle->circuit);
  }

  BuildingLayout& layout_;
  const Recipe& recipe_;
  const Chains& chains_;
  Random& random_;
  bool has_rival_ = false;
};

}  // namespace

void add_decoys(BuildingLayout& layout, const Recipe& recipe, const Puzzle& puzzle, const Route& route,
                const Chains& chains) {
  DecoyAdder(layout, recipe, chains).add(puzzle, route);
}

}  // namespace story
