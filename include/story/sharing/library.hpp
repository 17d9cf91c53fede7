// The player's own levels, packs and folders. Every function throws an InputError that names the file and the
// cause, and none of them destroys anything.
#pragma once

#include "story/platform/folders.hpp"

namespace story {

struct LibraryEntry {
  /// An `archive` is a pack that has not been installed.
  enum class Type { folder, pack, archive, level };

  Type type = Type::level;
  Path path;
};

/// All that is in the folder and in its subfolders, to a depth of eight, apart from what is hidden.
std::vector<LibraryEntry> list_library(const Path& folder);

/// A level or a pack keeps its place, and a folder does not. Returns where it is now.
Path rename_entry(const LibraryEntry& entry, const std::string& name);
/// A level's or a pack's copy, beside it, with progress of its own.
Path duplicate_entry(const LibraryEntry& entry);
/// A level's plans go with it.
Path move_to_folder(const LibraryEntry& entry, const Path& folder);
Path make_subfolder(const Path& parent, const std::string& name);

/// Renames a file or a folder, unless the new name is taken.
void move_entry(const Path& from, const Path& to);

struct Trashed {
  Path from;
  Path to;
};

Trashed move_to_trash(const PlayerFolder& player, const Path& path);
/// Under another name, if its own has been taken since. Returns where it is now.
Path restore(const Trashed& trashed);

}  // namespace story
