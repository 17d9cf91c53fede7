#include "story/audio/audio_player.hpp"

#include <mutex>
#include <random>

#include <SDL.h>
#include <SDL_mixer.h>

#include "output.hpp"
#include "story/platform/task.hpp"

namespace story {

struct TuneOpening {
  Tune tune;
  Performance performance;
  Passage first;
};

namespace {

constexpr int channel_count = 24;
constexpr float shortest_gap = 0.05F;  // A loop of links may ask for the same sound on every tick.
constexpr float music_share = 0.85F;

std::span<float> floats_in(Uint8* bytes, int length) {
  return {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(length) / sizeof(float)};
}

/// Make-up gain, and a soft clipper for the peaks when much happens at once.
void limit_peaks(void* /*unused*/, Uint8* bytes, int length) {
  constexpr float knee = 0.7F;
  constexpr float room = 0.28F;
  for (float& sample : floats_in(bytes, length)) {
    sample *= 2;
    if (std::abs(sample) > knee)
      sample = std::copysign(knee + room * std::tanh((std::abs(sample) - knee) / room), sample);
  }
}

/// Stereo frames of a mono sound, played at that rate.
std::vector<float> placed(const Samples& mono, float rate, Placement placement) {
  const float left = placement.gain * std::sqrt((1 - placement.pan) / 2) / 32768;
  const float right = placement.gain * std::sqrt((1 + placement.pan) / 2) / 32768;
  std::vector<float> frames;
  for (std::size_t frame = 0;; ++frame) {
    const float place = static_cast<float>(frame) * rate;
    const auto whole = static_cast<std::size_t>(place);
    if (whole + 1 >= mono.size()) return frames;
    const auto sample = mix<float>(mono[whole], mono[whole + 1], place - std::floor(place));
    frames.insert(frames.end(), {sample * left, sample * right});
  }
}

Slices<std::vector<Samples>> every_ambience() {
  return [loops = std::vector<Samples>()]() mutable {
    loops.push_back(synthesise(static_cast<Ambience>(loops.size())));
    return loops.size() < names_of(Ambience{}).size() ? std::nullopt : std::optional(std::move(loops));
  };
}

Slices<TuneOpening> opening_of(Tune tune) {
  return [tune, prepare = Performance::in_slices(tune), performance = std::optional<Performance>(),
          play = Slices<Passage>()]() mutable -> std::optional<TuneOpening> {
    if (!performance) performance = prepare();
    if (!performance) return std::nullopt;
    if (!play) play = performance->passage_in_slices(0);
    std::optional<Passage> first = play();
    return first ? std::optional(TuneOpening{tune, *performance, std::move(*first)}) : std::nullopt;
  };
}

}  // namespace

class AudioPlayer::Mixer {
 public:
  /// To each newly opened device. The music goes on from where it was.
  void attach() {
    Mix_AllocateChannels(channel_count);
    Mix_SetPostMix(limit_peaks, nullptr);
    Mix_HookMusic([](void* self, Uint8* bytes,
                     int length) { static_cast<Mixer*>(self)->fill(floats_in(bytes, length)); },
                  this);
  }

  void update(const Mood& mood, Volumes volumes, float elapsed) {
    for (float& wait : waits_) wait -= elapsed;
    const std::scoped_lock lock{mutex_};
    mood_ = mood;
    volumes_ = {volumes.music * music_share, volumes.effects};
    if (ambiences_.is_ready()) {
      std::size_t ambience = 0;
      for (Samples& loop : ambiences_.take())
        soundtrack_.load(static_cast<Ambience>(ambience++), std::move(loop));
    }
    if (volumes.music > 0) supply_music(mood.tune);
  }

  void play(Sound sound, Placement placement) {
    const auto index = static_cast<std::size_t>(sound);
    const int channel = Mix_GroupAvailable(-1);
    placement.gain *= volumes_.effects;
    if (channel < 0 || waits_[index] > 0 || placement.gain <= 0) return;
    waits_[index] = shortest_gap;
    // From `tick` on they are signals and not things in the world, and some are in tune with the music.
    const float rate = sound >= Sound::tick ? 1 : std::uniform_real_distribution(0.96F, 1.04F)(chance_);
    auto& [frames, chunk] = channels_[channel];
    // Even thunder takes only a few milliseconds to make, and to keep every take would need 4 MB.
    frames = placed(synthesise(sound, static_cast<int>(playings_[index]++ % takes)), rate, placement);
    chunk = {0, reinterpret_cast<Uint8*>(frames.data()), static_cast<Uint32>(frames.size() * sizeof(float)),
             MIX_MAX_VOLUME};
    Mix_PlayChannel(channel, &chunk, 0);
  }

 private:
  /// One thing is made at a time, so a passage is always spliced into the tune that it was made for.
  void supply_music(Tune wanted) {
    if (opening_.is_ready()) {
      auto [tune, performance, first] = opening_.take();
      performance_ = std::move(performance);
      soundtrack_.load(tune, MusicLoop{std::move(first)});
    }
    if (passage_.is_ready()) soundtrack_.music().splice(passage_index_, passage_.take());
    if (opening_ || passage_) return;

    if (soundtrack_.make_room_for(wanted)) {
      opening_ = Task<TuneOpening>::in_slices(opening_of(wanted));
    } else if (const auto index = soundtrack_.music().make_room_for_next(); index && performance_) {
      passage_index_ = *index;
      passage_ = Task<Passage>::in_slices(performance_->passage_in_slices(*index));
    }
  }

  void fill(std::span<float> frames) {
    const std::scoped_lock lock{mutex_};
    soundtrack_.mix(mood_, volumes_, frames);
  }

  std::mutex mutex_;  // The audio thread uses the next three.
  Soundtrack soundtrack_;
  Mood mood_;
  Volumes volumes_{0, 0};

  Task<std::vector<Samples>> ambiences_ = Task<std::vector<Samples>>::in_slices(every_ambience());
  Task<TuneOpening> opening_;
  std::optional<Performance> performance_;
  Task<Passage> passage_;
  std::size_t passage_index_ = 0;
  std::vector<float> waits_ = std::vector<float>(names_of(Sound{}).size());
  std::vector<unsigned> playings_ = std::vector<unsigned>(names_of(Sound{}).size());
  std::array<std::pair<std::vector<float>, Mix_Chunk>, channel_count> channels_;
  std::minstd_rand chance_;
};

AudioPlayer::AudioPlayer() = default;
AudioPlayer::~AudioPlayer() = default;

void AudioPlayer::update(const Mood& mood, Volumes volumes, float elapsed) {
  // Making the first loops takes both cores of a small machine, so it waits for the first frame.
  if (!std::exchange(has_updated_, true)) return;
  if (!output_) output_ = std::make_unique<SoundOutput>();
  if (output_->reopen_if_needed(elapsed)) {
    if (!mixer_) mixer_ = std::make_unique<Mixer>();
    mixer_->attach();
  }
  if (mixer_) mixer_->update(mood, volumes, elapsed);
}

void AudioPlayer::play(Sound sound, Placement placement) {
  if (mixer_ && output_->is_open()) mixer_->play(sound, placement);
}

}  // namespace story
