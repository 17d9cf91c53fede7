// Where the game's files and the player's are.
#pragma once

#include "story/platform/folders.hpp"

namespace story {

struct Paths {
  Path data;
  PlayerFolder player;

  /// The game's data is in a folder beside the executable, or in a Mac bundle's Resources.
  static Paths find();

  Path assets() const { return data / "assets"; }
  Path art() const { return assets() / "art"; }
  Path prefabs() const { return assets() / "prefabs"; }
  Path fonts() const { return data / "fonts"; }
  Path campaign() const { return data / "levels"; }
  Path missions() const { return campaign() / "missions"; }
};

}  // namespace story
