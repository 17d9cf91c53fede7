#pragma once

#include "story/platform/disk.hpp"

namespace story {

/// Shows a folder in the system's file manager. Throws an InputError if it cannot.
void show_folder(const Path& folder);

}  // namespace story
