// A level, a replay or a day's job in the fragment of the web game's address, which no server is sent.
#pragma once

#include <variant>

#include "story/generator/recipe.hpp"
#include "story/history/history.hpp"

namespace story {

/// In characters. Firefox opens no longer address.
inline constexpr std::size_t longest_web_link = 1'000'000;

// These throw an InputError if it would be too long.
std::string web_link_to(const Level& level);
std::string web_link_to(History& replay);
std::string web_link_to(Date day);

using Linked = std::variant<Level, History, Date>;

/// What the first link in the text holds, whatever its address, or nothing if there is no link. Line breaks,
/// spaces and quoting marks within it do no harm. Throws an InputError if it is damaged or too long.
std::optional<Linked> read_web_link(std::string_view text);

}  // namespace story
