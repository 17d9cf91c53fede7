#pragma once

#include <memory>

#include "story/audio/cues.hpp"
#include "story/audio/soundtrack.hpp"

namespace story {

/// The audio device. If there is none, everything here does nothing. Sounds and tunes are synthesised on
/// other threads, and are silent until they are ready.
class Speakers {
 public:
  Speakers();
  ~Speakers();
  Speakers(const Speakers&) = delete;
  Speakers& operator=(const Speakers&) = delete;

  /// Call once a frame.
  void update(const Mood& mood, Volumes volumes, float elapsed);
  /// No two playings in a row are quite alike.
  void play(Sound sound, Placement placement = {});

 private:
  class Mixer;
  std::unique_ptr<Mixer> mixer_;
  int updates_ = 0;
};

}  // namespace story
