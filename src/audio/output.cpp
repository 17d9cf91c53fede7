#include "output.hpp"

#include <bit>
#include <utility>

#include <SDL_mixer.h>

#include "alsa.hpp"
#include "story/platform/host.hpp"
#include "story/synth/synth.hpp"

namespace story {
namespace {

/// Not every new device is announced: SDL cannot listen to a sound server that has yet to start.
constexpr float seconds_between_tries = 3;

/// Stopping it when it has not started would still release SDL's events, and in the end stop all input.
void stop_audio() {
  if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace

SoundOutput::SoundOutput() {
  silence_alsa_errors();
  SDL_AddEventWatch(watch, this);
}

SoundOutput::~SoundOutput() {
  SDL_DelEventWatch(watch, this);
  close();
}

bool SoundOutput::reopen_if_needed(float elapsed) {
  until_next_try_ -= elapsed;
  // An open device stays open when another is added, since the system moves the sound to its new default.
  if (was_added_.exchange(false) && !is_open_) until_next_try_ = 0;
  // Whichever was removed: sdl2-compat does not tell whether it was the one in use.
  if (was_removed_.exchange(false)) close();
  if (is_open_ || until_next_try_ > 0) return false;
  until_next_try_ = seconds_between_tries;
  // SDL chooses its driver only as it starts, so it would never move from ALSA to a sound server. Stopping it
  // can hold up a frame for 0.1 s, so that is done ever more rarely.
  if (std::has_single_bit(failures_)) stop_audio();
  is_open_ = Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, host::audio_buffer_frames, nullptr, 0) == 0;
  failures_ = is_open_ ? 0 : failures_ + 1;
  was_added_ = false;  // Starting announces every device.
  return is_open_;
}

int SoundOutput::watch(void* self, SDL_Event* event) {
  auto& output = *static_cast<SoundOutput*>(self);
  if (event->type == SDL_AUDIODEVICEADDED && event->adevice.iscapture == 0) output.was_added_ = true;
  if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) output.was_removed_ = true;
  return 0;
}

void SoundOutput::close() {
  if (!std::exchange(is_open_, false)) return;
  Mix_HookMusic(nullptr, nullptr);
  Mix_CloseAudio();
  // The sound server itself may have gone, and SDL connects to it only as it starts.
  stop_audio();
  was_removed_ = false;  // Stopping removes every device.
}

}  // namespace story
