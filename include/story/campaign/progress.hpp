// What the player has won, bought and said.
#pragma once

#include <map>
#include <set>

#include "story/base/json.hpp"
#include "story/platform/shared_file.hpp"
#include "story/sim/rating.hpp"

namespace story {

/// Once any win of a mission has earned one, it stays.
STORY_ENUM(Badge, unseen, gentle, quiet, well_read, request);

std::set<Badge> badges_for(const Rating& rating);

/// A mission that has just been won.
struct Victory {
  std::string mission;
  Rating rating;
  int newest_save = 0;
  std::string version;  // The `play_version` of the level that was played.
  /// The best that is on record was set on some other version.
  bool best_is_of_another_version = false;
  /// The run came from a save, and the level has been changed since.
  bool level_has_changed = false;
  std::optional<int> links;
  std::optional<int> selves;
};

struct Progress {
  struct Win {
    Tick best_time;
    int after_save = 0;  // The newest save's number at the latest win. Continue does not go back to those.
    std::set<Badge> badges;
    std::string version;  // The `play_version` that the best time was set on. Empty if the file does not say.
    std::optional<int> fewest_links;  // On that version, and not always in the quickest win.
    std::optional<int> fewest_selves;

    friend bool operator==(const Win&, const Win&) = default;
  };

  std::map<std::string, Win> wins;  // By mission.
  std::set<std::string> skipped;
  std::multiset<Gear> gear;
  std::set<std::string> flags;                           // From replies in the story.
  std::set<std::string> told;                            // The scenes that have been shown.
  std::map<std::string, std::multiset<Gear>> pack_gear;  // Bought in each pack's own shop.

  /// Returns whether the time is a new best.
  bool record_win(const Victory& victory);
  /// The game's own campaign is the pack with no id.
  std::multiset<Gear> gear_in(const std::string& pack) const;
  void set_gear_in(const std::string& pack, std::multiset<Gear> owned);
  bool has(const std::string& mission, Badge badge) const;

  /// Takes in what another copy of the game did between `before` and `after`.
  void merge(const Progress& before, const Progress& after);

  static Progress from_json(const Json& json);
  Json to_json() const;

  friend bool operator==(const Progress&, const Progress&) = default;
};

/// progress.json, which other copies of the game may be changing too.
class ProgressFile {
 public:
  ProgressFile(const Disk& disk, Path file);

  /// Stores what has changed in `progress` since the last call, and brings it up to date with the file.
  /// Returns what the player should be told.
  std::vector<std::string> sync(Progress& progress);
  bool is_behind() const { return file_.is_behind(); }

 private:
  SharedFile file_;
  Progress synced_;
};

}  // namespace story
