// Finds the errors and the warnings in a level.
#pragma once

#include <span>

#include "story/level/level.hpp"

namespace story {

/// A level with an error cannot be played. One with only warnings can.
STORY_ENUM(Severity, warning, error);

struct Problem {
  Severity severity = Severity::error;
  std::string message;  // Names the thing and the field.
  std::optional<std::size_t> thing;
};

using Problems = std::vector<Problem>;

/// What is wrong between the things of a level whose fields are each well formed.
Problems find_problems(const Level& level);

/// For text that has characters which the game cannot draw.
std::string describe_undrawable(std::string_view text);

bool has_errors(std::span<const Problem> problems);

/// How messages refer to a thing: `thing 3 (door "front")`.
std::string label(const Thing& thing, std::size_t index);

}  // namespace story
