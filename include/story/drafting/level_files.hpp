// The files of levels being made. Every function throws an InputError that names the file and the cause.
#pragma once

#include "story/level/level.hpp"
#include "story/platform/file_names.hpp"

namespace story {

/// Writes NAME.json into the folder, or NAME-2.json if that is taken, and so on.
Path write_under_new_name(const Disk& disk, const Path& folder, std::string_view name, std::string_view text);

/// Copies a level's text into the folder, unless a file under it already has it. Returns that file.
Path install_level(const Disk& disk, const Path& folder, std::string_view text, const std::string& source);

/// A file under the folder that has another version of the level: the same name and author, and mostly the
/// same things. Nothing if one has this very level.
std::optional<Path> other_version_of(const Disk& disk, const Path& folder, std::string_view text,
                                     const std::string& source);

/// A level as it was last opened or saved.
struct Workfile {
  Level level;
  Path file;                 // Empty for a level that has no file of its own yet.
  std::string text;          // What the file held.
  bool is_outdated = false;  // The work in hand began from an older version than `text`.

  /// Any draft opens, whatever its problems.
  static Workfile open(const Disk& disk, const Path& file);
  /// A street with a self and an exit.
  static Workfile untitled();

  /// Whether saving would replace something that the work in hand has not seen.
  bool has_changed_on_disk(const Disk& disk) const;
  /// A level with no file gets one in `folder`. A failure changes nothing, and a file that cannot be read is
  /// not replaced. One that was typed by hand or changed by something else is first kept as a backup.
  void save(const Disk& disk, const Level& edited, const Path& folder);
};

}  // namespace story
