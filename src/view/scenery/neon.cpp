#include "scenery/neon.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/base/alphabet.hpp"
#include "story/base/json.hpp"

namespace story {
namespace {

constexpr float letter_pitch = 35;
constexpr float sign_reach = longest_sign * letter_pitch / art_pixels_per_metre / 2;

std::string_view colour_of(const Thing& sign) {
  for (const auto& [style, colour] : neon_colours) {
    if (style == sign.style) return colour;
  }
  return neon_colours.front().second;
}

void draw_scaffold(const DrawContext& ctx, Vec2 foot, float half_width) {
  Mesh mesh;
  const int bays = std::max(static_cast<int>(half_width / ctx.px(14)), 1);
  const float height = ctx.px(42);
  for (int post = 0; post <= bays; ++post) {
    const Vec2 base =
        foot + Vec2{mix(-half_width, half_width, static_cast<float>(post) / static_cast<float>(bays)), 0};
    mesh.line(base, base - Vec2{0, height}, ctx.px(1.6F), palette::structure);
    if (post < bays) mesh.line(base, base + Vec2{ctx.px(15), -height * 0.8F}, ctx.px(1), palette::structure);
  }
  for (const float rise : {0.45F, 0.9F}) {
    mesh.line(foot - Vec2{half_width, height * rise}, foot + Vec2{half_width, -height * rise}, ctx.px(1.4F),
              palette::structure);
  }
  ctx.canvas.draw(mesh);
}

}  // namespace

Neon::Neon(const ArtFolder& folder) {
  const Json document = parse_json(folder.read("neon.json"));
  for (const auto& letter : member(document, "letters").items())
    letters_[letter.key()] = as_text(letter.value());
  for (const auto& group : member(document, "composed").items()) {
    std::string path;
    for (const std::string_view part : characters_of(group.key()))
      path += letters_.at(std::string(part)) + ' ';
    for (const std::string_view character : characters_of(as_text(group.value())))
      letters_[std::string(character)] = path;
  }
}

const Sprite& Neon::tubes(const DrawContext& ctx, const Thing& sign, std::string_view colour) const {
  return ctx.art.made(fmt::format("neon {} {}", colour, sign.text), [&] {
    std::vector<std::string_view> text = characters_of(sign.text);
    text.resize(std::min(text.size(), longest_sign));
    std::vector<float> middles;
    float width = 16;
    for (const std::string_view character : text) {
      const bool is_narrow = character == "'" || character == "." || character == ",";
      const float pitch = is_narrow ? letter_pitch / 3 : letter_pitch;
      middles.push_back(width + pitch / 2);
      width += pitch;
    }
    std::string svg = fmt::format(
        R"(<svg viewBox="{} -68 {} 68" stroke-linecap="round" stroke-linejoin="round">)", -width / 2, width);
    const auto add_layer = [&](std::string_view stroke, float thickness, float opacity) {
      for (std::size_t index = 0; index < text.size(); ++index) {
        const auto letter = letters_.find(text[index]);
        if (letter == letters_.end()) continue;
        svg += fmt::format(
            R"svg(<path transform="translate({} -45)" d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-opacity="{}"/>)svg",
            middles[index] - width / 2 - 19, letter->second, stroke, thickness, opacity);
      }
    };
    add_layer(colour, 14, 0.14F);
    add_layer(colour, 9, 0.24F);
    add_layer(colour, 5.6F, 0.9F);
    add_layer("#ffffff", 3, 0.86F);
    return svg + "</svg>";
  });
}

void Neon::draw(const DrawContext& ctx) const {
  for (const Entity entity : ctx.visible(Kind::sign, sign_reach)) {
    const Thing& sign = ctx.stage().thing(entity);
    const Sprite& sprite = tubes(ctx, sign, colour_of(sign));
    const Vec2 foot = ctx.pixel(to_vec(sign.at));
    const bool stands_on_roof =
        ctx.is_in_wall(to_vec(sign.at) - Vec2{0, 0.1F}) && !ctx.is_in_wall(to_vec(sign.at) + Vec2{0, 0.1F});
    if (stands_on_roof) {
      draw_scaffold(ctx, foot, sprite.size.x / 2 - ctx.px(10));
      ctx.glow(foot, {sprite.size.x * 0.6F, ctx.px(3)}, sprite.average.faded(4));
    }
    const Colour halo{sprite.average.r * sprite.average.r, sprite.average.g * sprite.average.g,
                      sprite.average.b * sprite.average.b, 0.5F};
    ctx.glow(foot - Vec2{0, ctx.px(32)}, {sprite.size.x * 0.8F, ctx.px(70)}, halo);
    ctx.canvas.draw(sprite, foot);
  }
}

}  // namespace story
