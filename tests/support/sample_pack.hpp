#pragma once

#include "story/sharing/pack_files.hpp"

namespace story {

inline constexpr std::string_view sample_svg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="40" height="20" fill="#ff00ff"/></svg>)";

/// As someone would type one: three missions that are won by walking right to the exit, a scene with a
/// choice, a shop and a picture.
PackFiles sample_pack(int version = 1);

}  // namespace story
