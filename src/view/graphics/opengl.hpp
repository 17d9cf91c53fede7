// What SDL's renderer cannot ask of OpenGL.
#pragma once

#include <memory>

#include <SDL.h>

namespace story {

/// Call on making a target, for `free_pixels_of_target` to act on it. It uses the texture's user data.
void note_target(SDL_Renderer& renderer, SDL_Texture& target);

/// Call before destroying a texture. SDL's OpenGL renderers keep a framebuffer for every size of target that
/// they have seen, and each keeps its last texture alive. Dragging a window's edge would leak a screen a
/// frame.
void free_pixels_of_target(SDL_Texture& texture);

/// Mesa's llvmpipe, which draws when there is no graphics card.
class SoftwareOpenGl {
 public:
  /// Null for any other driver.
  static std::unique_ptr<SoftwareOpenGl> behind(SDL_Renderer& renderer);
  explicit SoftwareOpenGl(SDL_Renderer& renderer);

  /// Otherwise it leaves its other cores idle until the frame is presented.
  void start_rasterising() const;

  /// Gives a new target the window's order of channels, without which a blit is no quicker than a draw.
  static void make_blittable(SDL_Texture& target);
  /// Whether it is a target, and drawing is neither clipped nor scaled.
  bool can_blit(SDL_Texture& texture) const;
  /// Copies pixels as they are, ten times quicker than a shader. It waits for all that was drawn before.
  void blit(SDL_Texture& target, const SDL_Rect& from, SDL_Point to) const;
  /// From the window, to a target of its size.
  void copy_window_to(SDL_Texture& target) const;

 private:
  /// Binds the target as the source or the destination, and blits one box of OpenGL's to another.
  void blit(SDL_Texture& target, unsigned role, const SDL_Rect& from, const SDL_Rect& to) const;

  SDL_Renderer& renderer_;
  unsigned framebuffer_ = 0;  // It goes with the renderer's context.
};

}  // namespace story
