// Lists the Saves folder, where anything may have been put. A folder that cannot be listed counts as empty.
#pragma once

#include "story/saves/save.hpp"

namespace story {

struct FolderListing {
  std::vector<SaveName> saves;
  std::vector<std::string> remarks;  // For the player, about what else is there.
};

FolderListing look_in(const Disk& disk, const Path& mission_folder);
std::vector<std::string> missions_in(const Disk& disk, const Path& saves_folder);
int highest_number_in(const Disk& disk, const Path& saves_folder);

/// Removes what killed writes left behind, up to a number too old for another copy to be writing still.
void remove_unfinished_writes(const Disk& disk, const Path& mission_folder, int up_to);

}  // namespace story
