// A building that is being generated: its rooms, the space that is left in them, and the things so far.
#pragma once

#include <deque>
#include <functional>

#include "random.hpp"
#include "story/drafting/floor_plan.hpp"

namespace story {

inline constexpr float room_height = storey_height - wall_thickness;
/// The width that is kept clear for a hole, and for a hole with a magnet under it.
inline constexpr float hole_space = 3;
inline constexpr float field_space = 4;
/// The width that a device is given, so that its node has room in wiring view.
inline constexpr float device_width = 1.5F;

inline float x_of(const Thing& thing) { return static_cast<float>(thing.at[0]); }

struct Room {
  static constexpr int sealed = 99;

  int storey = 0;
  float left = 0;  // The middles of its walls.
  float right = 0;
  int zone = sealed;  // How many obstacles are between it and the street.
  bool is_taken = false;
  bool is_open_plan = false;  // It has a hole or an opening, for light and guards to go astray by.
  bool has_switch = false;    // A guard who is sent to a second would go to the nearer.
  bool has_sensor = false;    // A source that a guard could tread on.
  bool is_watched = false;    // By someone who needs light to see into it.
  Thing* lamp = nullptr;
  std::vector<std::pair<float, float>> claimed;

  /// Off the route, and with nothing in it.
  bool is_vacant() const { return zone == sealed && !is_taken; }
  float floor() const { return static_cast<float>(storey) * storey_height; }
  float width() const { return right - left; }
  float middle() const { return (left + right) / 2; }
  float wall(Facing side) const { return side == Facing::left ? left : right; }
  /// So far into the room from that wall.
  float in_from(Facing side, float metres) const { return wall(side) - direction_of(side) * metres; }
  bool is_beside(const Room& other) const {
    return storey == other.storey && (left == other.right || right == other.left);
  }
  bool is_over(const Room& other) const {
    return storey == other.storey + 1 && std::min(right, other.right) - std::max(left, other.left) >= 4;
  }
  Facing side_of(const Room& other) const { return other.middle() < middle() ? Facing::left : Facing::right; }
};

/// Each function that finds space throws DoesNotFit if there is none.
class BuildingLayout {
 public:
  /// An empty building with that many rooms, and its neighbours.
  BuildingLayout(int room_count, Random& random);
  BuildingLayout(const BuildingLayout&) = delete;
  BuildingLayout& operator=(const BuildingLayout&) = delete;

  /// Pointers to both last as long as the layout.
  std::deque<Room> rooms;
  std::deque<Thing> things;
  std::array<Room, 2> streets;  // The pavement on the left and on the right.
  std::vector<Box> neighbours;
  Vec2 size;

  Random& random() const { return random_; }
  Room& street(Facing side) { return streets[side == Facing::left ? 0 : 1]; }
  bool is_street(const Room& room) const { return &room == &streets.front() || &room == &streets.back(); }
  bool is_at_end(const Room& room, Facing side) const;
  /// From the middle of one end wall to that of the other. It is empty above the roof.
  Box storey(int number) const;
  /// Returns the room that is at `x` on that storey, or null.
  Room* room_at(int storey, float x);
  int storey_count() const { return rooms.back().storey + 1; }

  template <class Test>
  Room& pick_room(Test is_wanted) {
    std::vector<Room*> wanted;
    for (Room& room : rooms) {
      if (std::invoke(is_wanted, room)) wanted.push_back(&room);
    }
    return *random_.pick(wanted);
  }

  /// A place that is free in all of the rooms, within those bounds.
  float claim(std::initializer_list<Room*> in, float width = device_width, float least = 0,
              float most = INFINITY);
  static float claim_at(Room& room, float x, float width = device_width);

  /// It gets an id, and a device starts fixed.
  Thing& add(Thing thing);
  /// On the floor, the wall or the ceiling, as its kind is mounted.
  Thing& add(Kind kind, const Room& room, float x);
  Thing& add_anywhere(Kind kind, Room& room) { return add(kind, room, claim({&room})); }
  /// It lights the room, and little beyond.
  Thing& add_lamp(Room& room, Kind kind = Kind::lamp);
  /// In the wall that is there.
  Thing& add_door(Kind kind, const Room& room, float x);
  Thing& add_handled_door(const Room& room, float x);
  /// With a wall of its own over it, which divides the room.
  Thing& add_partition(Kind door, Room& room, float x);
  void add_landings(Kind kind, Room& first, Room& second, float x);
  /// Returns the part of the floor that is gone.
  Box cut_hole(float x, float top);
  /// Where the sky is above the room. Returns the part of the ceiling that is gone.
  Box cut_roof(Room& room, float width);
  /// It covers a hole in the room's ceiling, so that nobody with a pack can go up through it.
  Thing& add_field_under(Kind magnet, const Room& room, float x);
  /// One in the roof, with such a field. Returns where it is.
  float add_one_way_hole(Kind magnet, Room& room);
  void cut(const Box& gap) { gaps_.push_back(gap); }
  void add_wall(const Box& wall) { walls_.push_back(wall); }

  /// Less the gaps.
  std::vector<Box> walls() const;

 private:
  void add_storey(int room_count);
  void add_surroundings();
  /// By a storey, which makes the lowest a cellar on that side. It stays low under an overhang.
  void raise_street(Facing side);

  Random& random_;
  std::vector<Box> walls_;
  std::vector<Box> gaps_;
  std::map<Kind, int> counts_;
};

}  // namespace story
