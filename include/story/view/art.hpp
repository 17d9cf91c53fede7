// Loads SVG art and rasterises it into sprites.
#pragma once

#include <map>

#include "story/level/pictures.hpp"
#include "story/view/atlas.hpp"

namespace story {

struct Sprite : Image {
  Colour average;
};

/// Such a prop is painted in the colours of the night, and no lamp lights it.
inline bool is_outdoor_art(std::string_view prop) {
  return prop.starts_with("roof-") || prop.starts_with("street-");
}

/// The SVG files of assets/art, by names such as "props/desk-oak".
class ArtFolder {
 public:
  explicit ArtFolder(Path folder);

  /// Levels name art, so a name is only ever looked up in the folder's listing, and never made into a path.
  bool has(const std::string& name) const { return files_.contains(name); }
  std::string svg(const std::string& name) const;
  std::string read(std::string_view file) const;

  Pictures pack_pictures;  // They are props, and come before the game's own.

 private:
  Path folder_;
  std::map<std::string, Path> files_;
};

/// An SVG's pixels, and where its 0,0 is among them.
struct Raster {
  Sdl<SDL_Surface> surface;
  Vec2 anchor;
};

Raster rasterise(std::string svg, float scale);
/// A stranger's PNG or SVG, at that many pixels. Throws an InputError if it cannot be drawn.
Sdl<SDL_Surface> decode_picture(std::string bytes, Vec2 size);
/// A soft white spot, for every glow. It serves at any scale.
Sdl<SDL_Surface> rasterise_spot();

/// The art as textures at one scale, each made when it is first wanted.
class Art {
 public:
  Art(const ArtFolder& folder, const Canvas& canvas, float scale);

  const ArtFolder& folder() const { return folder_; }

  /// Null if there is no such art.
  const Sprite* find(const std::string& name);
  /// For art that ships with the game.
  const Sprite& operator[](const std::string& name);
  /// Art that the caller derives, kept under `key`.
  const Sprite& made(const std::string& key, const std::function<std::string()>& svg);

 private:
  const Sprite* find_picture(const std::string& name, const Picture& picture);

  const ArtFolder& folder_;
  const Canvas& canvas_;
  float scale_;
  Atlas atlas_;
  std::map<std::string, Sprite> sprites_;
  std::map<std::string, Sprite> pictures_;  // With no texture, if it could not be drawn.
};

}  // namespace story
