#include "story/view/transition.hpp"

namespace story {

void Transition::begin(Style style) {
  end();
  before_ = canvas_.still();
  style_ = style;
  done_ = 0;
}

void Transition::draw(float elapsed) {
  if (!before_.texture) return;
  // A new screen's first frame may be slow, and must not use the whole transition up.
  done_ += std::min(elapsed, 1.0F / 30) / (style_ == Style::blinds ? 0.36F : 0.1F);
  if (done_ >= 1) return end();
  if (style_ == Style::dissolve)
    return canvas_.stretch(before_, {{}, before_.size}, {palette::white.faded(1 - done_)});

  // Venetian blinds, whose slats darken as they turn, from the top down.
  constexpr int slats = 15;
  const auto edge = [&](int slat) { return std::round(before_.size.y * static_cast<float>(slat) / slats); };
  for (int slat = 0; slat < slats; ++slat) {
    const float turned = std::clamp(done_ * 1.6F - 0.6F * static_cast<float>(slat) / slats, 0.0F, 1.0F);
    const Box whole{{0, edge(slat)}, {before_.size.x, edge(slat + 1)}};
    canvas_.stretch_part(before_, whole, whole.grown({0, -whole.height() / 2 * turned}),
                         {.tint = mix(palette::white, palette::night, std::min(turned * 1.5F, 1.0F)),
                          .blend = Blend::opaque,
                          .is_rough = true});
  }
}

}  // namespace story
