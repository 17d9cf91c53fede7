// A tune of 40 to 60 seconds, peaking at -4 dBFS at most. Whole it would take 14 MB, so it is played a
// passage at a time, in any order. Laid end to end they make a seamless loop.
//
// Making one, or a passage, is too slow to do between two frames, so each can be done a note at a time.
// Copies are cheap, and suit any thread.
#pragma once

#include <memory>

#include "story/base/slices.hpp"
#include "story/synth/synth.hpp"

namespace story {

/// A stretch of a tune, played twice over in interleaved stereo. The two stems are equally loud and in step
/// bar for bar, so they can be crossfaded at any moment.
struct Passage {
  Samples band;      ///< A small jazz group.
  Samples circuits;  ///< Sequenced electronics.
};

class Performance {
 public:
  /// Every tune has this many, of equal length and about two seconds each.
  static constexpr std::size_t passages = 24;

  explicit Performance(Tune tune);
  static Slices<Performance> in_slices(Tune tune);

  /// So many passages, played as one.
  Passage passage(std::size_t index, std::size_t count = 1) const;
  Slices<Passage> passage_in_slices(std::size_t index, std::size_t count = 1) const;

 private:
  struct Players;
  explicit Performance(Players players);

  std::shared_ptr<const Players> players_;
};

}  // namespace story
