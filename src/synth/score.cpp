#include "score.hpp"

#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>

namespace story {
namespace {

std::vector<std::string> symbols_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Takes a name such as "Bb" off the front of `symbol`, and gives its semitones above C.
int take_note_name(std::string_view& symbol) {
  const auto natural = static_cast<int>(std::string_view("C D EF G A B").find(symbol.front()));
  symbol.remove_prefix(1);
  if (!symbol.starts_with('b') && !symbol.starts_with('#')) return natural;
  const int accidental = symbol.front() == '#' ? 1 : -1;
  symbol.remove_prefix(1);
  return natural + accidental;
}

int read_pitch(std::string_view symbol) {
  const int semitones = take_note_name(symbol);
  return semitones + 12 * (symbol.at(0) - '0' + 1);
}

Harmony read_harmony(std::string_view symbol) {
  static const std::map<std::string_view, Harmony> on_c{
      {"maj7", {0, {4, 7}, {4, 7, 11, 14}}}, {"6", {0, {4, 7}, {4, 7, 9, 14}}},
      {"m9", {0, {3, 7}, {3, 7, 10, 14}}},   {"m7", {0, {3, 7}, {3, 7, 10, 12}}},
      {"m6", {0, {3, 7}, {3, 7, 9, 14}}},    {"m7b5", {0, {3, 6}, {3, 6, 10, 12}}},
      {"7", {0, {4, 7}, {4, 9, 10, 14}}},    {"7b9", {0, {4, 7}, {4, 7, 10, 13}}},
      {"7alt", {0, {4, 8}, {4, 8, 10, 15}}}};
  const int root = take_note_name(symbol);
  Harmony harmony = on_c.at(symbol);
  harmony.root = root;
  return harmony;
}

}  // namespace

Score read_score(const LeadSheet& sheet) {
  Score score;
  std::istringstream bars(sheet.bars);
  for (std::string head, body; std::getline(bars, head, ':') && std::getline(bars, body, '|');) {
    const auto chords = symbols_in(head);
    const auto eighths = symbols_in(body);
    if (chords.empty() || std::ssize(eighths) != sheet.eighths_per_bar)
      throw std::logic_error("Bad bar:" + body);
    for (std::size_t index = 0; index < eighths.size(); ++index) {
      if (eighths[index] == "-") {
        ++score.melody.at(score.melody.size() - 1).length;
      } else if (eighths[index] != ".") {
        score.melody.push_back({.start = score.length(), .pitch = read_pitch(eighths[index])});
      }
      score.changes.push_back(read_harmony(chords[index * chords.size() / eighths.size()]));
    }
  }
  return score;
}

}  // namespace story
