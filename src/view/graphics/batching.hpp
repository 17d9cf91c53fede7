#pragma once

#include "graphics/draw.hpp"
#include "graphics/opengl.hpp"

namespace story {

/// Hands the draws to SDL. A change of texture or of blending costs software OpenGL as much as 10,000 pixels,
/// so each draw joins the latest batch that has its state, unless something drawn since is in its way. The
/// picture is the same.
void submit_in_batches(SDL_Renderer& renderer, const SoftwareOpenGl* software, std::span<const Draw> draws);

}  // namespace story
