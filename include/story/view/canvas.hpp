// Drawing in pixels, y down, on whatever an SDL renderer is pointed at.
#pragma once

#include <functional>
#include <memory>
#include <stdexcept>

#include "story/view/mesh.hpp"

namespace story {

struct SdlDeleter {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const;
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};

template <class T>
using Sdl = std::unique_ptr<T, SdlDeleter>;

/// Throws SDL's last error as a std::runtime_error.
[[noreturn]] void throw_sdl_error(std::string_view doing);

template <class T>
Sdl<T> owned(T* handle, std::string_view doing) {
  if (handle == nullptr) throw_sdl_error(doing);
  return Sdl<T>(handle);
}

inline Sdl<SDL_Surface> make_surface(Vec2 size, SDL_PixelFormatEnum format) {
  return owned(
      SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(size.x), static_cast<int>(size.y), 32, format),
      "make a picture");
}

struct Image {
  std::shared_ptr<SDL_Texture> texture;
  Vec2 size;
  Vec2 anchor;               // From its upper left corner.
  Vec2 corner;               // Where that is in the texture, if it shares one.
  std::optional<Box> inked;  // Outside this it is clear.

  /// The whole pixels that it covers with its anchor there.
  Box placed_at(Vec2 pixel, bool mirrored) const;
};

enum class Blend {
  opaque = SDL_BLENDMODE_NONE,
  over = SDL_BLENDMODE_BLEND,
  add = SDL_BLENDMODE_ADD,
  multiply = SDL_BLENDMODE_MOD
};

struct Brush {
  Colour tint;
  Blend blend = Blend::over;
  bool mirrored = false;
  bool is_rough = false;  // Unfiltered, which in software halves the cost.
};

struct Draw;

/// It holds draws back, to put them in batches and to leave out those that have not changed.
class Canvas {
 public:
  explicit Canvas(SDL_Renderer& renderer);
  ~Canvas();

  /// Hands all that has been drawn over to SDL.
  void flush() const;
  /// The same, for the last of a frame that covers the window.
  void end_frame() const;
  /// Flushes first.
  SDL_Renderer& renderer() const;
  /// Has the driver begin on what has been drawn, while the rest is worked out.
  void start_rasterising() const;
  bool filters_meshes() const;

  Image image_of(SDL_Surface& surface, Vec2 anchor = {}) const;
  /// One whose pixels are to be set in the order of SDL_PIXELFORMAT_RGBA32.
  Image make_image(Vec2 size) const;
  /// An opaque image to draw on. Blending through a clear one would apply alpha twice.
  Image make_target(Vec2 size) const;
  /// The same, starting as the surface.
  Image target_from(SDL_Surface& surface) const;
  /// Clears the target to black, and sends what `draw` draws to it, magnified by `zoom`.
  void draw_on(const Image& target, const std::function<void()>& draw, float zoom = 1) const;
  /// The same, over what the target already shows.
  void draw_over(const Image& target, const std::function<void()>& draw, float zoom = 1) const;
  /// A smaller copy. Below half the size, it begins to skip pixels.
  Image shrunk(const Image& image, Vec2 size) const;
  /// All that has been drawn so far.
  Sdl<SDL_Surface> snapshot() const;
  /// The same, to draw again.
  Image still() const;

  void fill(const Box& box, Colour colour, Blend blend = Blend::over) const;
  /// Puts the image's anchor on the nearest whole pixel.
  void draw(const Image& image, Vec2 at, const Brush& brush = {}) const;
  void stretch(const Image& image, const Box& box, const Brush& brush = {}) const;
  void stretch_part(const Image& image, const Box& part, const Box& box, const Brush& brush) const;
  /// Turns it about its middle.
  void spin(const Image& image, Vec2 centre, float radians, float scale, const Brush& brush = {}) const;
  /// Covers the box with copies, one of which has its upper left corner at `origin`.
  void tile(const Image& image, const Box& box, Vec2 origin, const Brush& brush = {}) const;
  void draw(const Mesh& mesh, Blend blend = Blend::over, const Image* image = nullptr) const;
  /// The texture, if there is one, must last until the next flush.
  void draw(std::span<const SDL_Vertex> triangles, SDL_Texture* texture, const Box& clip) const;

 private:
  struct Pending;

  Image image_with(SDL_Texture* texture, Vec2 size, Vec2 anchor = {}) const;
  void add(Draw draw) const;

  SDL_Renderer* renderer_;
  std::unique_ptr<Pending> pending_;
};

SDL_Rect whole_pixels(const Box& box);

inline Vec2 size_of(const SDL_Surface& surface) {
  return {static_cast<float>(surface.w), static_cast<float>(surface.h)};
}

inline Vec2 rounded(Vec2 point) { return {std::round(point.x), std::round(point.y)}; }

}  // namespace story
