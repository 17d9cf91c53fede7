#include <algorithm>
#include <iterator>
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

/// A tune is mixed this many frames at a time. Whole, it would take four times the memory of the result.
constexpr std::size_t frames_at_a_time = 8192;

/// The notes of one line, laid round a mono loop.
class Part {
 public:
  Part(const LeadSheet& sheet, const Arrangement& arrangement, const Chair& chair, double looseness,
       Dice& dice)
      : frames_(frames_in(swung_seconds(sheet, arrangement.length))) {
    // Notes recur, so each is made once. A drum, which has no pitch, gets five strokes to take in turn.
    std::map<std::tuple<int, std::size_t, int>, std::size_t> made;
    for (const ScoreNote& note : arrangement.*chair.line) {
      const double start = swung_seconds(sheet, note.start);
      const double seconds = swung_seconds(sheet, note.start + note.length) - start;
      const auto [sound, is_new] = made.try_emplace(
          {note.pitch, frames_in(seconds), note.pitch == 0 ? note.start % 5 : 0}, sounds_.size());
      if (is_new)
        add_sound(sounded(chair.instrument(440 * std::exp2((note.pitch - 69) / 12.0), seconds), dice));
      const auto frame =
          static_cast<std::ptrdiff_t>((start + dice.around(0, 0.009 * looseness)) * sample_rate);
      const auto strength = static_cast<float>(note.strength * dice.around(1, 0.15 * looseness));
      // What runs off one end comes in at the other.
      const auto lap = static_cast<std::ptrdiff_t>(frames_);
      for (const std::ptrdiff_t shift : {-lap, std::ptrdiff_t{0}, lap})
        notes_.push_back({sound->second, frame + shift, strength});
    }
  }

  /// Up to `frames_at_a_time`, from that frame on.
  Signal passage(std::size_t first) const {
    Signal track(std::min(frames_at_a_time, frames_ - first));
    for (const Note& note : notes_) {
      const auto& [samples, unit] = sounds_[note.sound];
      const std::ptrdiff_t offset = note.start - static_cast<std::ptrdiff_t>(first);
      const std::ptrdiff_t end = std::min(std::ssize(track), offset + std::ssize(samples));
      for (std::ptrdiff_t frame = std::max<std::ptrdiff_t>(offset, 0); frame < end; ++frame)
        track[frame] += static_cast<float>(samples[frame - offset]) * unit * note.strength;
    }
    return track;
  }

  double rms() const {
    double energy = 0;
    for (std::size_t first = 0; first < frames_; first += frames_at_a_time) {
      const Signal track = passage(first);
      energy += std::pow(rms_of(track), 2) * static_cast<double>(track.size());
    }
    return std::sqrt(energy / static_cast<double>(frames_));
  }

 private:
  struct Note {
    std::size_t sound;
    std::ptrdiff_t start;
    float strength;
  };

  void add_sound(const Signal& sound) {
    const double peak = peak_of(sound);
    sounds_.emplace_back(quantised(sound, 1 / peak), static_cast<float>(peak / 32'767));
  }

  std::size_t frames_;
  std::vector<std::pair<Samples, float>> sounds_;  // Each at full scale, with what one step of it is worth.
  std::vector<Note> notes_;
};

struct Player {
  Part part;
  float left;
  float right;
  float wet;
};

/// In interleaved stereo.
Signal mixed(const std::vector<Player>& players, Reverb& room, std::size_t first) {
  Signal stereo;
  Signal send;
  for (const Player& player : players) {
    const Signal track = player.part.passage(first);
    stereo.resize(2 * track.size());
    send.resize(track.size());
    for (std::size_t frame = 0; frame < track.size(); ++frame) {
      stereo[2 * frame] += track[frame] * player.left;
      stereo[2 * frame + 1] += track[frame] * player.right;
      send[frame] += track[frame] * player.wet;
    }
  }
  for (std::size_t frame = 0; frame < send.size(); ++frame) {
    const auto [left, right] = room.advance(send[frame]);
    stereo[2 * frame] += left;
    stereo[2 * frame + 1] += right;
  }
  return stereo;
}

/// Every stem gets the same loudness. The ceiling is only a guard: no tune reaches it.
Samples performed(const LeadSheet& sheet, const Arrangement& arrangement, const Ensemble& ensemble) {
  const std::size_t frames = frames_in(swung_seconds(sheet, arrangement.length));
  std::vector<Player> players;
  Dice dice(frames);
  for (const Chair& chair : ensemble.chairs) {
    if ((arrangement.*chair.line).empty()) continue;
    Part part{sheet, arrangement, chair, ensemble.looseness, dice};
    const double gain = from_decibels(chair.decibels) / part.rms();
    players.push_back({std::move(part), static_cast<float>(gain * std::sqrt(1 - chair.pan)),
                       static_cast<float>(gain * std::sqrt(1 + chair.pan)),
                       static_cast<float>(gain * chair.reverb)});
  }

  // The first time round is for measuring, and leaves the echoes of the tune's end in the room for its start.
  Reverb room;
  double energy = 0;
  double peak = 0;
  for (std::size_t first = 0; first < frames; first += frames_at_a_time) {
    const Signal stereo = mixed(players, room, first);
    energy += std::pow(rms_of(stereo), 2) * static_cast<double>(stereo.size());
    peak = std::max(peak, peak_of(stereo));
  }
  const double rms = std::sqrt(energy / static_cast<double>(2 * frames));
  const double gain = std::min(from_decibels(-25) / rms, from_decibels(-4.1) / peak);
  Samples stem;
  stem.reserve(2 * frames);
  for (std::size_t first = 0; first < frames; first += frames_at_a_time)
    std::ranges::copy(quantised(mixed(players, room, first), gain), std::back_inserter(stem));
  return stem;
}

}  // namespace

Recording record(Tune tune) {
  const LeadSheet sheet = lead_sheet_of(tune);
  const Arrangement arrangement = arranged(sheet);
  Recording recording;
  recording.band = performed(sheet, arrangement, jazz_band(sheet.lead));
  recording.circuits = performed(sheet, arrangement, electronics());
  return recording;
}

}  // namespace story
