#include "story/level/kinds.hpp"
#include "support/arena.hpp"
#include "support/soak.hpp"

namespace story {
namespace {

class Builder {
 public:
  explicit Builder(unsigned seed) : dice_(seed), storeys_(2 + dice_.below(3)), bays_(3 + dice_.below(4)) {}

  Level build() {
    level_ = {.name = "Random", .size = {left_of(bays_) + 8, storeys_ * 4.0 + 8}, .charges = 30};
    for (std::size_t gear = 0; gear < names_of(Gear{}).size(); ++gear) {
      if (one_in(2)) level_.kit.push_back(static_cast<Gear>(gear));
    }
    for (int storey = 0; storey < storeys_; ++storey) {
      for (int bay = 0; bay <= bays_; ++bay) add_partition(left_of(bay), storey * 4.0);
      for (int bay = 0; bay < bays_; ++bay) add_room(left_of(bay), storey * 4.0);
    }
    for (int self = dice_.below(4); self >= 0; --self) {
      add(Kind::self, {left_of(dice_.below(bays_)) + 1, dice_.below(storeys_ + 1) * 4.0}).pack = !one_in(4);
    }
    wire_up();
    return level_;
  }

 private:
  static constexpr double bay_width = 7;
  static double left_of(int bay) { return 8 + bay * bay_width; }
  bool one_in(std::size_t count) { return dice_.below(count) == 0; }
  double up_to(double most) { return dice_.below(static_cast<std::size_t>(most * 10)) / 10.0; }

  Thing& add(Kind kind, Pair at, Pair size = {}) {
    Thing& thing = level_.things.emplace_back(info(kind).defaults);
    thing.id = "t" + std::to_string(level_.things.size());
    thing.at = at;
    thing.size = size;
    return thing;
  }

  void add_partition(double x, double y) {
    switch (dice_.below(7)) {
      case 0: add(Kind::wall, {x - 0.2, y}, {0.4, 3.6}).slick = one_in(3); return;
      case 1: add(Kind::glass, {x - 0.05, y}, {0.1, 3.6}); return;
      case 2: return;
      default: break;
    }
    add(Kind::wall, {x - 0.2, y + 2.4}, {0.4, 1.2});
    if (one_in(2)) add(Kind::scanner, {x + (one_in(2) ? 0.8 : -0.8), y + 1.2});
    Thing& door = add(one_in(4) ? Kind::vault : Kind::door, {x, y});
    if (door.kind == Kind::vault) return;
    door.on = one_in(2);
    door.handle = one_in(2);
    if (one_in(3)) door.swing = one_in(2) ? Facing::left : Facing::right;
  }

  void add_room(double x, double y) {
    add(Kind::wall, {x - 0.2, y + 3.6}, {3.2, 0.4});
    add(Kind::wall, {x + 5, y + 3.6}, {2.2, 0.4});
    const std::array middles{Kind::wall, Kind::wall, Kind::trapdoor, Kind::glass};
    if (!one_in(6)) add(middles[dice_.below(middles.size())], {x + 3, y + 3.6}, {2, 0.4});
    if (one_in(6)) add(Kind::hook, {x + 3, y + 4});
    if (one_in(12)) add(Kind::magnet, {x + 1, y}, {3, 3.6});
    if (!one_in(4)) add(Kind::lamp, {x + 1 + up_to(5), y + 3});
    if (one_in(3)) add(one_in(3) ? Kind::lift : Kind::stairs, {x + 6, y}).shaft = one_in(3) ? "a" : "b";
    if (one_in(5)) add(one_in(3) ? Kind::pack : Kind::crate, {x + 2.2, y + up_to(2)});
    if (one_in(3)) add_guard(x, y);

    const std::array fittings{Kind::switch_,  Kind::switch_,    Kind::switch_,  Kind::motion,
                              Kind::camera,   Kind::microphone, Kind::plate,    Kind::socket,
                              Kind::alarm,    Kind::delay,      Kind::splitter, Kind::gate,
                              Kind::terminal, Kind::laptop,     Kind::prize,    Kind::box};
    for (int count = dice_.below(4); count > 0; --count) {
      const Kind kind = fittings[dice_.below(fittings.size())];
      const bool stands = kind == Kind::plate || kind == Kind::terminal || kind == Kind::prize;
      add(kind, {x + 0.6 + up_to(5.8), y + (stands ? 0 : 0.3 + up_to(2.2))});
    }
  }

  void add_guard(double x, double y) {
    Thing& guard = add(Kind::guard, {x + 3.5 + up_to(2.5), y});
    guard.rank = static_cast<Rank>(dice_.below(3));
    guard.facing = one_in(2) ? Facing::left : Facing::right;
    if (one_in(2)) guard.patrol = Pair{x - up_to(7), x + up_to(14)};
  }

  void wire_up() {
    std::vector<Thing*> devices;
    for (Thing& thing : level_.things) {
      if (info(thing.kind).device) devices.push_back(&thing);
    }
    for (Thing* device : devices) {
      const Thing* target = devices[dice_.below(devices.size())];
      device->circuit = one_in(4) ? 2 : 1;
      if (target != device && !one_in(device->kind == Kind::guard ? 1 : 4))
        device->links.push_back(target->id);
    }
  }

  Monkey dice_;
  int storeys_;
  int bays_;
  Level level_;
};

}  // namespace

Level random_level(unsigned seed) { return Builder(seed).build(); }

}  // namespace story
