#pragma once

#include <SDL.h>

namespace story {

/// Call before destroying a texture. SDL's OpenGL renderers keep a framebuffer for every size of target that
/// they have seen, and each keeps its last texture alive. Dragging a window's edge would leak a screen a
/// frame.
void free_pixels_of_target(SDL_Texture& texture);

}  // namespace story
