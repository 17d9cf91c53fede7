#include "mixing.hpp"

#include <algorithm>

#include "reverb.hpp"

namespace story {
namespace {

/// The room hears this much from before the passage. Older echoes are under a sample's smallest step.
constexpr auto lead_in = static_cast<std::ptrdiff_t>(1.25 * Reverb::seconds * sample_rate);

}  // namespace

Mix::Mix(const std::vector<Player>& players, std::ptrdiff_t first, std::ptrdiff_t frames)
    : players_(players), first_(first), end_(first + frames) {}

bool Mix::add_next_note() {
  // Not in the constructor, which runs on the game's thread.
  stereo_.resize(2 * (end_ - first_));
  send_.resize(lead_in + end_ - first_);
  for (; !players_.empty(); players_ = players_.subspan(1), next_note_ = 0) {
    const Player& player = players_.front();
    if (next_note_ == player.notes.size()) continue;
    add(player, player.notes[next_note_++]);
    return true;
  }
  return false;
}

void Mix::add(const Player& player, const Note& note) {
  Signal sound;
  for (const auto [start, strength] : note.strokes) {
    const std::ptrdiff_t from = std::max(start, first_ - lead_in);
    const std::ptrdiff_t to = std::min(start + note.frames, end_);
    if (from < to && sound.empty()) sound = note.sound();
    for (std::ptrdiff_t frame = from; frame < to; ++frame)
      send_[frame - first_ + lead_in] += sound[frame - start] * strength * player.wet;
    for (std::ptrdiff_t frame = std::max(from, first_); frame < to; ++frame) {
      stereo_[2 * (frame - first_)] += sound[frame - start] * strength * player.left;
      stereo_[2 * (frame - first_) + 1] += sound[frame - start] * strength * player.right;
    }
  }
}

Samples Mix::mix_down() && {
  Reverb room;
  for (std::ptrdiff_t frame = -lead_in; frame < end_ - first_; ++frame) {
    const auto [left, right] = room.advance(send_[frame + lead_in]);
    if (frame < 0) continue;
    stereo_[2 * frame] += left;
    stereo_[2 * frame + 1] += right;
  }
  return quantised(stereo_, 1);
}

}  // namespace story
