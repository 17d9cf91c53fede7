// The system's clipboard.
#pragma once

#include <string>

namespace story {

void copy_to_clipboard(const std::string& text);
/// In a browser, only what was last pasted into the page or copied from it.
std::string clipboard_text();

}  // namespace story
