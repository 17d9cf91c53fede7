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
  std::vector<Part> parts;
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

/// Sets each player's level, a note at a time. Every ensemble comes out equally loud.
class PartBalancer {
 public:
  /// For a loop so many frames long.
  PartBalancer(const LeadSheet& sheet, const Arrangement& arrangement, Ensemble ensemble, std::ptrdiff_t lap)
      : parts_(std::move(ensemble.parts)), lap_(lap) {
    std::erase_if(parts_, [&](const Part& part) { return (arrangement.*part.line).empty(); });
    double power = 0;
    Dice dice(lap);
    for (const Part& part : parts_) {
      power += std::pow(from_decibels(part.decibels), 2);
      players_.push_back(
          {notes_of(sheet, arrangement.*part.line, part.instrument, ensemble.looseness, dice)});
    }
    master_ = from_decibels(-25) / std::sqrt(power);
  }

  /// Returns false if there were no more.
  bool measure_next_note() {
    if (player_ == players_.size()) return false;
    Player& player = players_[player_];
    energy_ += loop_and_measure(player.notes[note_++]);
    if (note_ < player.notes.size()) return true;
    const Part& part = parts_[player_++];
    const double gain =
        master_ * from_decibels(part.decibels) / std::sqrt(energy_ / static_cast<double>(lap_));
    player.left = static_cast<float>(gain * std::sqrt(1 - part.pan));
    player.right = static_cast<float>(gain * std::sqrt(1 + part.pan));
    player.wet = static_cast<float>(gain * part.reverb);
    note_ = 0;
    energy_ = 0;
    return true;
  }

  /// Once every note has been measured.
  std::vector<Player> players() && { return std::move(players_); }

 private:
  /// Sounds it once to learn its length, and lays it round the loop. Returns the energy of all its strokes.
  double loop_and_measure(Note& note) const {
    const Signal sound = note.sound();
    note.frames = std::ssize(sound);
    const double energy_of_one = std::pow(rms_of(sound), 2) * static_cast<double>(sound.size());
    double energy = 0;
    for (const auto [start, strength] : std::vector(note.strokes)) {
      energy += energy_of_one * strength * strength;
      note.strokes.insert(note.strokes.end(), {{start - lap_, strength}, {start + lap_, strength}});
    }
    return energy;
  }

  std::vector<Part> parts_;
  std::vector<Player> players_;  // One for each part.
  std::ptrdiff_t lap_;
  double master_ = 0;
  std::size_t player_ = 0;
  std::size_t note_ = 0;
  double energy_ = 0;  // Of that player's notes so far.
};

}  // namespace

struct Performance::Players {
  std::ptrdiff_t passage_frames;
  std::vector<Player> band;
  std::vector<Player> circuits;
};

Performance::Performance(Tune tune) : Performance(all_at_once(in_slices(tune))) {}

Slices<Performance> Performance::in_slices(Tune tune) {
  const LeadSheet sheet = lead_sheet_of(tune);
  const Arrangement arrangement = arranged(sheet);
  const auto frames =
      static_cast<std::ptrdiff_t>(frames_in(swung_seconds(sheet, arrangement.length) / passages));
  const std::ptrdiff_t lap = frames * std::ptrdiff_t{passages};
  return [frames, band = PartBalancer(sheet, arrangement, jazz_band(sheet.lead), lap),
          circuits =
              PartBalancer(sheet, arrangement, electronics(), lap)]() mutable -> std::optional<Performance> {
    if (band.measure_next_note() || circuits.measure_next_note()) return std::nullopt;
    return Performance{Players{frames, std::move(band).players(), std::move(circuits).players()}};
  };
}

Performance::Performance(Players players) : players_(std::make_shared<Players>(std::move(players))) {}

Passage Performance::passage(std::size_t index, std::size_t count) const {
  return all_at_once(passage_in_slices(index, count));
}

Slices<Passage> Performance::passage_in_slices(std::size_t index, std::size_t count) const {
  const std::ptrdiff_t frames = static_cast<std::ptrdiff_t>(count) * players_->passage_frames;
  const std::ptrdiff_t first = static_cast<std::ptrdiff_t>(index) * players_->passage_frames;
  return [kept_alive = players_, band = Mix(players_->band, first, frames),
          circuits = Mix(players_->circuits, first, frames)]() mutable -> std::optional<Passage> {
    if (band.add_next_note() || circuits.add_next_note()) return std::nullopt;
    return Passage{std::move(band).mix_down(), std::move(circuits).mix_down()};
  };
}

}  // namespace story
