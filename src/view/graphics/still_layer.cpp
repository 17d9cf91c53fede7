#include "graphics/still_layer.hpp"

#include <string_view>

namespace story {
namespace {

/// Longer than a slow pulse rests at its peak. Each change to the layer costs a whole frame's drawing.
constexpr int frames_until_still = 15;
/// Past this the camera is probably moving, and all else is taken to move too.
constexpr std::size_t most_moving = 300;

template <class T>
void add_bytes(std::size_t& hash, std::span<const T> values) {
  const std::string_view bytes{reinterpret_cast<const char*>(values.data()), values.size_bytes()};
  hash = hash * 1'000'003 ^ std::hash<std::string_view>{}(bytes);
}

/// It must have no padding.
template <class T>
void add_bytes(std::size_t& hash, const T& value) {
  add_bytes(hash, std::span(&value, 1));
}

}  // namespace

std::size_t StillLayer::hash_of(const Draw& draw) const {
  const auto& [texture, blend, is_filtered, is_blit, clip] = draw.state;
  const auto edition = editions_.find(texture.get());
  std::size_t hash = edition == editions_.end() ? 0 : edition->second;
  add_bytes(hash, std::array{static_cast<int>(blend), is_filtered ? 1 : 0});
  add_bytes(hash, std::array{draw.bounds, clip.value_or(Box{})});
  if (const auto* fill = std::get_if<Draw::Fill>(&draw.what)) add_bytes(hash, *fill);
  if (const auto* copy = std::get_if<Draw::Copy>(&draw.what)) add_bytes(hash, *copy);
  if (const auto* triangles = std::get_if<Draw::Triangles>(&draw.what))
    add_bytes(hash, std::span(*triangles));
  return hash;
}

std::vector<bool> StillLayer::find_still(std::span<const Draw> draws) {
  std::vector<bool> are_still;
  for (const Draw& draw : draws) {
    const std::size_t hash = hash_of(draw);
    const auto last = ages_.find(hash);
    const int age = last == ages_.end() ? 0 : std::min(last->second + 1, frames_until_still);
    frame_.ages[hash] = age;
    const auto is_under = [&](const Box& box) { return box.overlaps(draw.bounds); };
    are_still.push_back(age == frames_until_still && frame_.moving.size() < most_moving &&
                        std::ranges::none_of(frame_.moving, is_under));
    if (are_still.back()) {
      ++frame_.still_count;
      add_bytes(frame_.still_hash, hash);
    } else {
      frame_.moving.push_back(draw.bounds);
    }
  }
  return are_still;
}

std::optional<std::size_t> StillLayer::end_frame() {
  Frame frame = std::exchange(frame_, {});
  ages_ = std::move(frame.ages);
  if (frame.still_count * 3 <= frame.moving.size()) return std::nullopt;
  return frame.still_hash;
}

}  // namespace story
