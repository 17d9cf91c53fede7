// Signs that spell a level's own words in bent tubes.
#pragma once

#include "draw_context.hpp"

namespace story {

class Neon {
 public:
  explicit Neon(const ArtFolder& folder);

  void draw(const DrawContext& ctx) const;

 private:
  const Sprite& tubes(const DrawContext& ctx, const Thing& sign, std::string_view colour) const;

  std::map<std::string, std::string, std::less<>> letters_;  // Each character's tubes, as an SVG path.
};

}  // namespace story
