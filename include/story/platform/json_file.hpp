#pragma once

#include <functional>
#include <optional>

#include "story/base/json.hpp"
#include "story/platform/disk.hpp"

/// Small files that the game keeps for itself, and can start without. Each function returns what to tell the
/// player if something went wrong.
namespace story {

/// Calls `read` if the file exists. One that cannot be used is set aside under another name, so that the next
/// write does not destroy it.
std::optional<std::string> read_json_file(const Disk& disk, const Path& file,
                                          const std::function<void(const Json&)>& read);

std::optional<std::string> write_json_file(const Disk& disk, const Path& file, const Json& json);

}  // namespace story
