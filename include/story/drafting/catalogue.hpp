// What assets/furniture says of the props: their sizes, where they go, and which suit each room.
#pragma once

#include "story/level/kinds.hpp"
#include "story/level/pictures.hpp"
#include "story/level/problems.hpp"
#include "story/platform/disk.hpp"

namespace story {

struct Catalogue {
  struct Prop {
    Vec2 size;
    Placing placing;
    double top = 0;  // The height that things stand on it at, if they can.
  };
  /// Props that are placed together, around x = 0 on a floor at y = 0.
  using Set = std::vector<Thing>;
  struct Style {
    std::string room;  // What such a room is called. The roof and the street are no rooms.
    std::vector<Set> on_floor;
    std::vector<Set> on_wall;
  };

  std::map<std::string, Prop> props;
  std::map<std::string, Style> styles;

  static Catalogue load(const Path& folder);

  /// With a pack's pictures as props, which go anywhere.
  Catalogue with(const Pictures& pictures) const;

  std::vector<std::string> prize_styles;

  std::vector<std::string> room_styles() const;
  /// The space that a thing looks to take up: for a decor or a sign, more than its bounds.
  Box outline(const Thing& thing) const;
  Box outline(std::span<const Thing> things) const;
  Placing placing(const Thing& thing) const;
};

/// Adds a warning for each decor and each room whose art the game does not have.
void add_art_problems(const Catalogue& catalogue, const Level& level, Problems& problems);

}  // namespace story
