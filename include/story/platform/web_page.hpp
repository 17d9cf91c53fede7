// What the game asks of the page that it runs in. The other side is packaging/web/main.js.
#pragma once

#include <cstdint>
#include <optional>

#include "story/platform/disk.hpp"
#include "story/platform/host.hpp"

/// These exist only in a browser, so call them under `if constexpr`, and on the game's thread.
namespace story::web_page {

void copy(const std::string& text);
void download(const Path& file);
/// The file comes later, as a dropped one does.
void choose_file();
/// Without its fragment.
std::string address();
void set_fullscreen(bool wanted);
bool is_fullscreen();
bool is_locked_in_another_tab(const Path& lock_file);
/// It runs a `MessageTask`'s work. Returns its id.
int start_worker(std::uintptr_t work, const std::string& request);
std::optional<std::string> next_text_from(int worker);
void stop_worker(int worker);
/// Shows this in place of the game.
void fail(const std::string& cause);

}  // namespace story::web_page
