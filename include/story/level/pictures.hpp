// A pack's own pictures, which its levels show as decor.
#pragma once

#include <map>

#include "story/base/geometry.hpp"
#include "story/platform/disk.hpp"

namespace story {

inline constexpr float most_picture_pixels = 2048;  // Along either side of a PNG.
inline constexpr std::size_t largest_png = 4 * megabyte;
inline constexpr std::size_t largest_svg = megabyte / 4;
inline constexpr Vec2 largest_picture{10, 5};  // In metres.

struct Picture {
  Path file;
  Vec2 size;                 // In metres.
  std::uint64_t digest = 0;  // Of its bytes.

  friend bool operator==(const Picture&, const Picture&) = default;
};

/// By the name that a decor's `art` gives.
using Pictures = std::map<std::string, Picture>;

bool is_picture_file(const Path& file);
/// The width and height that a PNG or an SVG declares. Throws an InputError if it is neither, or past a
/// limit.
Vec2 declared_size(std::string_view bytes);
/// An SVG that `declared_size` has passed, without what would crash or hang the rasteriser.
std::string safe_to_rasterise(std::string_view svg);

/// Those in the folder, each at the height that is given for it, or else about a door's. One that cannot be
/// used is left out, and `troubles` says why.
Pictures pictures_in(const Disk& disk, const Path& folder, const std::map<std::string, double>& heights,
                     std::vector<std::string>& troubles);

}  // namespace story
