// The desktop's file manager.
#pragma once

#include "story/platform/disk.hpp"

namespace story {

/// Throws an InputError if it cannot.
void open_in_file_manager(const Path& folder);

/// What Linux and macOS are asked to open, for a folder's absolute path in UTF-8.
std::string folder_url(std::string_view path);
/// What Windows is asked to open. Its shell does not decode UTF-8 in a URL, so this is a plain path.
std::string folder_for_windows(std::string_view path);

}  // namespace story
