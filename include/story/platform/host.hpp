// All the ways in which a browser differs from the desktop. Other code asks for the one that concerns it.
#pragma once

#include <string>

namespace story::host {

#ifdef __EMSCRIPTEN__
inline constexpr bool is_browser = true;
#else
inline constexpr bool is_browser = false;
#endif

inline constexpr bool can_quit = !is_browser;
/// Otherwise the page decides its size, and the pace of frames.
inline constexpr bool owns_window = !is_browser;
/// Otherwise files leave as downloads, and come by `web_page::choose_file`.
inline constexpr bool has_file_manager = !is_browser;
/// A page is given the clipboard only on the shortcut for pasting.
inline constexpr bool can_read_clipboard = !is_browser;
/// A browser keeps some, such as Ctrl+N.
inline constexpr bool gets_every_shortcut = !is_browser;
/// The same page is served to Macs.
inline constexpr bool takes_cmd_as_ctrl = is_browser;
/// A page has only a few, and gets one back only between its frames.
inline constexpr bool has_spare_threads = !is_browser;
/// A page mixes its sound between frames.
inline constexpr int audio_buffer_frames = is_browser ? 2048 : 512;

/// Where the web game is, without a fragment.
std::string web_address();
/// In a browser, SDL's clipboard is the game's own. This passes its text on to the system's.
void share_clipboard(const std::string& text);

}  // namespace story::host
