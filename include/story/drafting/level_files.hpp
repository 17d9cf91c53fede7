#pragma once

#include "story/level/level.hpp"
#include "story/platform/disk.hpp"

/// The files of levels being made. Every function throws an InputError that names the file and the cause.
namespace story {

/// A file's stem that every system accepts, for a name as a person typed it.
std::string safe_stem(std::string_view name);

/// Writes NAME.json into the folder, or NAME-2.json if that is taken, and so on.
Path write_under_new_name(const Disk& disk, const Path& folder, std::string_view name, std::string_view text);

/// Copies a level's text into the folder, unless a file there already has it. Returns that file.
Path install_level(const Disk& disk, const Path& folder, std::string_view text, const std::string& source);

/// A level as it was last opened or saved.
struct Workfile {
  Level level;
  Path file;         // Empty for a level that has no file of its own yet.
  std::string text;  // What the file held.

  /// Any draft opens, whatever its problems.
  static Workfile open(const Disk& disk, const Path& file);
  /// A street with a self and an exit.
  static Workfile untitled();

  /// Whether something else has written the file since.
  bool has_changed_on_disk(const Disk& disk) const;
  /// A level with no file gets one in `folder`. A failure changes nothing. A file that was typed by hand is
  /// first copied to NAME.json.bak, since its comments are not written back.
  void save(const Disk& disk, const Level& edited, const Path& folder);
};

}  // namespace story
