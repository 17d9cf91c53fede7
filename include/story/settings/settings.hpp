#pragma once

#include "story/base/json.hpp"
#include "story/level/level.hpp"

namespace story {

/// The player's options.
struct Settings {
  static constexpr int shortest_autosave_interval = 3;
  static constexpr int longest_autosave_interval = 60;

  Difficulty difficulty = Difficulty::standard;
  int autosave_seconds = 10;
  bool foresight = true;

  /// A setting that the file leaves out keeps its default.
  static Settings from_json(const Json& json);
  Json to_json() const;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace story
