#include "graphics/opengl.hpp"

#include <string_view>

#include <SDL_opengl.h>

namespace story {
namespace {

std::string_view name_of(SDL_Renderer& renderer) {
  SDL_RendererInfo info{};
  return SDL_GetRendererInfo(&renderer, &info) == 0 ? info.name : "";
}

template <class Function>
Function load(const char* name) {
  return reinterpret_cast<Function>(SDL_GL_GetProcAddress(name));
}

GLuint integer(GLenum name) {
  static const auto get = load<decltype(&glGetIntegerv)>("glGetIntegerv");
  GLint value = 0;
  get(name, &value);
  return static_cast<GLuint>(value);
}

void redefine(SDL_Texture& texture, SDL_Point size, GLenum order) {
  if (SDL_GL_BindTexture(&texture, nullptr, nullptr) != 0) return;
  load<decltype(&glTexImage2D)>("glTexImage2D")(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, order,
                                                GL_UNSIGNED_BYTE, nullptr);
  SDL_GL_UnbindTexture(&texture);
}

SDL_Point size_of(SDL_Texture& texture) {
  SDL_Point size{};
  SDL_QueryTexture(&texture, nullptr, nullptr, &size.x, &size.y);
  return size;
}

/// A window's rows count from the foot, and a target's from the top.
SDL_Rect in_window(const SDL_Rect& rect, int height) { return {rect.x, height - rect.y, rect.w, -rect.h}; }

}  // namespace

// sdl2-compat claims to bind any renderer's texture. OpenGL would then be missing, or would empty some other
// texture, so only the renderer's name can tell.
void note_target(SDL_Renderer& renderer, SDL_Texture& target) {
  if (name_of(renderer).starts_with("opengl")) SDL_SetTextureUserData(&target, &renderer);
}

void free_pixels_of_target(SDL_Texture& texture) {
  // Not none, which a framebuffer would refuse, and so keep what it has.
  if (SDL_GetTextureUserData(&texture) != nullptr) redefine(texture, {1, 1}, GL_RGBA);
}

std::unique_ptr<SoftwareOpenGl> SoftwareOpenGl::behind(SDL_Renderer& renderer) {
  if (name_of(renderer) != "opengl") return nullptr;
  const auto* driver =
      reinterpret_cast<const char*>(load<decltype(&glGetString)>("glGetString")(GL_RENDERER));
  const bool is_llvmpipe = driver != nullptr && std::string_view(driver).starts_with("llvmpipe");
  return is_llvmpipe ? std::make_unique<SoftwareOpenGl>(renderer) : nullptr;
}

SoftwareOpenGl::SoftwareOpenGl(SDL_Renderer& renderer) : renderer_(renderer) {
  load<PFNGLGENFRAMEBUFFERSPROC>("glGenFramebuffers")(1, &framebuffer_);
}

void SoftwareOpenGl::start_rasterising() const {
  SDL_RenderFlush(&renderer_);
  load<decltype(&glFlush)>("glFlush")();
}

void SoftwareOpenGl::make_blittable(SDL_Texture& target) { redefine(target, size_of(target), GL_BGRA); }

bool SoftwareOpenGl::can_blit(SDL_Texture& texture) const {
  SDL_FPoint scale{};
  SDL_RenderGetScale(&renderer_, &scale.x, &scale.y);
  return SDL_GetTextureUserData(&texture) != nullptr && scale.x == 1 &&
         SDL_RenderIsClipEnabled(&renderer_) == SDL_FALSE;
}

void SoftwareOpenGl::blit(SDL_Texture& target, const SDL_Rect& from, SDL_Point to) const {
  SDL_Rect output{};
  SDL_GetRendererOutputSize(&renderer_, &output.w, &output.h);
  // If the driver had to clip it, it would use a shader after all.
  const SDL_Rect whole{to.x, to.y, from.w, from.h};
  SDL_Rect shown{};
  if (SDL_IntersectRect(&whole, &output, &shown) == SDL_FALSE) return;
  blit(target, GL_READ_FRAMEBUFFER, {from.x + shown.x - to.x, from.y + shown.y - to.y, shown.w, shown.h},
       SDL_GetRenderTarget(&renderer_) == nullptr ? in_window(shown, output.h) : shown);
}

void SoftwareOpenGl::copy_window_to(SDL_Texture& target) const {
  const auto [width, height] = size_of(target);
  const SDL_Rect whole{0, 0, width, height};
  blit(target, GL_DRAW_FRAMEBUFFER, in_window(whole, height), whole);
}

void SoftwareOpenGl::blit(SDL_Texture& target, unsigned role, const SDL_Rect& from,
                          const SDL_Rect& to) const {
  // To look a function up takes longer than a small blit, and Mesa's are the same in every context.
  static const auto bind = load<PFNGLBINDFRAMEBUFFERPROC>("glBindFramebuffer");
  static const auto attach = load<PFNGLFRAMEBUFFERTEXTURE2DPROC>("glFramebufferTexture2D");
  static const auto copy = load<PFNGLBLITFRAMEBUFFERPROC>("glBlitFramebuffer");
  static const auto push = load<decltype(&glPushAttrib)>("glPushAttrib");
  static const auto pop = load<decltype(&glPopAttrib)>("glPopAttrib");
  static const auto disable = load<decltype(&glDisable)>("glDisable");

  SDL_RenderFlush(&renderer_);
  SDL_GL_BindTexture(&target, nullptr, nullptr);
  const GLuint name = integer(GL_TEXTURE_BINDING_2D);
  SDL_GL_UnbindTexture(&target);
  const GLuint outer = integer(GL_DRAW_FRAMEBUFFER_BINDING);
  push(GL_SCISSOR_BIT);  // SDL leaves the last draw's clip in place.
  disable(GL_SCISSOR_TEST);
  bind(role, framebuffer_);
  attach(role, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
  copy(from.x, from.y, from.x + from.w, from.y + from.h, to.x, to.y, to.x + to.w, to.y + to.h,
       GL_COLOR_BUFFER_BIT, GL_NEAREST);
  attach(role, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
  bind(role, outer);
  pop();
}

}  // namespace story
