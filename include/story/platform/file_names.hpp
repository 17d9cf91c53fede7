// Names that are safe to give a file.
#pragma once

#include "story/platform/disk.hpp"

namespace story {

/// A file's stem that every system accepts, for a name as a person typed it.
std::string safe_stem(std::string_view name);

/// Whether every system takes it as the name of one ordinary, visible file.
bool is_plain_file_name(std::string_view name);

/// FOLDER/STEM.EXTENSION for 1, STEM-2.EXTENSION for 2, and so on. The extension has its dot.
Path numbered_path(const Path& folder, const std::string& stem, int number, const std::string& extension);

/// The first of those that is not taken.
Path unused_path(const Path& folder, const std::string& stem, const std::string& extension = {});

/// In lower case, with its dot.
std::string extension_of(const Path& file);

}  // namespace story
