#include "story/saves/save_folder.hpp"

#include <fmt/format.h>

#include "story/base/error.hpp"
#include "story/platform/safe_write.hpp"

namespace story {
namespace {

/// The save that a scratch file was going to be.
std::optional<SaveName> unfinished_save(const Path& file) {
  return is_unfinished_write(file) ? SaveName::parse(to_text(file.stem().stem())) : std::nullopt;
}

}  // namespace

FolderListing look_in(const Disk& disk, const Path& mission_folder) {
  FolderListing listing;
  std::vector<Path> files;
  try {
    files = disk.list(mission_folder);
  } catch (const InputError& error) {
    listing.remarks.push_back(fmt::format("Saves cannot be looked for. {}", error.what()));
  }

  int newest = 0;
  int newest_unfinished = 0;
  std::vector<Path> copies;
  for (const Path& file : files) {
    if (const std::optional<SaveName> name = SaveName::parse(to_text(file.filename()))) {
      listing.saves.push_back(*name);
      newest = std::max(newest, name->number);
    } else if (const std::optional<SaveName> unfinished = unfinished_save(file)) {
      newest_unfinished = std::max(newest_unfinished, unfinished->number);
    } else if (file.extension() == ".sav") {
      copies.push_back(file);
    }
  }
  if (newest_unfinished > newest) {
    listing.remarks.push_back(
        fmt::format("A save in {} was interrupted. The one before it is whole.", to_text(mission_folder)));
  }
  if (!copies.empty()) {
    listing.remarks.push_back(
        fmt::format("{} was not named by the game, so it is left alone. Drop it on the window to load it.",
                    to_text(copies.front())));
  }
  return listing;
}

std::vector<std::string> missions_in(const Disk& disk, const Path& saves_folder) {
  std::vector<std::string> missions;
  if (saves_folder.empty()) return missions;
  try {
    for (const Path& folder : disk.list(saves_folder)) missions.push_back(to_text(folder.filename()));
  } catch (const InputError&) {
    return {};  // Whoever goes on to read or write there gets the error, with more to say about it.
  }
  return missions;
}

int highest_number_in(const Disk& disk, const Path& saves_folder) {
  int highest = 0;
  for (const std::string& mission : missions_in(disk, saves_folder)) {
    for (const SaveName& name : look_in(disk, saves_folder / to_path(mission)).saves)
      highest = std::max(highest, name.number);
  }
  return highest;
}

void remove_unfinished_writes(const Disk& disk, const Path& mission_folder, int up_to) {
  for (const Path& file : disk.list(mission_folder)) {
    const std::optional<SaveName> name = unfinished_save(file);
    if (name && name->number <= up_to) disk.remove(file);
  }
}

}  // namespace story
