#include "story/view/atlas.hpp"

namespace story {
namespace {

/// With its edges repeated, or filtering would mix its neighbours in.
std::vector<Uint32> bordered(const SDL_Surface& surface) {
  std::vector<Uint32> pixels;
  for (int y = -1; y <= surface.h; ++y) {
    const std::span row{static_cast<const Uint32*>(surface.pixels) +
                            std::ptrdiff_t{std::clamp(y, 0, surface.h - 1)} * surface.pitch / 4,
                        static_cast<std::size_t>(surface.w)};
    pixels.push_back(row.front());
    pixels.insert(pixels.end(), row.begin(), row.end());
    pixels.push_back(row.back());
  }
  return pixels;
}

}  // namespace

Image Atlas::add(SDL_Surface& surface, Vec2 anchor) {
  const Vec2 size = size_of(surface) + Vec2{2, 2};
  if (size.x > page_side_ || size.y > page_side_ / 4) return canvas_.image_of(surface, anchor);
  Shelf& shelf = shelf_for(size);
  const Vec2 corner = shelf.free.low;
  shelf.free.low.x += size.x;
  const SDL_Rect place = whole_pixels(Box::at(corner, size));
  SDL_UpdateTexture(shelf.page.texture.get(), &place, bordered(surface).data(), place.w * 4);
  return {shelf.page.texture, size_of(surface), anchor, corner + Vec2{1, 1}};
}

Atlas::Shelf& Atlas::shelf_for(Vec2 size) {
  const auto fits = [&](const Shelf& shelf) {
    return shelf.free.width() >= size.x && shelf.free.height() >= size.y &&
           shelf.free.height() <= size.y * 1.5F + 8;
  };
  if (const auto found = std::ranges::find_if(shelves_, fits); found != shelves_.end()) return *found;
  const float height = std::ceil(size.y / 8) * 8;
  if (!page_.texture || top_ + height > page_side_) {
    page_ = canvas_.make_image({page_side_, page_side_});
    top_ = 0;
  }
  top_ += height;
  return shelves_.emplace_back(Shelf{page_, {{0, top_ - height}, {page_side_, top_}}});
}

}  // namespace story
