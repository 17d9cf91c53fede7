// The desktop's file manager, or the browser's downloads.
#pragma once

#include "story/platform/disk.hpp"
#include "story/platform/host.hpp"

namespace story {

inline constexpr const char* show_file_label = host::has_file_manager ? "Show file" : "Download";

/// Shows its folder in the system's file manager, or downloads it. Throws an InputError if it cannot.
void show_file(const Path& file);

/// What Linux and macOS are asked to open, for a folder's absolute path in UTF-8.
std::string folder_url(std::string_view path);
/// What Windows is asked to open. Its shell does not decode UTF-8 in a URL, so this is a plain path.
std::string folder_for_windows(std::string_view path);

}  // namespace story
