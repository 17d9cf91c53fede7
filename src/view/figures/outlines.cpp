#include "figures/outlines.hpp"

namespace story {
namespace {

constexpr std::size_t outlines_a_draft = 6;

Vec2 outline_cell(const DrawContext& ctx) { return rounded(Vec2{100, 100} * ctx.px(1)); }

}  // namespace

void Outlines::add(const DrawContext& ctx, const AddMask& add_mask, const Image& atlas, Vec2 feet,
                   Colour colour) {
  if (waiting_.size() == outlines_a_draft) draw(ctx);
  const Vec2 size = outline_cell(ctx);
  const Vec2 anchor = rounded(Vec2{50, 80} * ctx.px(1));
  const Vec2 corner{size.x * static_cast<float>(waiting_.size()), 0};
  Mesh mesh;
  for (int way = 0; way < 8; ++way)
    add_mask(mesh, corner + anchor + bearing(radians(45 * static_cast<float>(way))) * ctx.px(1.1F),
             palette::white);
  add_mask(mesh, corner + anchor, Colour::hex(0x1c1c1c));
  waiting_.push_back(
      {std::move(mesh), &atlas, Box::at(corner, size), Box::at(rounded(feet) - anchor, size), colour});
}

void Outlines::draw(const DrawContext& ctx) {
  if (waiting_.empty()) return;
  const Canvas& canvas = ctx.canvas;
  const Vec2 cell = outline_cell(ctx);
  if (!draft_.texture) draft_ = canvas.make_target({cell.x * outlines_a_draft, cell.y});
  const auto is_same = [](const Outline& a, const Outline& b) {
    return a.atlas == b.atlas && std::ranges::equal(std::as_bytes(std::span(a.mesh.vertices())),
                                                    std::as_bytes(std::span(b.mesh.vertices())));
  };
  if (!std::ranges::equal(waiting_, drafted_, is_same)) {
    canvas.draw_on(draft_, [&] {
      for (const Outline& outline : waiting_) canvas.draw(outline.mesh, Blend::over, outline.atlas);
    });
  }
  for (const Outline& outline : waiting_)
    canvas.stretch_part(draft_, outline.on_draft, outline.on_screen, {outline.colour, Blend::add});
  drafted_ = std::exchange(waiting_, {});
}

}  // namespace story
