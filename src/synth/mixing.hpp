// Mixes notes down to a passage of music.
#pragma once

#include <span>

#include "voice.hpp"

namespace story {

/// A note's samples, and each time that it is played. Notes recur, so a passage synthesises each once.
struct Note {
  struct Stroke {
    std::ptrdiff_t start;
    float strength;
  };

  Voices voices;
  std::uint64_t seed;
  std::vector<Stroke> strokes;
  std::ptrdiff_t frames = 0;

  Signal sound() const {
    Dice dice(seed);
    return sounded(voices, dice);
  }
};

struct Player {
  std::vector<Note> notes;
  float left = 0;
  float right = 0;
  float wet = 0;
};

/// So many frames of them playing together in a room. They must outlive it.
class Mix {
 public:
  Mix(const std::vector<Player>& players, std::ptrdiff_t first, std::ptrdiff_t frames);

  /// Adds one note. Returns false if there were no more.
  bool add_next_note();
  /// In interleaved stereo, once every note has been added.
  Samples mix_down() &&;

 private:
  void add(const Player& player, const Note& note);

  std::span<const Player> players_;  // Those with notes to come.
  std::size_t next_note_ = 0;
  std::ptrdiff_t first_;
  std::ptrdiff_t end_;
  Signal stereo_;
  Signal send_;
};

}  // namespace story
