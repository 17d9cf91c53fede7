// A level and its proof as one line of text, to send through a chat.
#pragma once

#include "story/level/level.hpp"

namespace story {

std::string level_code(const Level& level);

/// The text of a level's file, from pasted text that is one already or that has a code or a link in it. Line
/// breaks, spaces and quoting marks within a code do no harm. Throws an InputError if a code is damaged.
std::string level_text_in(std::string_view pasted);

}  // namespace story
