#include "story/synth/performance.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "arrangement.hpp"
#include "mixing.hpp"

namespace story {
namespace {

/// One player's place in the mix.
struct Part {
  ScoreLine Arrangement::*line;
  Instrument instrument;
  double decibels;  // Its RMS level over the tune, so that changing an instrument does not upset the balance.
  double pan;       // From -1, left, to 1.
  double reverb;
};

struct Ensemble {
  double looseness;  // 1 for people and 0 for a sequencer.
  std::vector<Part> chairs;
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

std::vector<Note> notes_of(const LeadSheet& sheet, const ScoreLine& line, Instrument instrument,
                           double looseness, Dice& dice) {
  std::vector<Note> notes;
  // A drum, which has no pitch, gets five strokes to take in turn.
  std::map<std::tuple<int, std::size_t, int>, std::size_t> known;
  for (const ScoreNote& written : line) {
    const double start = swung_seconds(sheet, written.start);
    const double seconds = swung_seconds(sheet, written.start + written.length) - start;
    const auto [note, is_new] = known.try_emplace(
        {written.pitch, frames_in(seconds), written.pitch == 0 ? written.start % 5 : 0}, notes.size());
    if (is_new)
      notes.push_back({instrument(440 * std::exp2((written.pitch - 69) / 12.0), seconds),
                       static_cast<std::uint64_t>(dice.between(0, 0x1p32))});
    notes[note->second].strokes.push_back(
        {static_cast<std::ptrdiff_t>((start + dice.around(0, 0.009 * looseness)) * sample_rate),
         static_cast<float>(written.strength * dice.around(1, 0.15 * looseness))});
  }
  return notes;
}

/// Sounds each note once to learn its length and its energy, and lays it round a loop so many frames long.
/// Gives the RMS level of them all.
double loop_and_measure(std::vector<Note>& notes, std::ptrdiff_t lap) {
  double energy = 0;
  for (Note& note : notes) {
    const Signal sound = note.sound();
    note.frames = std::ssize(sound);
    const double energy_of_one = std::pow(rms_of(sound), 2) * static_cast<double>(sound.size());
    for (const auto [start, strength] : std::vector(note.strokes)) {
      energy += energy_of_one * strength * strength;
      note.strokes.insert(note.strokes.end(), {{start - lap, strength}, {start + lap, strength}});
    }
  }
  return std::sqrt(energy / static_cast<double>(lap));
}

/// Every ensemble comes out equally loud.
std::vector<Player> seated(const LeadSheet& sheet, const Arrangement& arrangement, Ensemble ensemble,
                           std::ptrdiff_t lap) {
  std::erase_if(ensemble.chairs, [&](const Part& chair) { return (arrangement.*chair.line).empty(); });
  double power = 0;
  for (const Part& chair : ensemble.chairs) power += std::pow(from_decibels(chair.decibels), 2);
  const double master = from_decibels(-25) / std::sqrt(power);

  std::vector<Player> players;
  Dice dice(lap);
  for (const Part& chair : ensemble.chairs) {
    std::vector<Note> notes =
        notes_of(sheet, arrangement.*chair.line, chair.instrument, ensemble.looseness, dice);
    const double gain = master * from_decibels(chair.decibels) / loop_and_measure(notes, lap);
    players.push_back({std::move(notes), static_cast<float>(gain * std::sqrt(1 - chair.pan)),
                       static_cast<float>(gain * std::sqrt(1 + chair.pan)),
                       static_cast<float>(gain * chair.reverb)});
  }
  return players;
}

}  // namespace

struct Performance::Players {
  std::ptrdiff_t passage_frames;
  std::vector<Player> band;
  std::vector<Player> circuits;
};

Performance::Performance(Tune tune) {
  const LeadSheet sheet = lead_sheet_of(tune);
  const Arrangement arrangement = arranged(sheet);
  const auto frames =
      static_cast<std::ptrdiff_t>(frames_in(swung_seconds(sheet, arrangement.length) / passages));
  const std::ptrdiff_t lap = frames * std::ptrdiff_t{passages};
  players_ = std::make_shared<Players>(Players{frames, seated(sheet, arrangement, jazz_band(sheet.lead), lap),
                                               seated(sheet, arrangement, electronics(), lap)});
}

Passage Performance::passage(std::size_t index, std::size_t count) const {
  for (const auto next_slice = passage_in_slices(index, count);;) {
    if (std::optional<Passage> whole = next_slice()) return std::move(*whole);
  }
}

std::function<std::optional<Passage>()> Performance::passage_in_slices(std::size_t index,
                                                                       std::size_t count) const {
  const std::ptrdiff_t frames = static_cast<std::ptrdiff_t>(count) * players_->passage_frames;
  const std::ptrdiff_t first = static_cast<std::ptrdiff_t>(index) * players_->passage_frames;
  return [kept_alive = players_, band = Mix(players_->band, first, frames),
          circuits = Mix(players_->circuits, first, frames)]() mutable -> std::optional<Passage> {
    if (band.add_next_note() || circuits.add_next_note()) return std::nullopt;
    return Passage{std::move(band).mix_down(), std::move(circuits).mix_down()};
  };
}

}  // namespace story
