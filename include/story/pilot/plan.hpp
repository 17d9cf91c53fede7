// The plan language, and its parser.
#pragma once

#include <string>
#include <vector>

#include "story/base/reflect.hpp"
#include "story/platform/disk.hpp"

namespace story {

STORY_ENUM(Verb, walk, slip, hop, pounce, climb, drop, use, link, cut, undo, punch, aim, holster, fire,
           throw_, wait, until, expect, self, rewind, load, restart);

/// One line of a plan.
struct Step {
  Verb verb = Verb::wait;
  std::vector<std::string> ids;
  std::vector<std::string> words;  // Directions, fields and values, in lower case.
  std::vector<double> numbers;
  int line = 0;
  std::string text;
};

struct Plan {
  std::string source;  // What messages call it.
  std::vector<Step> steps;

  /// "FILE:LINE: STEP".
  std::string place_of(const Step& step) const;
};

/// The word as a plan must spell it: in quotes, if it needs them.
std::string plan_word(const std::string& word);

/// The step's text, with one id in place of another.
std::string text_with_id_changed(const Step& step, const std::string& from, const std::string& to);

/// A line for each, as `parse_plan` reads them.
std::string plan_text(const std::vector<Step>& steps);

/// Throws an InputError that names the line and the cause.
Plan parse_plan(std::string_view text, std::string source);
Plan load_plan(const Path& file, const Disk& disk = real_disk());

/// The files NAME*.plan beside NAME.json, less those that belong to a level with a longer name.
std::vector<Path> plans_beside(const Path& level_file, const Disk& disk = real_disk());

}  // namespace story
