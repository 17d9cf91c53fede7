// The stretches of floor that a self can stand on.
#pragma once

#include "story/sim/stage.hpp"

namespace story {

/// How finely places and states are told apart. A fine search follows a coarse one that ran out of ideas.
enum class Resolution { coarse, fine };

/// A stretch that can be walked from end to end without passing a door.
struct Floor {
  /// What stops the walk at one end.
  enum class End : unsigned char { edge, wall, step, glass, door };

  float left = 0;  // How far a self's feet can go.
  float right = 0;
  float y = 0;
  std::array<End, 2> ends{};
  std::vector<Vec2> landings;  // Where it is worth pouncing to.

  End end(Facing way) const { return ends[static_cast<std::size_t>(way)]; }
  bool is_walled(Facing way) const { return end(way) == End::wall || end(way) == End::step; }
  float limit(Facing way) const { return way == Facing::left ? left : right; }
  /// So far in from that end, or the middle if that is nearer.
  float inset(Facing way, float metres) const {
    return limit(way) - direction_of(way) * std::min(metres, (right - left) / 2);
  }
  float nearest_to(float x) const { return std::clamp(x, left, right); }
};

using FloorId = std::size_t;

struct Spot {
  FloorId floor = 0;
  float x = 0;
};

inline constexpr std::array both_ways{Facing::left, Facing::right};

class Floors {
 public:
  Floors(const Stage& stage, Resolution resolution);

  std::size_t size() const { return floors_.size(); }
  const Floor& operator[](FloorId floor) const { return floors_[floor]; }

  /// Where something dropped from there would land.
  std::optional<FloorId> under(Vec2 point) const;
  /// In id order.
  std::vector<FloorId> in(const Box& area) const;

 private:
  void add_stretch(const Stage& stage, Floor stretch);
  void add_landings(const Stage& stage, Resolution resolution);

  std::vector<Floor> floors_;
  BoxTree tree_;
};

}  // namespace story
