// What depends on whether the game is in a browser. Only `platform` and the app's `shell` and `display` ask
// which.
#pragma once

#include <string>

namespace story::host {

#ifdef __EMSCRIPTEN__
inline constexpr bool is_browser = true;
#else
inline constexpr bool is_browser = false;
#endif

/// A page has only a few, and gets one back only between its frames.
inline constexpr bool has_spare_threads = !is_browser;
/// A page mixes its sound between frames.
inline constexpr int audio_buffer_frames = is_browser ? 2048 : 512;

/// Where the web game is, without a fragment.
std::string web_address();
/// In a browser, SDL's clipboard is the game's own. This passes its text on to the system's.
void share_clipboard(const std::string& text);

}  // namespace story::host
