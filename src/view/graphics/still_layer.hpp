// Finds the draws that are the same in every frame, so that they can be kept as one picture. It goes by the
// draws themselves, so no code that draws has to say when its part has changed.
#pragma once

#include <unordered_map>

#include "graphics/draw.hpp"

namespace story {

class StillLayer {
 public:
  /// Call on making a texture, and on drawing to one.
  void note_change(const SDL_Texture& texture) { editions_[&texture] = ++changes_; }

  /// Call for all that is drawn in the window, in order. Returns which are still: each has been the same for
  /// a while, and nothing that is not still lies under it. So they can all be drawn first.
  std::vector<bool> find_still(std::span<const Draw> draws);
  /// Returns a hash of the frame's still draws, or nothing if they were too few to be worth keeping.
  std::optional<std::size_t> end_frame();

 private:
  std::size_t hash_of(const Draw& draw) const;

  std::unordered_map<const SDL_Texture*, std::size_t> editions_;
  std::size_t changes_ = 0;
  std::unordered_map<std::size_t, int> ages_;  // In frames, by hash.

  struct Frame {
    std::unordered_map<std::size_t, int> ages;
    std::vector<Box> moving;
    std::size_t still_count = 0;
    std::size_t still_hash = 0;
  };
  Frame frame_;
};

}  // namespace story
