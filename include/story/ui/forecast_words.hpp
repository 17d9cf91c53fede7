// What foresight expects, in words.
#pragma once

#include "story/history/foresight.hpp"
#include "story/view/palette.hpp"

namespace story {

struct ForecastLine {
  Tick after;
  std::string text;
  Colour colour;
  bool is_about_harm = false;
};

/// A loop says the same things over and over, so each is listed once. Those that do not fit are counted, and
/// harm to anyone is the last to be left out. What is coming anyway is left out, unless it is a danger.
std::vector<ForecastLine> lines_of(const Run& run, const Forecast& forecast, std::size_t most_lines);

/// Whether the pulse that was supposed has yet to arrive when the forecast ends.
bool is_still_on_its_way(const Run& run, const Forecast& forecast);

}  // namespace story
