#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace story {

/// One kind of input that a stranger may have written.
struct FuzzTarget {
  std::string name;
  /// Uses the bytes as the game would, and plays what they hold. An InputError is a proper refusal. Anything
  /// else that it throws is a fault.
  std::function<void(std::string_view)> feed;
  /// Sound inputs to start from.
  std::function<std::vector<std::string>()> seeds;
};

const std::vector<FuzzTarget>& fuzz_targets();

}  // namespace story
