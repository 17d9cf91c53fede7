#include "voice.hpp"

// An ambience is a cloud of overlapping grains laid round a loop, so no moment of it is a join.

namespace story {
namespace {

constexpr double ambience_seconds = 6;

/// Lays `count` grains about evenly round the loop, each within `octaves` of the given pitch.
void sprinkle(Signal& loop, const Voice& grain, int count, double octaves, Dice& dice) {
  for (int index = 0; index < count; ++index) {
    Voice varied = grain.gain(dice.between(0.5, 1));
    varied.hz *= std::exp2(dice.around(0, octaves));
    const Signal sound = sounded({varied}, dice);
    mix_round(loop, sound, dice.around(index, 0.5) * ambience_seconds / count);
  }
}

Signal ambience_channel(Ambience ambience, Dice dice) {
  Signal loop(frames_in(ambience_seconds));
  switch (ambience) {
    case Ambience::rain:
      sprinkle(loop, Voice::noise(2200, 0.7).swell(0.5).held(0.5), 24, 0.8, dice);
      sprinkle(loop, Voice::noise(400, 0.7).swell(0.5).held(0.5).gain(0.5), 16, 0.5, dice);
      sprinkle(loop, Voice::noise(3000, 0.02).narrow(3).gain(3), 300, 1.2, dice);
      sprinkle(loop, Voice::sine(1300, 0.04).to(2100).gain(1.5), 25, 0.7, dice);
      break;
    case Ambience::wind:
      sprinkle(loop, Voice::noise(220, 2.5).swell(1).held(0.5), 10, 0.6, dice);
      sprinkle(loop, Voice::noise(430, 3).narrow(14).to(700).vibrato(0.4, 0.1).swell(1.4), 3, 0.3, dice);
      sprinkle(loop, Voice::noise(1000, 3).narrow(5).to(600).swell(1.2).gain(0.4), 3, 0.3, dice);
      break;
    case Ambience::tape:
      sprinkle(loop, Voice::saw(190, 0.5, 1400).vibrato(11, 0.02).swell(0.3).held(0.3), 24, 0.02, dice);
      sprinkle(loop, Voice::noise(3500, 0.5).swell(0.3).held(0.3).gain(0.3), 24, 0.2, dice);
      // Speech played fast and backwards: syllables that swell and stop short.
      sprinkle(loop, Voice::saw(900, 0.02, 3500).to(1400).swell(0.06), 90, 0.7, dice);
      break;
  }
  return loop;
}

}  // namespace

Samples synthesise(Ambience ambience) {
  const Signal both = interleaved(ambience_channel(ambience, Dice(1)), ambience_channel(ambience, Dice(2)));
  return quantised(both, from_decibels(-37) / rms_of(both));
}

}  // namespace story
