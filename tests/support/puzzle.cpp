#include "support/puzzle.hpp"

#include <fmt/format.h>

#include "story/level/kinds.hpp"
#include "support/arena.hpp"

namespace story {
namespace {

/// Each storey is crossed the other way from the one below. Places on it are metres from where it is entered:
/// the lock's triggers, then its door, then the way up. Guards who are to be tricked have a sealed booth.
class Locksmith {
 public:
  explicit Locksmith(unsigned seed) : dice_(seed), width_(24 + dice_.below(8)) {}

  Puzzle build() {
    puzzle_.level = {.name = "Puzzle", .size = {width_ + 26, 20}};
    puzzle_.level.things = {{.kind = Kind::self, .id = "me", .at = {4, 0}},
                            {.kind = Kind::exit, .id = "exit", .at = {1.5, 0}}};
    for (int links = 1 + dice_.below(3); puzzle_.links < links; ++storey_) {
      door_at_ = 10 + dice_.below(4);
      add_lock(links - puzzle_.links);
      add_shell(puzzle_.links == links);
    }
    return puzzle_;
  }

 private:
  static constexpr double left = 8;

  double y() const { return storey_ * 4.0; }
  double x(double along) const { return storey_ % 2 == 0 ? left + along : left + width_ - along; }
  Facing back() const { return storey_ % 2 == 0 ? Facing::left : Facing::right; }
  double booth(double along) const { return left + width_ + 2 + along; }

  /// In a step, % stands for the storey's number, which ends each of its ids.
  void plan(std::string steps) {
    std::ranges::replace(steps, '%', static_cast<char>('0' + storey_));
    std::ranges::replace(steps, ';', '\n');
    for (std::size_t at = steps.find("link "); at != std::string::npos; at = steps.find("link ", at + 1))
      ++puzzle_.links;
    puzzle_.plan += steps + "\n";
  }

  Thing& add(Kind kind, const std::string& name, double at_x, double height = 0) {
    Thing& thing = puzzle_.level.things.emplace_back(info(kind).defaults);
    thing.id = name + std::to_string(storey_);
    thing.at = {at_x, y() + height};
    thing.circuit = circuit_;
    return thing;
  }

  void add_wall(double from_x, double to_x, double bottom, double top, Kind kind = Kind::wall) {
    puzzle_.level.things.push_back({.kind = kind,
                                    .at = {std::min(from_x, to_x), y() + bottom},
                                    .size = {std::abs(to_x - from_x), top - bottom}});
  }

  double somewhere() { return x(5 + dice_.below(40) / 10.0); }
  void add_switch() {
    add(Kind::switch_, "switch", somewhere(), 1.2).links = {fmt::format("lamp{}", storey_)};
  }

  void add_booth() {
    add_wall(booth(0), booth(12), -0.4 * std::min(storey_, 1), 0.01 * (1 - std::min(storey_, 1)));
    add_wall(booth(0), booth(12), 3.2, 3.6);
    for (const double side : {0.0, 11.6}) add_wall(booth(side), booth(side + 0.4), 0, 3.6);
  }

  void add_lock(int links_left) {
    constexpr std::array<std::size_t, 3> kinds_of_lock{7, 12, 15};
    ++circuit_;
    add(Kind::lamp, "lamp", x(6), 3.05);
    add(Kind::lamp, "spare", x(door_at_ + 2), 3.05).on = false;
    const int lock = dice_.below(kinds_of_lock[static_cast<std::size_t>(links_left - 1)]);
    add(lock == 6 ? Kind::vault : Kind::door, "door", x(door_at_));
    if (lock < 7) return add_simple_lock(lock);
    if (lock < 10) return add_lure();
    lock < 12 ? add_tripwire() : add_sentry();
  }

  void add_simple_lock(int lock) {
    switch (lock) {
      case 0:
        add(Kind::motion, "sensor", somewhere(), 3.3);
        return plan("link sensor% door%; walk sensor%; until door% on true; cut sensor%");
      case 1:
        add(Kind::plate, "plate", somewhere());
        return plan("link plate% door%; walk plate%; until door% on true; cut plate%");
      case 2:
        add(Kind::camera, "camera", x(door_at_ - 1), 1.7).facing = back();
        add(Kind::motion, "sensor", somewhere(), 3.3).circuit = circuit_count;
        add(Kind::switch_, "switch", x(4), 1.2).circuit = circuit_count;
        // It may have seen the self already, and will again when the light comes back.
        puzzle_.level.things.back().links = {fmt::format("lamp{}", storey_)};
        std::ranges::find(puzzle_.level.things, fmt::format("lamp{}", storey_), &Thing::id)->circuit =
            circuit_count;
        return plan(
            "use switch%; wait 0.3; link camera% door%; use switch%; until door% on true; cut camera%");
      case 3:
        add_booth();
        add(Kind::motion, "sensor", booth(6), 2.9);
        add(Kind::guard, "guard", booth(2), 0.01).patrol = {booth(2), booth(10)};
        return plan("link sensor% door%; until door% on true; cut sensor%");
      case 4:
        add(Kind::box, "box", somewhere(), 0.8);
        plan("use box%");
        [[fallthrough]];
      default: add_switch(); return plan("link switch% door%; use switch%; until door% on true");
    }
  }

  /// Only the guard's own switch is on the door's circuit.
  void add_lure() {
    Thing& door = puzzle_.level.things.back();
    door.circuit = circuit_ + 1;
    add_switch();
    add_booth();
    add(Kind::lamp, "booth-lamp", booth(6), 2.7);
    add(Kind::guard, "guard", booth(3 + dice_.below(3)), 0.01);
    ++circuit_;
    add(Kind::switch_, "booth-switch", booth(9), 1.2);
    plan(
        "link booth-switch% door%; link switch% booth-lamp%; use switch%; until door% on true; cut "
        "booth-switch%");
  }

  /// A specialist patrols behind the door, under a sensor and over a socket.
  void add_tripwire() {
    add_switch();
    add(Kind::motion, "sensor", x(door_at_ + 4), 3.3);
    add(Kind::socket, "socket", x(door_at_ + 4), 0.3);
    Thing& guard = add(Kind::guard, "guard", x(door_at_ + 2));
    guard.rank = Rank::specialist;
    guard.patrol = {x(door_at_ + 2), x(door_at_ + 7)};
    plan("link sensor% socket%; until guard% state out; cut sensor%");
    plan("link switch% door%; use switch%; until door% on true");
  }

  /// A heavy watches the door from behind it, and has a socket under his light switch.
  void add_sentry() {
    add_switch();
    add(Kind::lamp, "post-lamp", x(door_at_ + 4), 3.05);
    add(Kind::switch_, "post-switch", x(door_at_ + 6), 1.2).links = {fmt::format("post-lamp{}", storey_)};
    add(Kind::socket, "socket", x(door_at_ + 6), 0.3);
    Thing& guard = add(Kind::guard, "guard", x(door_at_ + 3));
    guard.rank = Rank::heavy;
    guard.facing = back();
    plan("link post-switch% socket%; link switch% post-lamp%; use switch%; until guard% state out");
    plan("link switch% door%; use switch%; until door% on true");
  }

  void add_shell(bool is_top) {
    add_wall(x(door_at_ - 0.2), x(door_at_ + 0.2), 2.4, 3.6);
    add_wall(x(width_), x(width_ + 0.4), 0, 4);
    add_wall(x(-0.4), x(0), storey_ == 0 ? 2.4 : 0, 4);
    const int way_up = is_top ? 0 : dice_.below(3);
    const bool has_hole = way_up == 2;
    add_wall(x(0), x(has_hole ? width_ - 2 : width_), 3.6, 4);
    if (is_top) return add_goal();
    if (has_hole)
      return plan(fmt::format("walk {}; pounce {} {}", x(width_ - 0.5), x(width_ - 2.7), y() + 4));
    for (const auto& [name, height] : {std::pair{"below", 0}, {"above", 4}}) {
      Thing& landing = add(way_up == 0 ? Kind::stairs : Kind::lift, name, x(width_ - 2), height);
      landing.shaft = std::to_string(storey_);
      landing.fixed = way_up == 1;
    }
    plan("use above%");
  }

  void add_goal() {
    const bool is_prize = dice_.below(3) == 0;
    add(is_prize ? Kind::prize : Kind::terminal, "goal", x(width_ - 1));
    puzzle_.level.things[1].at = {x(width_ - 3.5), y()};
    plan("use goal%; walk exit; expect outcome won");
  }

  Monkey dice_;
  double width_;
  double door_at_ = 0;
  int storey_ = 0;
  int circuit_ = 0;
  Puzzle puzzle_;
};

}  // namespace

Puzzle make_puzzle(unsigned seed) { return Locksmith(seed).build(); }

}  // namespace story
