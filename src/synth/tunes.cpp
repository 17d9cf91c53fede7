#include "score.hpp"

namespace story {
namespace {

/// A ballad in C minor. Its hook climbs the chord and then sags a semitone, ahead of the bar line.
LeadSheet title_sheet() {
  const std::string hook = "Cm9: . . G4 C5 Eb5 - - D5 | Cm6: - - - - A4 - - . |";
  const std::string question = R"(
    Ab7: . . Gb4 C5 Eb5 - - D5           | G7b9: - - - - Ab4 - G4 .              |
    Fm9: . . C5 F5 Ab5 - - G5            | Bb7: - - - F5 D5 - C5 Bb4             |
    Ebmaj7 Abmaj7: D5 - - G4 C5 - - -    | Dm7b5 G7b9: . Ab4 C5 D5 B4 - - .      |)";
  const std::string answer = R"(
    Gm7b5: . . Bb4 Db5 G5 - - F5         | C7b9: - - E5 - Db5 - C5 .             |
    Fm9: Ab5 - - G5 F5 - C5 Eb5          | Ab7 G7b9: - - C5 Gb4 G4 - B4 D5       |
    Cm6: C5 - - - - - . .                | Ab7 G7alt: . . . . . . . .            |)";
  return {76,
          8,
          0.66,
          instruments::muted_trumpet,
          0,
          {"X---x---X---x-x-X---x--xX-x-x-x-", "X---x---X--x----", "x.X.x.Xx", "..x...X."},
          hook + question + hook + answer};
}

/// Two choruses of a blues in F minor: one that tries the handle, and one that slips inside.
LeadSheet breaking_in_sheet() {
  const std::string outside = R"(
    Fm6: C5 . . Ab4 . . B4 C5            | Fm6: . F4 . . . . . .                 |
    Fm6: C5 . . Ab4 . . B4 C5            | F7b9: . Eb5 - Gb5 F5 . . .            |
    Bbm9: F5 . . Db5 . . E5 F5           | Bbm9: . Bb4 . . . . . .               |
    Fm6: C5 . . Ab4 . . B4 C5            | Fm6: . D5 - - - - . .                 |)";
  const std::string inside = R"(
    Fm9: . . G5 - - Eb5 C5 Ab4           | Gb7: Bb4 - - C5 - - . .               |
    Fm9: . . G5 - - Eb5 C5 Ab4           | B7: A4 - - Db5 - - . .                |
    Bbm9: . . C6 - - Ab5 F5 Db5          | Eb7: C5 - - G5 - - . .                |
    Abmaj7: . . G5 - - Eb5 C5 Bb4        | Dbmaj7: C5 - - - - - . .              |)";
  const std::string turnaround = R"(
    Db7: Eb5 - - B4 . Ab4 Bb4 B4         | C7alt: Bb4 - - Ab4 . E4 Eb4 E4        |
    Fm6: F4 - - - . . . .                | Gm7b5 C7alt: . . . . . . . .          |)";
  return {104,
          8,
          0.66,
          instruments::vibraphone,
          0,
          {"X-x-X-x-", "X-..x-.....X--.x--...x-...X--...", "x.X.x.Xx", "..x...x...x...Xx"},
          outside + turnaround + inside + turnaround};
}

/// A two-beat in G major, ABA. The clarinet goes on tiptoe and keeps treading on a low note.
LeadSheet the_help_sheet() {
  const std::string tiptoe = R"(
    G6: B4 . D5 . A#4 . D5 .             | G6: B4 . . . . . G4 F#4               |
    Eb7: G4 . Bb4 . Db5 . F5 .           | D7: E5 - - . . . D4 .                 |
    G6: B4 . D5 . A#4 . D5 .             | E7b9: B4 . . . . . F5 E5              |
    A7 D7: C#5 . G4 . C5 . F#4 .         | G6: G4 . . . . . G3 .                 |)";
  const std::string alibi = R"(
    Cm6: Eb5 - - - D5 Eb5 D5 C5          | G6: B4 . . . E5 . . .                 |
    Cm6: Eb5 - - - D5 Eb5 D5 C5          | B7b9: B4 . . . F#5 . . .              |
    Em6: G5 . F#5 . E5 . C#5 .           | A7: B4 . . . . . C#5 E5               |
    Eb7: F5 . Db5 . Bb4 . G4 .           | D7: F#4 G4 G#4 A4 . . . .             |)";
  return {118,
          8,
          0.63,
          instruments::clarinet,
          0,
          {"X-..x-..X-..x-..X-..x-..X.x.x.x.", "..x...X...x...X...x...X.X.......", "....x..xX.......",
           "..x...X."},
          tiptoe + alibi + tiptoe};
}

/// A waltz in E minor, and a round: four strains over one ground, each heard against the one before. They
/// take turns to move and to hold, so that both can be followed.
LeadSheet company_sheet() {
  return {116,  6,
          0.58, instruments::vibraphone,
          8,    {"X---x-X-x-x-", "..X-x-...x--", "X.x.x.X.xxx.", "..x.x....x.."},
          R"(
    Em9: B4 - E5 - F#5 G5  | Cmaj7: B5 - - - - -    | Am9: A5 - E5 - C5 B4   | Bm7: D5 - - - - -      |
    Cmaj7: G4 - C5 - D5 E5 | A7: G5 - - - - -       | Fmaj7: A5 - E5 - C5 A4 | B7b9: D#5 - - - - .    |
    Em9: G5 - - - - -      | Cmaj7: . . G5 - E5 D5  | Am9: C5 - - - - -      | Bm7: . . F#5 - A5 F#5  |
    Cmaj7: E5 - - - - -    | A7: . . E5 - C#5 B4    | Fmaj7: C5 - - - - -    | B7b9: . . B4 - C5 A4   |
    Em9: G4 - B4 - D5 F#5  | Cmaj7: E5 - - - - -    | Am9: E5 - G5 - B5 A5   | Bm7: F#5 - - - - -     |
    Cmaj7: G5 - B5 - G5 E5 | A7: C#5 - - - - -      | Fmaj7: E5 - F5 - A5 G5 | B7b9: F#5 - - - - .    |
    Em9: E5 - - - - -      | Cmaj7: . . B4 - C5 D5  | Am9: E5 - - - - -      | Bm7: . . D5 - B4 A4    |
    Cmaj7: G4 - - - - -    | A7: . . A4 - C#5 E5    | Fmaj7: A5 - - - - -    | B7b9: . . F#5 - D#5 C5 |)"};
}

/// Fast, in D minor, AABA. The bridge is the title's first four bars, in notes twice as long.
LeadSheet closing_time_sheet() {
  const std::string riff = R"(
    Dm6: D5 . D5 . . A4 C5 D5            | Dm6: . F5 - D5 G#4 - A4 .             |
    Eb7: Eb5 . Eb5 . . Bb4 Db5 Eb5       | Dm6: . D5 - - - - . .                 |
    Gm9: G5 . G5 . . D5 F5 G5            | Bb7: . Ab5 - F5 D5 - C5 .             |)";
  const std::string open = "Em7b5: Bb4 - D5 E5 G5 - - F5 | A7alt: - - C#5 - . . . . |";
  const std::string shut = "Em7b5 A7alt: Bb4 - D5 E5 F5 - C#5 . | Dm6: D5 - - - . . . . |";
  const std::string bridge = R"(
    Dm9: . . . . A4 - D5 -               | Dm9: F5 - - - - - E5 -                |
    Dm6: - - - - - - - -                 | Dm6: B4 - - - - - . .                 |
    Bb7: . . . . Ab4 - D5 -              | Bb7: F5 - - - - - E5 -                |
    A7b9: - - - - - - - -                | A7b9: Bb4 - - - A4 - . .              |)";
  return {168,
          8,
          0.6,
          instruments::muted_trumpet,
          0,
          {"X-x-X-x-", "X-.x-.....x-...X--...x-.X-.x--..", "x.Xxx.Xx", "..X...X...X..xX...X...X...Xx.xXx"},
          riff + open + riff + shut + bridge + riff + shut};
}

}  // namespace

LeadSheet lead_sheet_of(Tune tune) {
  switch (tune) {
    case Tune::title: return title_sheet();
    case Tune::breaking_in: return breaking_in_sheet();
    case Tune::the_help: return the_help_sheet();
    case Tune::company: return company_sheet();
    case Tune::closing_time: return closing_time_sheet();
  }
  return {};
}

}  // namespace story
