#include "story/view/canvas.hpp"

#include <numbers>
#include <stdexcept>

#include <fmt/format.h>

#include "graphics/batching.hpp"
#include "graphics/still_layer.hpp"

namespace story {
namespace {

/// Below this, a change of state costs more than blending does.
constexpr float least_opaque_fill = 30'000;

SDL_FRect rect_of(const Box& box) { return {box.low.x, box.low.y, box.width(), box.height()}; }
Box on_whole_pixels(const Box& box) { return {rounded(box.low), rounded(box.high)}; }

SDL_RendererFlip flip_of(const Brush& brush) { return brush.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE; }

Draw draw_of(Draw::State state, std::span<const SDL_Vertex> triangles) {
  Vec2 low{triangles.front().position.x, triangles.front().position.y};
  Vec2 high = low;
  for (const auto& [at, colour, uv] : triangles) {
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  }
  if (state.clip && state.clip->joined({low, high}) == *state.clip) state.clip.reset();
  return {std::move(state), Box{low, high}.grown(1), Draw::Triangles(triangles.begin(), triangles.end())};
}

/// Calls `visit` for a few bands of its rows. Converted whole, a screen would be in memory three times over.
template <class Visit>
void for_each_band(Vec2 size, Visit visit) {
  constexpr int bands = 8;
  const SDL_Rect whole = whole_pixels({{}, size});
  for (int band = 0; band < bands; ++band) {
    const int top = whole.h * band / bands;
    const int rows = whole.h * (band + 1) / bands - top;
    if (rows > 0) visit(SDL_Rect{0, top, whole.w, rows});
  }
}

bool is_software(SDL_Renderer& renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(&renderer, &info);
  return std::string_view(info.name) == "software";
}

void point_at(SDL_Renderer& renderer, SDL_Texture* target, float zoom) {
  SDL_SetRenderTarget(&renderer, target);
  SDL_RenderSetScale(&renderer, zoom, zoom);
  if (zoom == 1) return;
  // Under sdl2-compat the viewport would be scaled too.
  SDL_Point size{};
  SDL_QueryTexture(target, nullptr, nullptr, &size.x, &size.y);
  const SDL_Rect whole =
      whole_pixels({{}, Vec2{static_cast<float>(size.x), static_cast<float>(size.y)} / zoom});
  SDL_RenderSetViewport(&renderer, &whole);
}

Vec2 output_size(SDL_Renderer& renderer) {
  SDL_Point size{};
  SDL_GetRendererOutputSize(&renderer, &size.x, &size.y);
  return {static_cast<float>(size.x), static_cast<float>(size.y)};
}

Sdl<SDL_Surface> read(SDL_Renderer& renderer, const SDL_Rect& area) {
  auto surface =
      make_surface({static_cast<float>(area.w), static_cast<float>(area.h)}, SDL_PIXELFORMAT_RGB888);
  SDL_RenderReadPixels(&renderer, &area, SDL_PIXELFORMAT_RGB888, surface->pixels, surface->pitch);
  return surface;
}

}  // namespace

void SdlDeleter::operator()(SDL_Texture* texture) const {
  free_pixels_of_target(*texture);
  SDL_DestroyTexture(texture);
}

SDL_Rect whole_pixels(const Box& box) {
  const Box whole = on_whole_pixels(box);
  return {static_cast<int>(whole.low.x), static_cast<int>(whole.low.y), static_cast<int>(whole.width()),
          static_cast<int>(whole.height())};
}

void throw_sdl_error(std::string_view doing) {
  throw std::runtime_error(fmt::format("cannot {}: {}", doing, SDL_GetError()));
}

Box Image::placed_at(Vec2 pixel, bool mirrored) const {
  return Box::at(rounded(rounded(pixel) - Vec2{mirrored ? size.x - anchor.x : anchor.x, anchor.y}), size);
}

struct Canvas::Pending {
  std::unique_ptr<SoftwareOpenGl> software;
  std::vector<Draw> draws;
  float zoom = 1;

  // A graphics card gains nothing from these.
  StillLayer still_layer;
  Image still_picture;
  std::optional<std::size_t> still_hash;  // Of what that shows.
  bool was_mostly_still = false;
  bool is_frame_begun = false;  // Some of it is in the window already.
};

Canvas::Canvas(SDL_Renderer& renderer)
    : renderer_(&renderer), pending_(std::make_unique<Pending>(Pending{SoftwareOpenGl::behind(renderer)})) {}
Canvas::~Canvas() = default;

void Canvas::add(Draw draw) const { pending_->draws.push_back(std::move(draw)); }

void Canvas::flush() const {
  Pending& pending = *pending_;
  if (pending.draws.empty()) return;
  if (pending.software && SDL_GetRenderTarget(renderer_) == nullptr) {
    pending.still_layer.find_still(pending.draws);
    pending.is_frame_begun = true;
  }
  submit_in_batches(*renderer_, pending.software.get(), pending.draws);
  pending.draws.clear();
}

void Canvas::end_frame() const {
  Pending& pending = *pending_;
  if (!pending.software) return flush();
  std::vector<Draw> draws = std::exchange(pending.draws, {});
  const std::vector<bool> are_still = pending.still_layer.find_still(draws);
  const std::optional<std::size_t> hash = pending.still_layer.end_frame();
  pending.was_mostly_still = hash.has_value();
  if (std::exchange(pending.is_frame_begun, false) || !hash)
    return submit_in_batches(*renderer_, pending.software.get(), draws);

  const auto add_those = [&](bool still) {
    for (std::size_t index = 0; index < draws.size(); ++index) {
      if (are_still[index] == still) add(std::move(draws[index]));
    }
  };
  const Vec2 size = output_size(*renderer_);
  if (pending.still_picture.size != size) {
    pending.still_picture = make_target(size);
    pending.still_hash.reset();
  }
  if (std::exchange(pending.still_hash, hash) != hash)
    draw_over(pending.still_picture, [&] { add_those(true); });
  stretch(pending.still_picture, {{}, size}, {.blend = Blend::opaque});
  add_those(false);
  submit_in_batches(*renderer_, pending.software.get(), std::exchange(pending.draws, {}));
}

SDL_Renderer& Canvas::renderer() const {
  flush();
  return *renderer_;
}

void Canvas::start_rasterising() const {
  if (!pending_->software || (pending_->was_mostly_still && SDL_GetRenderTarget(renderer_) == nullptr))
    return;
  flush();
  pending_->software->start_rasterising();
}

bool Canvas::filters_meshes() const { return !is_software(*renderer_); }

Image Canvas::image_with(SDL_Texture* texture, Vec2 size, Vec2 anchor) const {
  Image image{owned(texture, "make a texture"), size, anchor};
  pending_->still_layer.note_change(*texture);
  return image;
}

Image Canvas::make_image(Vec2 size) const {
  const SDL_Rect rect = whole_pixels({{}, size});
  // Under sdl2-compat, to update a static software texture that has been drawn is a crash.
  const int access = is_software(*renderer_) ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC;
  return image_with(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, access, rect.w, rect.h), size);
}

Image Canvas::image_of(SDL_Surface& surface, Vec2 anchor) const {
  return image_with(SDL_CreateTextureFromSurface(renderer_, &surface), size_of(surface), anchor);
}

Image Canvas::make_target(Vec2 size) const {
  size = rounded({std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
  const SDL_Rect rect = whole_pixels({{}, size});
  Image target = image_with(
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, rect.w, rect.h), size);
  note_target(*renderer_, *target.texture);
  if (pending_->software) SoftwareOpenGl::make_blittable(*target.texture);
  return target;
}

Image Canvas::target_from(SDL_Surface& surface) const {
  Image target = make_target(size_of(surface));
  std::vector<Uint32> pixels;
  for_each_band(target.size, [&](const SDL_Rect& band) {
    pixels.resize(static_cast<std::size_t>(band.w) * band.h);
    SDL_ConvertPixels(band.w, band.h, surface.format->format,
                      static_cast<const Uint8*>(surface.pixels) + std::ptrdiff_t{band.y} * surface.pitch,
                      surface.pitch, SDL_PIXELFORMAT_ARGB8888, pixels.data(), band.w * 4);
    SDL_UpdateTexture(target.texture.get(), &band, pixels.data(), band.w * 4);
  });
  return target;
}

void Canvas::draw_on(const Image& target, const std::function<void()>& draw, float zoom) const {
  const auto clear_and_draw = [&] {
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_);
    draw();
  };
  draw_over(target, clear_and_draw, zoom);
}

void Canvas::draw_over(const Image& target, const std::function<void()>& draw, float zoom) const {
  Pending& pending = *pending_;
  // What waits for the outer target can go on waiting, unless it shows this one as it is now.
  if (std::ranges::any_of(pending.draws,
                          [&](const Draw& held) { return held.state.texture == target.texture; }))
    flush();
  std::vector<Draw> outer_draws = std::exchange(pending.draws, {});
  SDL_Texture* outer = SDL_GetRenderTarget(renderer_);
  const float outer_zoom = std::exchange(pending.zoom, zoom);
  pending.still_layer.note_change(*target.texture);

  point_at(*renderer_, target.texture.get(), zoom);
  draw();
  flush();

  point_at(*renderer_, outer, outer_zoom);
  pending.zoom = outer_zoom;
  pending.draws = std::move(outer_draws);
}

Image Canvas::shrunk(const Image& image, Vec2 size) const {
  Image copy = make_target(size);
  draw_on(copy, [&] { stretch(image, {{}, copy.size}, {.blend = Blend::opaque}); });
  return copy;
}

Sdl<SDL_Surface> Canvas::snapshot() const {
  return read(renderer(), whole_pixels({{}, output_size(*renderer_)}));
}

Image Canvas::still() const {
  Image image = make_target(output_size(renderer()));
  if (pending_->software) {
    pending_->software->copy_window_to(*image.texture);
    return image;
  }
  for_each_band(image.size, [&](const SDL_Rect& band) {
    const Sdl<SDL_Surface> pixels = read(*renderer_, band);
    SDL_UpdateTexture(image.texture.get(), &band, pixels->pixels, pixels->pitch);
  });
  return image;
}

void Canvas::fill(const Box& box, Colour colour, Blend blend) const {
  const Box whole = on_whole_pixels(box);
  if (whole.width() <= 0 || whole.height() <= 0) return;
  const bool covers =
      blend == Blend::over && colour.a >= 1 && whole.width() * whole.height() > least_opaque_fill;
  add({{.blend = covers ? Blend::opaque : blend}, whole, Draw::Fill{to_sdl(colour)}});
}

void Canvas::draw(const Image& image, Vec2 at, const Brush& brush) const {
  stretch(image, image.placed_at(at, brush.mirrored), brush);
}

void Canvas::stretch(const Image& image, const Box& box, const Brush& brush) const {
  stretch_part(image, {{}, image.size}, box, brush);
}

void Canvas::stretch_part(const Image& image, const Box& part, const Box& box, const Brush& brush) const {
  Box from = on_whole_pixels(part);
  Box to = on_whole_pixels(box);
  const bool is_same_size = from.size() == to.size() && pending_->zoom == 1;
  if (is_same_size && image.inked && brush.blend != Blend::opaque) {
    const Box inked = from.clipped(*image.inked);
    to = Box::at(to.low + Vec2{brush.mirrored ? from.high.x - inked.high.x : inked.low.x - from.low.x,
                               inked.low.y - from.low.y},
                 inked.size());
    from = inked;
  }
  if (to.width() <= 0 || to.height() <= 0) return;
  const bool is_blit =
      is_same_size && brush.blend == Blend::opaque && brush.tint == palette::white && !brush.mirrored;
  add({{image.texture, brush.blend, !is_same_size && !brush.is_rough, is_blit},
       to,
       Draw::Copy{whole_pixels(from.moved(image.corner)), rect_of(to), to_sdl(brush.tint), flip_of(brush)}});
}

void Canvas::spin(const Image& image, Vec2 centre, float radians, float scale, const Brush& brush) const {
  const Vec2 half = image.size * (scale / 2);
  add({{image.texture, brush.blend},
       Box{centre, centre}.grown(length(half) + 1),
       Draw::Copy{whole_pixels(Box::at(image.corner, image.size)), rect_of(Box::around(centre, half)),
                  to_sdl(brush.tint), flip_of(brush), radians * 180 / std::numbers::pi_v<float>}});
}

void Canvas::tile(const Image& image, const Box& box, Vec2 origin, const Brush& brush) const {
  const Box area = on_whole_pixels(box);
  const Vec2 lead = area.low - rounded(origin);
  const Vec2 first = rounded(origin) + Vec2{std::floor(lead.x / image.size.x) * image.size.x,
                                            std::floor(lead.y / image.size.y) * image.size.y};
  for (Vec2 row = first; row.y < area.high.y; row.y += image.size.y) {
    for (Vec2 at = row; at.x < area.high.x; at.x += image.size.x) {
      const Box shown = Box::at(at, image.size).clipped(area);
      stretch_part(image, shown.moved(-at), shown, brush);
    }
  }
}

void Canvas::draw(const Mesh& mesh, Blend blend, const Image* image) const {
  if (!mesh.vertices().empty())
    add(draw_of({image != nullptr ? image->texture : nullptr, blend}, mesh.vertices()));
}

void Canvas::draw(std::span<const SDL_Vertex> triangles, SDL_Texture* texture, const Box& clip) const {
  if (!triangles.empty())
    add(draw_of({.texture = {std::shared_ptr<void>(), texture}, .clip = clip}, triangles));
}

}  // namespace story
