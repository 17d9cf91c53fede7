// Colours, and the game's palette.
#pragma once

#include <array>
#include <cstdint>

#include "story/base/geometry.hpp"
#include "story/level/level.hpp"

namespace story {

/// Each part is from 0 to 1.
struct Colour {
  float r = 1;
  float g = 1;
  float b = 1;
  float a = 1;

  static constexpr Colour hex(std::uint32_t rgb) {
    const auto part = [=](unsigned shift) { return static_cast<float>(rgb >> shift & 0xffU) / 255; };
    return {part(16), part(8), part(0)};
  }
  constexpr Colour faded(float opacity) const { return {r, g, b, a * opacity}; }
  friend constexpr Colour operator*(Colour x, Colour y) {
    return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a};
  }
  friend bool operator==(const Colour&, const Colour&) = default;
};

constexpr Colour mix(Colour from, Colour to, float part) {
  return {mix(from.r, to.r, part), mix(from.g, to.g, part), mix(from.b, to.b, part), mix(from.a, to.a, part)};
}

/// A cold blue city and warm rooms. The strongest colours go to selves, sight and circuits, and those of each
/// set stay apart for colour-blind eyes.
namespace palette {

inline constexpr Colour white{};
inline constexpr Colour black{0, 0, 0};
inline constexpr Colour night = Colour::hex(0x090e26);
inline constexpr Colour rain = Colour::hex(0xb0d0f8);
inline constexpr Colour road = Colour::hex(0x080d1c);
inline constexpr Colour structure = Colour::hex(0x070a14);
inline constexpr Colour wet_edge = Colour::hex(0x7fa4cc);
inline constexpr Colour ambient = Colour::hex(0x2b3966);
inline constexpr Colour lamplight = Colour::hex(0xffc67c);
inline constexpr Colour in_shadow = Colour::hex(0x8f9fd6);  // Tints what is drawn over the light map.
inline constexpr Colour sight = Colour::hex(0xf02a48);

inline constexpr Colour blueprint = Colour::hex(0x0a1a34);
inline constexpr Colour blueprint_wall = Colour::hex(0x3a6aa3);
inline constexpr Colour ghost = Colour::hex(0xcfe0ff);

inline constexpr Colour text = Colour::hex(0xf4efe2);
inline constexpr Colour muted = Colour::hex(0x93a3c4);
inline constexpr Colour card = Colour::hex(0x121a32);
inline constexpr Colour border = Colour::hex(0x34426a);
inline constexpr Colour selected = Colour::hex(0x2fd6c3);
inline constexpr Colour danger = Colour::hex(0xff5a52);
inline constexpr Colour caution = Colour::hex(0xffb02e);
inline constexpr Colour objective = Colour::hex(0xffffff);
inline constexpr Colour exit = Colour::hex(0x5ee07a);
inline constexpr Colour shaft = Colour::hex(0x8fb4e0);
inline constexpr Colour magnet = Colour::hex(0x9a7cff);
inline constexpr Colour barrier = Colour::hex(0xff7a8a);  // A door that no hand opens.

inline constexpr std::array<Colour, most_selves> selves{Colour::hex(0x2fd6c3), Colour::hex(0xc0449c),
                                                        Colour::hex(0xb9e04a), Colour::hex(0x7c6cff),
                                                        Colour::hex(0xd85c08), Colour::hex(0xf7dba8)};

}  // namespace palette

/// How a circuit is told from the others: by colour, by the pattern of its links, and by the shape of its
/// nodes.
struct CircuitStyle {
  Colour colour;
  std::array<float, 4> dashes;  // Drawn, skipped, drawn, skipped, in art pixels. All zero is unbroken.
};

inline constexpr std::array<CircuitStyle, circuit_count> circuit_styles{
    {{Colour::hex(0xffb02e), {}},
     {Colour::hex(0x4db0ff), {11, 6, 11, 6}},
     {Colour::hex(0xc4ffd8), {2.6F, 4.4F, 2.6F, 4.4F}},
     {Colour::hex(0xe44c36), {14, 4, 3, 4}},
     {Colour::hex(0xa240ff), {5, 3, 5, 11}}}};
inline constexpr CircuitStyle fixed_style{Colour::hex(0xaab6cc), {}};
inline constexpr CircuitStyle live_style{Colour::hex(0xeaf6ff), {2, 2, 7, 2}};
inline constexpr CircuitStyle any_circuit_style{palette::text, {}};

/// They are numbered from 1.
constexpr const CircuitStyle& style_of_circuit(int circuit) {
  return circuit_styles[static_cast<std::size_t>(circuit - 1)];
}

/// Each `style` of sign, with its colour as SVG writes it. The first is the default.
inline constexpr auto neon_colours =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"red", "#ff3860"},
                                                                  {"teal", "#20e0c8"},
                                                                  {"amber", "#ffa028"},
                                                                  {"violet", "#a060ff"},
                                                                  {"green", "#50f070"},
                                                                  {"blue", "#40a0ff"}});

}  // namespace story
