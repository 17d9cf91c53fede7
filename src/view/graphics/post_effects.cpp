#include "graphics/post_effects.hpp"

namespace story {
namespace {

/// Covers a picture of that size. It is clear in the middle of the oval, and opaque from the rim outwards.
Mesh mesh_around(const Box& oval, Vec2 size, Colour tint) {
  // A grid over the oval, whose outermost cells are stretched to the picture's edges.
  constexpr int cells = 20;
  const auto line = [](int index, float low, float high, float limit) {
    if (index == 0 || index == cells) return index == 0 ? 0 : limit;
    return std::clamp(mix(low, high, static_cast<float>(index - 1) / (cells - 2)), 0.0F, limit);
  };
  const auto vertex = [&](int column, int row) {
    const Vec2 at{line(column, oval.low.x, oval.high.x, size.x), line(row, oval.low.y, oval.high.y, size.y)};
    const Vec2 off = (at - oval.centre()) * 2;
    const float depth = std::clamp(2 - 2 * length({off.x / oval.width(), off.y / oval.height()}), 0.0F, 1.0F);
    return Vertex{at, tint.faded(1 - depth * std::sqrt(depth)), {at.x / size.x, at.y / size.y}};
  };
  Mesh mesh;
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column)
      mesh.quad(vertex(column, row), vertex(column + 1, row), vertex(column + 1, row + 1),
                vertex(column, row + 1));
  }
  return mesh;
}

/// One pixel wide, to multiply a picture of that height by. The last quarter of each row is darker.
Image scanlines(const Canvas& canvas, float height, float row_height, Colour wash) {
  const auto surface = make_surface({1, height}, SDL_PIXELFORMAT_RGBA32);
  const std::span pixels{static_cast<SDL_Color*>(surface->pixels), static_cast<std::size_t>(surface->h)};
  for (float y = 0; SDL_Color & pixel : pixels) {
    const bool is_gap = std::fmod(y++, row_height) + 0.5F >= row_height * 0.75F;
    pixel = to_sdl(is_gap ? mix(wash, palette::night, 0.3F) : wash);
  }
  return canvas.image_of(*surface);
}

}  // namespace

void draw_as_tape(const Canvas& canvas, const Image& picture, float time, bool is_calm) {
  const Colour wash = Colour::hex(0xb4d0ff);
  const Vec2 size = picture.size;
  if (is_calm) return canvas.stretch(picture, {{}, size}, {wash, Blend::opaque});

  const float scale = scale_of(size);
  const float row_height = std::max(std::round(4 * scale), 2.0F);
  const auto field = static_cast<int>(time * 30);
  const Box screen{{}, size};
  // Whole pixels and no tint, so that these are blits.
  canvas.stretch(picture, screen, {.blend = Blend::opaque});
  Mesh noise;
  for (int row = 0; static_cast<float>(row) * row_height < size.y; ++row) {
    const Box strip =
        Box::at({0, static_cast<float>(row) * row_height}, {size.x, row_height}).clipped(screen);
    // Two bands where the heads lose the track roll up the picture, and tear it sideways.
    const float phase = strip.low.y / size.y * 2 + time * 0.9F;
    const float torn = std::max(1 - std::abs(phase - std::floor(phase) - 0.5F) * 14, 0.0F);
    const float slip = std::round(
        (torn * torn * mix(8.0F, 34.0F, scatter(row, field)) + 1.2F * std::sin(phase * 19)) * scale);
    const Box slipped = strip.moved({slip, 0}).clipped(screen);
    if (slip != 0) canvas.stretch_part(picture, slipped.moved({-slip, 0}), slipped, {.blend = Blend::opaque});
    for (int fleck = 0; static_cast<float>(fleck) < torn * 9; ++fleck) {
      const Vec2 at{scatter(row * 16 + fleck, field) * size.x, strip.low.y + 1};
      noise.line(at, at + Vec2{mix(8.0F, 90.0F, scatter(fleck, row + field)) * scale, 0}, scale,
                 palette::white.faded(0.55F * torn), palette::white.faded(0));
    }
  }
  canvas.stretch(scanlines(canvas, size.y, row_height, wash), screen,
                 {.blend = Blend::multiply, .is_rough = true});
  canvas.draw(noise);
}

void draw_zoom(const Canvas& canvas, const Image& from, const Camera& first, const Image& to,
               const Camera& last, float part) {
  part = 1 - (1 - part) * (1 - part);
  Camera between = last;
  between.metre = 1 / mix(1 / first.metre, 1 / last.metre, part);
  between.centre = mix(first.centre, last.centre, part);
  // The wider goes underneath, since only that one covers the screen.
  const bool is_widening = last.metre <= first.metre;
  const Box under = between.to_screen((is_widening ? last : first).view());
  const Box screen{{}, last.screen};
  if (under.joined(screen) != under) canvas.fill(screen, palette::blueprint);
  canvas.stretch(is_widening ? to : from, under, {.blend = Blend::opaque, .is_rough = true});
  canvas.stretch(is_widening ? from : to, between.to_screen((is_widening ? first : last).view()),
                 {.tint = palette::white.faded(is_widening ? 1 - part : part), .is_rough = true});
}

void blur(const Canvas& canvas, const Image& image, Colour tint, std::optional<Box> clear_oval) {
  const Image half = canvas.shrunk(image, image.size / (2 * scale_of(image.size)));
  const Image quarter = canvas.shrunk(half, half.size / 2);
  canvas.draw_over(image, [&] {
    if (!clear_oval) return canvas.stretch(quarter, {{}, image.size}, {tint, Blend::opaque});
    canvas.draw(mesh_around(*clear_oval, image.size, tint), Blend::over, &quarter);
  });
}

}  // namespace story
