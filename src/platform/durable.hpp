#pragma once

#include <system_error>

#include "story/platform/disk.hpp"

/// The two things that a safe write needs and the standard library lacks.
namespace story {

std::error_code flush_to_disk(const Path& file);

/// Gives std::errc::file_exists if the name is taken.
std::error_code rename_unless_taken(const Path& from, const Path& to);

}  // namespace story
