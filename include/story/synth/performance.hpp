// A tune of 40 to 60 seconds, peaking at -4 dBFS at most. Whole it would take 14 MB, so it is played a
// passage at a time, in any order. Laid end to end they make a seamless loop.
//
// Making one, or a passage, is too slow to do between two frames. Copies are cheap, and suit any thread.
#pragma once

#include <functional>
#include <memory>
#include <optional>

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

  /// So many passages, played as one.
  Passage passage(std::size_t index, std::size_t count = 1) const;
  /// The same, by a function that makes a note of it at each call, and at last returns it.
  std::function<std::optional<Passage>()> passage_in_slices(std::size_t index, std::size_t count = 1) const;

 private:
  struct Players;
  std::shared_ptr<const Players> players_;
};

}  // namespace story
