#pragma once

#include "easel.hpp"

namespace story {

/// Signs that spell a level's own words in bent tubes.
class Neon {
 public:
  explicit Neon(const ArtFolder& folder);

  void draw(const Easel& easel) const;
  void draw_unlit(const Easel& easel, Colour colour) const;

 private:
  const Sprite& tubes(const Easel& easel, const Thing& sign, std::string_view colour) const;

  std::map<char, std::string> letters_;
};

}  // namespace story
