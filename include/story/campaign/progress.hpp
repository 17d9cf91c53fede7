#pragma once

#include <map>
#include <set>

#include "story/base/json.hpp"
#include "story/platform/disk.hpp"
#include "story/sim/rating.hpp"

namespace story {

/// Once any win of a mission has earned one, it stays.
STORY_ENUM(Badge, unseen, gentle, quiet, well_read, request);

std::set<Badge> badges_for(const Rating& rating);

/// What the player has won, bought and said.
struct Progress {
  struct Win {
    Tick best_time;
    int after_save = 0;  // The newest save's number at the latest win. Continue does not go back to those.
    std::set<Badge> badges;
    friend bool operator==(const Win&, const Win&) = default;
  };

  std::map<std::string, Win> wins;  // By mission.
  std::set<std::string> skipped;
  std::multiset<Gear> gear;
  std::set<std::string> flags;  // From replies in the story.
  std::set<std::string> told;   // The scenes that have been shown.

  /// Returns whether the time is a new best.
  bool record_win(const std::string& mission, const Rating& rating, int newest_save);
  bool has(const std::string& mission, Badge badge) const;

  static Progress from_json(const Json& json);
  Json to_json() const;

  friend bool operator==(const Progress&, const Progress&) = default;
};

/// A file that is missing or damaged gives way to its last good copy, and a damaged one is kept. `notices`
/// gets what the player should be told.
Progress load_progress(const Disk& disk, const Path& file, std::vector<std::string>& notices);
/// Writes the file and then its copy, each whole or not at all. Returns what went wrong.
std::optional<std::string> store_progress(const Disk& disk, const Path& file, const Progress& progress);

}  // namespace story
