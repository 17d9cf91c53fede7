#pragma once

#include <map>

#include "story/base/json.hpp"
#include "story/base/tick.hpp"

namespace story {

/// What the player has won.
struct Progress {
  struct Win {
    Tick best_time;
    int after_save = 0;  // The newest save's number at the latest win. Continue does not go back to those.
    friend bool operator==(const Win&, const Win&) = default;
  };

  std::map<std::string, Win> wins;  // By mission.

  /// Returns whether the time is a new best.
  bool record_win(const std::string& mission, Tick time, int newest_save);

  static Progress from_json(const Json& json);
  Json to_json() const;

  friend bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace story
