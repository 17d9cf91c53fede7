#pragma once

#include "story/level/level.hpp"
#include "story/platform/disk.hpp"

/// Things on their way between levels, through the clipboard or as a prefab's file.
namespace story {

struct Clipping {
  std::string name;
  std::vector<Thing> things;
};

/// It is a level that has nothing but a name and things.
std::string clipping_text(const Clipping& clipping);
/// Also reads a whole level, a list of things or one thing. Throws an InputError.
Clipping read_clipping(std::string_view text);

/// Those that cannot be read are left out, and `troubles` says why.
std::vector<Clipping> prefabs_in(const Path& folder, std::vector<std::string>& troubles);

}  // namespace story
