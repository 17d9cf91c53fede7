#include "instruments.hpp"

namespace story::instruments {
namespace {

/// A struck or plucked harmonic series, in which the higher overtones die sooner.
Voices overtones(const Voice& fundamental, std::initializer_list<double> levels) {
  Voices voices;
  for (const double level : levels) {
    const auto harmonic = static_cast<double>(voices.size() + 1);
    voices.push_back(fundamental.gain(level));
    voices.back().hz *= harmonic;
    voices.back().decay /= std::pow(harmonic, 0.7);
  }
  return voices;
}

}  // namespace

// The overtones are strong, so that small speakers still carry the line.
Voices upright_bass(double hz, double seconds) {
  Voices voices =
      overtones(Voice::sine(hz, 1.9).swell(0.006).damped(seconds), {1, 0.9, 0.5, 0.3, 0.16, 0.1, 0.06});
  voices.push_back(Voice::noise(600, 0.05).gain(0.2));
  return voices;
}

Voices electric_piano(double hz, double seconds) {
  Voices voices =
      overtones(Voice::sine(hz, 4).swell(0.003).tremolo(4, 0.12).damped(seconds), {1, 0.5, 0.22, 0.1});
  voices.push_back(Voice::sine(hz * 7, 0.25).gain(0.08).damped(seconds));  // The tine.
  return voices;
}

// The bars are tuned 1 : 4 : 10, and the pedal lets each note ring a little into the next.
Voices vibraphone(double hz, double seconds) {
  return {Voice::sine(hz, 4).swell(0.002).tremolo(5, 0.3).damped(seconds + 0.12),
          Voice::sine(hz * 4, 0.8).gain(0.22).damped(seconds + 0.12), Voice::sine(hz * 10, 0.1).gain(0.05)};
}

// Only long notes have time for vibrato.
Voices muted_trumpet(double hz, double seconds) {
  const double vibrato = seconds > 0.5 ? 0.005 : 0.001;
  return {Voice::saw(hz, 7, 3600).nasal(1600).vibrato(5.2, vibrato).swell(0.035).damped(seconds),
          Voice::noise(2200, 1.5).swell(0.02).gain(0.03).damped(seconds)};
}

Voices clarinet(double hz, double seconds) {
  return {Voice::square(hz, 8, hz * 3.5).vibrato(4.6, 0.002).swell(0.025).damped(seconds * 0.85),
          Voice::noise(1800, 0.3).swell(0.01).gain(0.04).damped(seconds)};
}

Voices ride_cymbal(double /*hz*/, double /*seconds*/) {
  Voices voices{Voice::noise(7500, 0.08).gain(1.5), Voice::noise(6500, 1.3).gain(0.6)};
  Dice dice(0);
  for (int mode = 0; mode < 30; ++mode)
    voices.push_back(Voice::sine(dice.between(2800, 10'000), 1.1).gain(0.06));
  return voices;
}

Voices brush_tap(double /*hz*/, double /*seconds*/) {
  return {Voice::noise(2800, 0.2).swell(0.004), Voice::sine(190, 0.09).gain(0.5)};
}

Voices brush_stir(double /*hz*/, double seconds) {
  return {Voice::noise(2600, seconds).to(4500).swell(seconds / 2)};
}

Voices synth_bass(double hz, double seconds) {
  return {Voice::saw(hz, 1.6, 900).swell(0.003).damped(seconds * 0.8),
          Voice::sine(hz, 2).swell(0.003).gain(-0.3).damped(seconds * 0.8)};  // In phase with the saw.
}

Voices synth_pad(double hz, double seconds) {
  return {Voice::saw(hz * 0.997, 5, 1400).swell(0.02).damped(seconds),
          Voice::saw(hz * 1.003, 5, 1400).swell(0.02).damped(seconds)};
}

Voices synth_lead(double hz, double seconds) {
  const Voice note = Voice::square(hz, 4, 2800).swell(0.004).damped(seconds * 0.9);
  return {note, Voice::saw(hz * 1.004, 3, 2400).swell(0.004).gain(0.3).damped(seconds * 0.9)};
}

Voices synth_blip(double hz, double /*seconds*/) { return {Voice::square(hz, 0.3, 3200)}; }

Voices synth_hat(double /*hz*/, double /*seconds*/) { return {Voice::noise(8500, 0.09).narrow(3)}; }

Voices synth_snare(double /*hz*/, double /*seconds*/) {
  return {Voice::sine(420, 0.09).to(130), Voice::noise(2000, 0.1).gain(0.6)};
}

}  // namespace story::instruments
