// The player's whole folder as one file, to carry between computers and browsers. A failure is an InputError
// that names the file and the cause.
#pragma once

#include <map>

#include "story/platform/folders.hpp"

namespace story {

inline constexpr std::string_view backup_extension = ".backup";
inline constexpr std::size_t largest_backup = 256 * megabyte;  // Zipped or not.
inline constexpr std::size_t most_backup_files = 50'000;
inline constexpr std::size_t deepest_backup_folder = 12;

/// By such names as "Saves/bad-debts/autosave-000001.sav". A name that ends with a slash is an empty folder.
using FolderFiles = std::map<std::string, std::string>;

/// Writes it among the player's exports, which it leaves out, and returns it. It refuses to write one that
/// could not be read back, or that would lack a change.
Path export_backup(const PlayerFolder& player);

/// Takes only what belongs in a player's folder, under names that are safe on every system.
FolderFiles read_backup(std::string_view bytes);
FolderFiles load_backup(const Path& file);

/// Adds the files to the player's own, and destroys nothing. Doing so twice is the same as once. Progress,
/// settings and the index of levels are merged by their next sync.
void merge_files(const PlayerFolder& player, FolderFiles files);

}  // namespace story
