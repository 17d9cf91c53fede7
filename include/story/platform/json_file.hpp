#pragma once

#include <functional>
#include <optional>

#include "story/base/json.hpp"
#include "story/platform/disk.hpp"

namespace story {

/// For the game's own data, which must be there. Throws an InputError that names the file.
void load_json(const Path& file, int newest_format, const std::function<void(const Json&)>& read);

// These are for small files that the game keeps for itself, and can start without. Each returns what to tell
// the player if something went wrong.

/// Calls `read` if the file exists. One that cannot be used is set aside under another name, so that the next
/// write does not destroy it.
std::optional<std::string> read_json_file(const Disk& disk, const Path& file,
                                          const std::function<void(const Json&)>& read);

std::optional<std::string> write_json_file(const Disk& disk, const Path& file, const Json& json);

}  // namespace story
