// Reading the game's own JSON files.
#pragma once

#include <functional>

#include "story/base/json.hpp"
#include "story/platform/disk.hpp"

namespace story {

/// For a file that must be there. Throws an InputError that names the file.
void load_json(const Disk& disk, const Path& file, int newest_format,
               const std::function<void(const Json&)>& read);

/// A small file that the game keeps for itself, and can start without, as it was found.
struct JsonReading {
  /// `unavailable` is a file that may be perfectly good: it cannot be read just now, or is a newer version's.
  enum class State { read, missing, damaged, unavailable };

  State state = State::missing;
  std::string text;
  std::string trouble;  // Names the file and the cause.
};

/// Calls `read`, which throws an InputError to call the file damaged. Changes nothing on the disk.
JsonReading read_json_file(const Disk& disk, const Path& file, const std::function<void(const Json&)>& read,
                           std::size_t most_bytes = 8 * megabyte);

/// Renames a damaged file to NAME.unread-1 or the like, so that no write destroys it. Returns the new name.
Path set_aside(const Disk& disk, const Path& file);

std::string json_file_text(const Json& json);

}  // namespace story
