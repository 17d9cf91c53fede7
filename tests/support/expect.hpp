#pragma once

#include <string_view>

#include <gtest/gtest.h>

#include "story/history/archive.hpp"

namespace story {

inline testing::AssertionResult says(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text << "\" does not say \"" << part << '"';
}

inline testing::AssertionResult same_world(const Stage& stage, const World& a, const World& b) {
  const std::optional<std::string> difference = first_difference(stage, a, b);
  return difference ? testing::AssertionFailure() << "at tick " << a.tick.count << ": " << *difference
                    : testing::AssertionSuccess();
}

}  // namespace story
