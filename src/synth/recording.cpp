#include <algorithm>
#include <map>
#include <tuple>

#include "arrangement.hpp"
#include "reverb.hpp"

namespace story {
namespace {

/// One player's place in the mix.
struct Chair {
  ScoreLine Arrangement::*line;
  Instrument instrument;
  double decibels;  // Its RMS level over the tune, so that changing an instrument does not upset the balance.
  double pan;       // From -1, left, to 1.
  double reverb;
};

struct Ensemble {
  double looseness;  // 1 for people and 0 for a sequencer.
  std::vector<Chair> chairs;
};

Ensemble jazz_band(Instrument lead) {
  using namespace instruments;
  return {1,
          {{&Arrangement::melody, lead, -2.5, 0.15, 0.13},
           {&Arrangement::canon, clarinet, -6, -0.5, 0.14},
           {&Arrangement::bass, upright_bass, 0, 0, 0.01},
           {&Arrangement::keys, electric_piano, -5, -0.3, 0.09},
           {&Arrangement::ride, ride_cymbal, -20, 0.45, 0.05},
           {&Arrangement::snare, brush_tap, -18, -0.15, 0.1},
           {&Arrangement::stir, brush_stir, -24, -0.25, 0.03}}};
}

Ensemble electronics() {
  using namespace instruments;
  return {0,
          {{&Arrangement::melody, synth_lead, -3, 0, 0.1},
           {&Arrangement::canon, synth_lead, -7, -0.5, 0.1},
           {&Arrangement::bass, synth_bass, 0, 0, 0},
           {&Arrangement::keys, synth_pad, -7, -0.35, 0.1},
           {&Arrangement::arpeggio, synth_blip, -10, 0.5, 0.14},
           {&Arrangement::ride, synth_hat, -22, -0.4, 0},
           {&Arrangement::snare, synth_snare, -16, 0.1, 0.05}}};
}

double swung_seconds(const LeadSheet& sheet, int eighths) {
  const int beats = eighths / 2;
  return (beats + eighths % 2 * sheet.swing) * 60 / sheet.beats_per_minute;
}

/// Plays one line into a mono loop.
void play_line(Signal& track, const LeadSheet& sheet, const ScoreLine& line, Instrument instrument,
               double looseness, Dice& dice) {
  // Notes recur, so each is made once. A drum, which has no pitch, gets five strokes to take in turn.
  std::map<std::tuple<int, std::size_t, int>, Signal> made;
  for (const ScoreNote& note : line) {
    const double start = swung_seconds(sheet, note.start);
    const double seconds = swung_seconds(sheet, note.start + note.length) - start;
    Signal& sound = made[{note.pitch, frames_in(seconds), note.pitch == 0 ? note.start % 5 : 0}];
    if (sound.empty()) sound = sounded(instrument(440 * std::exp2((note.pitch - 69) / 12.0), seconds), dice);
    const double lateness = dice.around(0, 0.009 * looseness);
    mix_round(track, sound, start + lateness, note.strength * dice.around(1, 0.15 * looseness));
  }
}

Signal performed(const LeadSheet& sheet, const Arrangement& arrangement, const Ensemble& ensemble) {
  const std::size_t frames = frames_in(swung_seconds(sheet, arrangement.length));
  Signal stereo(2 * frames);
  Signal send(frames);
  Signal track;
  Dice dice(frames);
  for (const Chair& chair : ensemble.chairs) {
    const ScoreLine& line = arrangement.*chair.line;
    if (line.empty()) continue;
    track.assign(frames, 0);
    play_line(track, sheet, line, chair.instrument, ensemble.looseness, dice);
    const double gain = from_decibels(chair.decibels) / rms_of(track);
    const auto left = static_cast<float>(gain * std::sqrt(1 - chair.pan));
    const auto right = static_cast<float>(gain * std::sqrt(1 + chair.pan));
    const auto wet = static_cast<float>(gain * chair.reverb);
    for (std::size_t frame = 0; frame < frames; ++frame) {
      stereo[2 * frame] += track[frame] * left;
      stereo[2 * frame + 1] += track[frame] * right;
      send[frame] += track[frame] * wet;
    }
  }
  add_reverb(stereo, send);
  return stereo;
}

/// Every stem gets the same loudness. The ceiling is only a guard: no tune reaches it.
Samples mastered(const Signal& stem) {
  return quantised(stem, std::min(from_decibels(-25) / rms_of(stem), from_decibels(-4.1) / peak_of(stem)));
}

}  // namespace

Recording record(Tune tune) {
  const LeadSheet sheet = lead_sheet_of(tune);
  const Arrangement arrangement = arranged(sheet);
  Recording recording;
  recording.band = mastered(performed(sheet, arrangement, jazz_band(sheet.lead)));
  recording.circuits = mastered(performed(sheet, arrangement, electronics()));
  return recording;
}

}  // namespace story
