#include "voice.hpp"

#include <algorithm>
#include <numbers>

namespace story {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double damping_seconds = 0.07;

// Envelopes, pitches and filters move once a block, which keeps pow and tan out of the inner loop.
constexpr std::size_t block_frames = 32;

/// A trapezoidal state-variable filter, which stays stable while it is swept.
class SweptFilter {
 public:
  struct Outputs {
    double low;
    double band;
  };

  void tune(double hz, double q) {
    slope_ = std::tan(pi * std::min(hz / sample_rate, 0.45));
    scale_ = 1 / (1 + slope_ * (slope_ + 1 / q));
  }
  Outputs pass(double input) {
    const double band = scale_ * (band_ + slope_ * (input - low_));
    const double low = low_ + slope_ * band;
    band_ = 2 * band - band_;
    low_ = 2 * low - low_;
    return {low, band};
  }

 private:
  double slope_ = 0;
  double scale_ = 0;
  double band_ = 0;
  double low_ = 0;
};

/// A polynomial, wrong by less than -70 dB. `phase` is from 0 to 1.
double sine_wave(double phase) {
  const double x = 1 - 2 * phase;
  const double xx = x * x;
  return x * (1 - xx) * (3.13904 + xx * (-1.99486 + xx * 0.43377));
}

/// The jump is rounded off over two samples (PolyBLEP), or its overtones would fold back out of tune.
double saw_wave(double phase, double stride) {
  const double ramp = 2 * phase - 1;
  if (phase < stride) return ramp + std::pow(1 - phase / stride, 2);
  if (phase > 1 - stride) return ramp - std::pow(1 - (1 - phase) / stride, 2);
  return ramp;
}

double square_wave(double phase, double stride) {
  return (saw_wave(phase, stride) - saw_wave(phase < 0.5 ? phase + 0.5 : phase - 0.5, stride)) * 0.7;
}

double seconds_of(const Voice& voice) {
  return std::min(voice.attack + voice.hold + voice.decay, voice.damped_after + damping_seconds);
}

double envelope_at(const Voice& voice, double time) {
  // An exponential never ends, so this one is lowered to reach zero where it would be 40 dB down.
  constexpr double silence = 0.01;
  const double rise = std::min(time / voice.attack, 1.0);
  const double fall =
      std::exp(std::log(silence) * std::max(time - voice.attack - voice.hold, 0.0) / voice.decay);
  const double damping = std::clamp(1 - (time - voice.damped_after) / damping_seconds, 0.0, 1.0);
  return rise * std::max(fall - silence, 0.0) * damping;
}

/// A voice in the course of sounding.
class Oscillator {
 public:
  explicit Oscillator(const Voice& voice)
      : voice_(voice), octaves_per_second_(std::log2(voice.glide) / seconds_of(voice)) {}

  /// Sets the course for the block that ends at `time`.
  void steer(double time) {
    const double wobble = std::sin(2 * pi * voice_.wobble_hz * time);
    const double hz = voice_.hz * std::exp2(octaves_per_second_ * time) * (1 + voice_.vibrato_depth * wobble);
    const double envelope = envelope_at(voice_, time);
    stride_ = hz / sample_rate;
    gain_step_ = (voice_.level * envelope * (1 + voice_.tremolo_depth * wobble) - gain_) / block_frames;
    if (voice_.waveform == Waveform::sine) return;
    band_.tune(voice_.formant > 0 ? voice_.formant : hz, voice_.resonance);
    low_.tune(voice_.cutoff * (0.4 + 0.6 * envelope), 0.8);
    // Makes a band of noise about as strong as a sine, however wide it is.
    noise_level_ = std::sqrt(0.3 / (stride_ * voice_.resonance));
  }

  double next(Dice& dice) {
    gain_ += gain_step_;
    phase_ += stride_;
    if (phase_ >= 1) phase_ -= 1;
    switch (voice_.waveform) {
      case Waveform::sine: return gain_ * sine_wave(phase_);
      case Waveform::saw: return gain_ * filtered(saw_wave(phase_, stride_));
      case Waveform::square: return gain_ * filtered(square_wave(phase_, stride_));
      case Waveform::noise: return gain_ * low_.pass(band_.pass(dice.around(0, noise_level_)).band).low;
    }
    return 0;
  }

 private:
  double filtered(double value) { return low_.pass(voice_.formant > 0 ? band_.pass(value).band : value).low; }

  Voice voice_;
  double octaves_per_second_;
  SweptFilter band_;
  SweptFilter low_;
  double phase_ = 0;
  double stride_ = 0;
  double gain_ = 0;
  double gain_step_ = 0;
  double noise_level_ = 0;
};

}  // namespace

Signal sounded(const Voices& voices, Dice& dice) {
  Signal signal;
  for (const Voice& voice : voices) {
    Oscillator oscillator(voice);
    const std::size_t blocks = frames_in(seconds_of(voice)) / block_frames + 1;
    std::size_t frame = 1 + frames_in(voice.start);  // The first frame stays silent.
    signal.resize(std::max(signal.size(), frame + blocks * block_frames));
    for (std::size_t block = 1; block <= blocks; ++block) {
      oscillator.steer(static_cast<double>(block * block_frames) / sample_rate);
      for (std::size_t count = 0; count < block_frames; ++count) {
        signal[frame++] += static_cast<float>(oscillator.next(dice));
      }
    }
  }
  return signal;
}

}  // namespace story
