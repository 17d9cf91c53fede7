// Where the player's own files are kept. Nothing here is created until it is written to.
#pragma once

#include "story/platform/disk.hpp"

namespace story {

struct PlayerFolder {
  Path root;

  /// SECOND_STORY_HOME, or else "My Games/Second Story" in the user's documents.
  static PlayerFolder find();

  Path saves() const { return root / "Saves"; }
  Path levels() const { return root / "Levels"; }
  Path jobs() const { return root / "Jobs"; }
  Path replays() const { return root / "Replays"; }
  Path prefabs() const { return root / "Prefabs"; }
  Path best_runs() const { return root / "Best"; }
  Path best_run(const std::string& mission) const { return best_runs() / to_path(mission + ".replay"); }
  Path exports() const { return root / "Exports"; }
  Path trash() const { return root / "Trash"; }
  Path recovery() const { return root / "Recovery"; }
  Path settings() const { return root / "settings.json"; }
  Path level_index() const { return root / "level-index.json"; }
  Path progress() const { return root / "progress.json"; }
};

/// The documents folder that the text of a freedesktop.org user-dirs.dirs file names, or else ~/Documents.
Path documents_folder(std::string_view user_dirs, const Path& home);

}  // namespace story
