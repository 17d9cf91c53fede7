// The characters that the game can draw.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace story {

/// Latin with its accents, Greek, Cyrillic, and punctuation: the first and last of each range, and then 0.
inline constexpr auto font_ranges = std::to_array<unsigned short>(
    {0x20,   0x7e,   0xa0,   0x17f,  0x1a0,  0x1a1,  0x1af,  0x1b0,  0x218,  0x21b,  0x384,
     0x38a,  0x38c,  0x38c,  0x38e,  0x3a1,  0x3a3,  0x3ce,  0x400,  0x45f,  0x490,  0x4e9,
     0x1ea0, 0x1ef9, 0x2010, 0x2027, 0x202f, 0x203a, 0x20ac, 0x20ac, 0x2116, 0x2116, 0});

/// Each character of UTF-8 text, as its bytes.
std::vector<std::string_view> characters_of(std::string_view text);

/// Each character of the text that the game cannot draw, once.
std::string undrawable_in(std::string_view text);

}  // namespace story
