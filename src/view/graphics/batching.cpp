#include "graphics/batching.hpp"

#include <array>

namespace story {
namespace {

// These keep the cost of a draw constant, however many there are.
constexpr std::size_t most_batches_passed = 40;
constexpr std::size_t most_draws_compared = 200;

struct Batch {
  Box bounds;
  std::vector<const Draw*> draws;

  const Draw::State& state() const { return draws.front()->state; }

  bool is_in_way_of(const Draw& other) const {
    const bool is_sum = state().blend == Blend::add && other.state.blend == Blend::add;
    if (is_sum || !bounds.overlaps(other.bounds)) return false;
    return draws.size() > most_draws_compared ||
           std::ranges::any_of(draws, [&](const Draw* draw) { return draw->bounds.overlaps(other.bounds); });
  }
};

void add_to(std::vector<Batch>& batches, const Draw& draw) {
  auto earliest = batches.end();
  for (std::size_t passed = 0; passed < most_batches_passed && earliest != batches.begin();
       ++passed, --earliest) {
    Batch& batch = *(earliest - 1);
    if (batch.state() == draw.state) {
      batch.bounds = batch.bounds.joined(draw.bounds);
      return batch.draws.push_back(&draw);
    }
    if (batch.is_in_way_of(draw)) break;
  }
  // A blit waits for whatever is drawn before it.
  batches.insert(draw.state.is_blit ? earliest : batches.end(), {draw.bounds, {&draw}});
}

void set_state(SDL_Renderer& renderer, const Draw::State& state) {
  const auto blend = static_cast<SDL_BlendMode>(state.blend);
  SDL_SetRenderDrawBlendMode(&renderer, blend);
  if (!state.texture) return;
  SDL_SetTextureBlendMode(state.texture.get(), blend);
  const SDL_ScaleMode wanted = state.is_filtered ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
  SDL_ScaleMode filter{};
  if (SDL_GetTextureScaleMode(state.texture.get(), &filter) == 0 && filter == wanted) return;
  SDL_RenderFlush(&renderer);  // Or it would apply to the draws that SDL is holding back.
  SDL_SetTextureScaleMode(state.texture.get(), wanted);
  // That binds it in OpenGL, and SDL does not notice until it next draws with it. The batch may be out of
  // view.
  constexpr std::array<SDL_Vertex, 3> nothing{};
  SDL_RenderGeometry(&renderer, state.texture.get(), nothing.data(), nothing.size(), nullptr, 0);
}

void submit(SDL_Renderer& renderer, const Draw& draw) {
  SDL_Texture* texture = draw.state.texture.get();
  const auto tint = [&](SDL_Color colour) {
    SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(texture, colour.a);
  };
  if (const auto* fill = std::get_if<Draw::Fill>(&draw.what)) {
    const SDL_Rect rect = whole_pixels(draw.bounds);
    SDL_SetRenderDrawColor(&renderer, fill->colour.r, fill->colour.g, fill->colour.b, fill->colour.a);
    SDL_RenderFillRect(&renderer, &rect);
  } else if (const auto* copy = std::get_if<Draw::Copy>(&draw.what)) {
    tint(copy->tint);
    SDL_RenderCopyExF(&renderer, texture, &copy->from, &copy->to, copy->degrees, nullptr, copy->flip);
  } else {
    const auto& vertices = std::get<Draw::Triangles>(draw.what);
    if (texture != nullptr) tint(to_sdl(palette::white));
    SDL_RenderGeometry(&renderer, texture, vertices.data(), static_cast<int>(vertices.size()), nullptr, 0);
  }
}

void submit(SDL_Renderer& renderer, const Batch& batch) {
  const std::optional<Box>& clip = batch.state().clip;
  SDL_Rect outer{};
  SDL_RenderGetClipRect(&renderer, &outer);
  const SDL_Rect inner = whole_pixels(clip.value_or(Box{}));
  if (clip) SDL_RenderSetClipRect(&renderer, &inner);
  set_state(renderer, batch.state());
  for (const Draw* draw : batch.draws) submit(renderer, *draw);
  if (clip) SDL_RenderSetClipRect(&renderer, outer.w > 0 ? &outer : nullptr);
}

}  // namespace

void submit_in_batches(SDL_Renderer& renderer, const SoftwareOpenGl* software, std::span<const Draw> draws) {
  std::vector<Batch> batches;
  for (const Draw& draw : draws) add_to(batches, draw);
  for (const Batch& batch : batches) {
    const Draw::State& state = batch.state();
    if (!state.is_blit || software == nullptr || !software->can_blit(*state.texture)) {
      submit(renderer, batch);
      continue;
    }
    for (const Draw* draw : batch.draws) {
      const SDL_Rect to = whole_pixels(draw->bounds);
      software->blit(*state.texture, std::get<Draw::Copy>(draw->what).from, {to.x, to.y});
    }
  }
}

}  // namespace story
