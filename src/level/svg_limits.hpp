// A stranger's SVG is measured before it is drawn. The rasteriser has no limits of its own, and a few bytes
// can ask it for millions of edges.
#pragma once

#include <string_view>

#include "story/base/geometry.hpp"

namespace story {

/// The size that it declares, or zero. Throws an InputError if it is past a limit.
Vec2 size_of_svg(std::string_view text);

}  // namespace story
