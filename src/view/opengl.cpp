#include "opengl.hpp"

#include <SDL_opengl.h>

namespace story {

void free_pixels_of_target(SDL_Texture& texture) {
  int access = 0;
  SDL_QueryTexture(&texture, nullptr, &access, nullptr, nullptr);
  if (access != SDL_TEXTUREACCESS_TARGET || SDL_GL_BindTexture(&texture, nullptr, nullptr) != 0) return;
  const auto redefine = reinterpret_cast<decltype(&glTexImage2D)>(SDL_GL_GetProcAddress("glTexImage2D"));
  // Not none, which a framebuffer would refuse, and so keep what it has.
  constexpr int side = 1;
  redefine(GL_TEXTURE_2D, 0, GL_RGBA, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  SDL_GL_UnbindTexture(&texture);
}

}  // namespace story
