#include "arrangement.hpp"

#include <algorithm>

namespace story {
namespace {

/// The same note in the octave that starts at `lowest`.
int folded_above(int lowest, int pitch) { return lowest + ((pitch - lowest) % 12 + 12) % 12; }

ScoreLine strokes_of(std::string_view pattern, const Score& score) {
  ScoreLine line;
  for (int eighth = 0; eighth < score.length(); ++eighth) {
    const char mark = pattern[eighth % pattern.size()];
    if (mark == '-') ++line.back().length;
    if (mark == 'X' || mark == 'x') line.push_back({.start = eighth, .strength = mark == 'X' ? 1 : 0.72});
  }
  return line;
}

/// Keeping every chord within one octave makes each finger move the least it can.
std::array<int, 4> voiced(const Harmony& harmony) {
  constexpr int g3 = 55;
  std::array<int, 4> pitches = harmony.voicing;
  for (int& pitch : pitches) pitch = folded_above(g3, harmony.root + pitch);
  std::ranges::sort(pitches);
  // A semitone is warm inside a chord and sour at its edge, so there it opens into a seventh.
  if (pitches[1] - pitches[0] == 1) {
    pitches[0] += 12;
  } else if (pitches[3] - pitches[2] == 1) {
    pitches[3] -= 12;
  }
  std::ranges::sort(pitches);
  return pitches;
}

ScoreLine comping(std::string_view pattern, const Score& score) {
  ScoreLine line;
  for (ScoreNote note : strokes_of(pattern, score)) {
    // A chord struck off the beat belongs to the beat after it.
    for (const int pitch : voiced(score.harmony_at(note.start + note.start % 2))) {
      note.pitch = pitch;
      line.push_back(note);
    }
  }
  return line;
}

/// The root on each change, a semitone's lead into the next change, and the chord's own notes between.
ScoreLine walking_bass(std::string_view pattern, const Score& score) {
  constexpr int g1 = 31;
  ScoreLine line = strokes_of(pattern, score);
  ScoreNote previous = line.back();
  std::size_t paces = 0;
  for (ScoreNote& note : line) {
    const Harmony& harmony = score.harmony_at(note.start);
    const Harmony& coming = score.harmony_at(note.start + 2);
    paces = harmony == score.harmony_at(previous.start) && note.start > 0 ? paces + 1 : 0;
    const auto [third, fifth] = harmony.spine;
    const std::array walk{0, third, fifth, 12, fifth, third, 0, fifth};
    const std::array rock{0, fifth};
    const bool two_beat = note.start - previous.start > 2;
    const int root = folded_above(g1, harmony.root);
    note.pitch = root + (two_beat ? rock[paces % rock.size()] : walk[paces % walk.size()]);
    if (paces > 0 && coming.root != harmony.root) {
      const int goal = folded_above(g1, coming.root);
      const int side = previous.pitch > goal ? 1 : -1;
      note.pitch = previous.pitch == goal + side ? goal - side : goal + side;
    }
    previous = note;
  }
  return line;
}

ScoreLine arpeggiated(const Score& score) {
  constexpr std::array fingers{0, 2, 1, 3, 2, 1};
  ScoreLine line = strokes_of("Xxx", score);
  for (ScoreNote& note : line) {
    note.pitch = voiced(score.harmony_at(note.start))[fingers[note.start % fingers.size()]] + 12;
  }
  return line;
}

/// Leans on the high notes and the long ones, as a singer would.
ScoreLine phrased(ScoreLine melody) {
  for (ScoreNote& note : melody)
    note.strength = 0.7 + 0.015 * (note.pitch - 72) + 0.06 * std::min(note.length, 4);
  return melody;
}

ScoreLine an_octave_below(ScoreLine melody, int delay) {
  for (ScoreNote& note : melody) {
    note.start += delay;
    note.pitch -= 12;
  }
  return melody;
}

}  // namespace

Arrangement arranged(const LeadSheet& sheet) {
  const Score score = read_score(sheet);
  const ScoreLine melody = phrased(score.melody);
  const int delay = sheet.canon_bars * sheet.eighths_per_bar;
  return {.length = score.length(),
          .melody = melody,
          .canon = delay > 0 ? an_octave_below(melody, delay) : ScoreLine{},
          .bass = walking_bass(sheet.groove.bass, score),
          .keys = comping(sheet.groove.keys, score),
          .arpeggio = arpeggiated(score),
          .ride = strokes_of(sheet.groove.ride, score),
          .snare = strokes_of(sheet.groove.snare, score),
          .stir = strokes_of("X-x-", score)};
}

}  // namespace story
