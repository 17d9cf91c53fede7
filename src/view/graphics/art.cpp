#include "story/view/art.hpp"

#include <sstream>

#include <SDL_image.h>
#include <fmt/format.h>

#include "story/base/error.hpp"
#include "story/view/camera.hpp"

namespace story {
namespace {

void list_svgs(const Path& folder, const std::string& prefix, std::map<std::string, Path>& files) {
  for (const Path& path : real_disk().list(folder)) {
    if (path.extension() == ".svg") files[prefix + to_text(path.stem())] = path;
    if (!path.has_extension()) list_svgs(path, prefix + to_text(path.filename()) + "/", files);
  }
}

std::span<SDL_Color> pixels_of(SDL_Surface& surface) {
  return {static_cast<SDL_Color*>(surface.pixels), static_cast<std::size_t>(surface.w) * surface.h};
}

/// The colour of what is drawn, with the part of the canvas that it covers as alpha.
Colour average_of(SDL_Surface& surface) {
  Colour sum{0, 0, 0, 0};
  for (const SDL_Color pixel : pixels_of(surface)) {
    const auto weighed = [&](Uint8 part) { return static_cast<float>(part * pixel.a) / (255 * 255); };
    sum = {sum.r + weighed(pixel.r), sum.g + weighed(pixel.g), sum.b + weighed(pixel.b),
           sum.a + weighed(255)};
  }
  const float weight = std::max(sum.a, 1.0F);
  return {sum.r / weight, sum.g / weight, sum.b / weight,
          sum.a / static_cast<float>(pixels_of(surface).size())};
}

/// Most of a glow is clear, and to blend a clear pixel costs as much as any other.
Box inked_part_of(SDL_Surface& surface) {
  Box inked{size_of(surface), {}};
  for (int index = 0; const SDL_Color pixel : pixels_of(surface)) {
    const std::div_t place = std::div(index++, surface.w);
    if (pixel.a == 0) continue;
    const Vec2 at{static_cast<float>(place.rem), static_cast<float>(place.quot)};
    inked = inked.joined(Box::at(at, {1, 1}));
  }
  return inked;
}

}  // namespace

ArtFolder::ArtFolder(Path folder) : folder_(std::move(folder)) {
  list_svgs(folder_, "", files_);
  if (files_.empty()) throw InputError(to_text(folder_), "the game's art is missing");
}

std::string ArtFolder::svg(const std::string& name) const {
  if (!has(name)) throw InputError(to_text(folder_), name + ".svg is missing");
  return real_disk().read(files_.at(name), megabyte);
}

std::string ArtFolder::read(std::string_view file) const {
  return real_disk().read(folder_ / file, megabyte);
}

Raster rasterise(std::string svg, float scale) {
  constexpr std::string_view attribute = "viewBox=\"";
  Vec2 corner;
  Vec2 size;
  std::istringstream(svg.substr(svg.find(attribute) + attribute.size(), 40)) >> corner.x >> corner.y >>
      size.x >> size.y;

  // Filling whole pixels exactly is what lets tiles meet without a seam.
  const Vec2 pixels = rounded({std::max(size.x * scale, 1.0F), std::max(size.y * scale, 1.0F)});
  svg.insert(svg.find('>'),
             fmt::format(R"( width="{}" height="{}" preserveAspectRatio="none")", pixels.x, pixels.y));
  SDL_RWops* text = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
  return {owned(IMG_LoadTyped_RW(text, 1, "SVG"), "draw an SVG"),
          {-corner.x * pixels.x / size.x, -corner.y * pixels.y / size.y}};
}

Sdl<SDL_Surface> decode_picture(std::string bytes, Vec2 size) {
  constexpr float largest_svg_raster = 1024;
  declared_size(bytes);
  size = rounded({std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
  const bool is_png = bytes.starts_with("\x89PNG");
  if (!is_png) bytes = safe_to_rasterise(bytes);
  const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source{
      SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose};
  const Vec2 drawn =
      size * std::min(largest_svg_raster / std::max(size.x, size.y), 1.0F) + Vec2{0.99F, 0.99F};
  SDL_Surface* decoded =
      is_png ? IMG_LoadPNG_RW(source.get())
             : IMG_LoadSizedSVG_RW(source.get(), static_cast<int>(drawn.x), static_cast<int>(drawn.y));
  if (decoded == nullptr) throw InputError(fmt::format("it cannot be drawn: {}", SDL_GetError()));
  Sdl<SDL_Surface> surface =
      owned(SDL_ConvertSurfaceFormat(owned(decoded, "draw a picture").get(), SDL_PIXELFORMAT_RGBA32, 0),
            "draw a picture");
  // By halves, or most of a large picture's pixels would be skipped.
  for (Vec2 now{static_cast<float>(surface->w), static_cast<float>(surface->h)}; now != size;) {
    now = {std::max(std::floor(now.x / 2), size.x), std::max(std::floor(now.y / 2), size.y)};
    Sdl<SDL_Surface> next = make_surface(now, SDL_PIXELFORMAT_RGBA32);
    SDL_SoftStretchLinear(surface.get(), nullptr, next.get(), nullptr);
    surface = std::move(next);
  }
  return surface;
}

Sdl<SDL_Surface> rasterise_spot() {
  constexpr int side = 256;
  auto surface = make_surface({side, side}, SDL_PIXELFORMAT_RGBA32);
  const auto from_middle = [](int pixel) { return (static_cast<float>(pixel) + 0.5F) * 2 / side - 1; };
  int index = 0;
  for (SDL_Color& pixel : pixels_of(*surface)) {
    const float distance = length({from_middle(index % side), from_middle(index / side)});
    pixel = to_sdl(palette::white.faded(std::pow(1 - std::min(distance, 1.0F), 2.2F)));
    ++index;
  }
  return surface;
}

Art::Art(const ArtFolder& folder, const Canvas& canvas, float scale)
    : folder_(folder),
      canvas_(canvas),
      scale_(scale),
      atlas_(canvas, std::clamp(std::round(8 * scale), 2.0F, 32.0F) * 64) {}

const Sprite* Art::find(const std::string& name) {
  constexpr std::string_view props = "props/";
  if (!folder_.pack_pictures.empty() && name.starts_with(props)) {
    const auto picture = folder_.pack_pictures.find(name.substr(props.size()));
    if (picture != folder_.pack_pictures.end()) return find_picture(name, picture->second);
  }
  return folder_.has(name) ? &(*this)[name] : nullptr;
}

const Sprite* Art::find_picture(const std::string& name, const Picture& picture) {
  const auto draw = [&] {
    const Vec2 size = picture.size * art_pixels_per_metre * scale_;
    const Sdl<SDL_Surface> surface = decode_picture(real_disk().read(picture.file, largest_png), size);
    const Vec2 foot{static_cast<float>(surface->w) / 2, static_cast<float>(surface->h)};
    return Sprite{canvas_.image_of(*surface, foot), average_of(*surface)};
  };
  const auto [sprite, is_new] = pictures_.try_emplace(name);
  if (is_new) sprite->second = if_readable(draw).value_or(Sprite{});
  return sprite->second.texture ? &sprite->second : nullptr;
}

const Sprite& Art::operator[](const std::string& name) {
  return made(name, [&] { return folder_.svg(name); });
}

const Sprite& Art::made(const std::string& key, const std::function<std::string()>& svg) {
  if (const auto found = sprites_.find(key); found != sprites_.end()) return found->second;
  const Raster raster = rasterise(svg(), scale_);
  Sprite sprite{atlas_.add(*raster.surface, raster.anchor), average_of(*raster.surface)};
  sprite.inked = inked_part_of(*raster.surface);
  return sprites_[key] = std::move(sprite);
}

}  // namespace story
