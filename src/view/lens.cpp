#include "lens.hpp"

#include "rig.hpp"

namespace story {

void draw_as_tape(const Canvas& canvas, const Image& picture, float time, bool is_calm) {
  const Colour wash = Colour::hex(0xb4d0ff);
  const Vec2 size = picture.size;
  if (is_calm) return canvas.stretch(picture, {{}, size}, {wash, Blend::opaque});

  const float scale = scale_of(size);
  const float row_height = std::max(std::round(4 * scale), 2.0F);
  const auto field = static_cast<int>(time * 30);
  Mesh noise;
  for (int row = 0; static_cast<float>(row) * row_height < size.y; ++row) {
    const Box strip =
        Box::at({0, static_cast<float>(row) * row_height}, {size.x, row_height}).clipped({{}, size});
    // Two bands where the heads lose the track roll up the picture, and tear it sideways.
    const float phase = strip.low.y / size.y * 2 + time * 0.9F;
    const float torn = std::max(1 - std::abs(phase - std::floor(phase) - 0.5F) * 14, 0.0F);
    const float slip =
        (torn * torn * mix(8.0F, 34.0F, scatter(row, field)) + 1.2F * std::sin(phase * 19)) * scale;
    canvas.stretch_part(picture, strip, strip.grown({2 * scale, 0}).swept({slip, 0}), {wash, Blend::opaque});
    noise.gradient({{0, strip.high.y - row_height / 4}, strip.high}, palette::night.faded(0.3F),
                   palette::night.faded(0.3F));
    for (int fleck = 0; static_cast<float>(fleck) < torn * 9; ++fleck) {
      const Vec2 at{scatter(row * 16 + fleck, field) * size.x, strip.low.y + 1};
      noise.line(at, at + Vec2{mix(8.0F, 90.0F, scatter(fleck, row + field)) * scale, 0}, scale,
                 palette::white.faded(0.55F * torn), palette::white.faded(0));
    }
  }
  canvas.draw(noise);
}

void draw_zoom(const Canvas& canvas, const Image& from, const Camera& first, const Image& to,
               const Camera& last, float part) {
  part = 1 - (1 - part) * (1 - part);
  Camera between = last;
  between.metre = 1 / mix(1 / first.metre, 1 / last.metre, part);
  between.centre = mix(first.centre, last.centre, part);
  const auto show = [&](const Image& image, const Camera& camera, float opacity) {
    canvas.stretch(image, between.to_screen(camera.view()), {palette::white.faded(opacity)});
  };
  canvas.fill({{}, last.screen}, palette::blueprint);
  // The wider goes underneath, since only that one covers the screen.
  const bool is_widening = last.metre <= first.metre;
  show(is_widening ? to : from, is_widening ? last : first, 1);
  show(is_widening ? from : to, is_widening ? first : last, is_widening ? 1 - part : part);
}

void draw_oval_of(const Canvas& canvas, const Image& image, const Box& oval) {
  const auto vertex = [&](int side, float reach, float opacity) {
    const Vec2 way = bearing(radians(static_cast<float>(side) * 10)) * reach;
    const Vec2 at =
        Box{{}, image.size}.nearest_to(oval.centre() + Vec2{way.x * oval.width(), way.y * oval.height()} / 2);
    return Vertex{at, palette::white.faded(opacity), {at.x / image.size.x, at.y / image.size.y}};
  };
  Mesh mesh;
  for (int side = 0; side < 36; ++side) {
    mesh.triangle(vertex(side, 0, 1), vertex(side, 0.5F, 1), vertex(side + 1, 0.5F, 1));
    mesh.quad(vertex(side, 0.5F, 1), vertex(side + 1, 0.5F, 1), vertex(side + 1, 0.78F, 0.3F),
              vertex(side, 0.78F, 0.3F));
    mesh.quad(vertex(side, 0.78F, 0.3F), vertex(side + 1, 0.78F, 0.3F), vertex(side + 1, 1, 0),
              vertex(side, 1, 0));
  }
  canvas.draw(mesh, Blend::over, &image);
}

}  // namespace story
