#pragma once

#include "story/drafting/level_files.hpp"
#include "story/platform/task.hpp"

namespace story {

/// Work that an editor left unsaved when it was killed.
struct Recovered {
  Path copy;  // The recovery file.
  Path file;  // The level's own, if it had one.
  Level level;
};

/// Files that cannot be read are kept, and `troubles` says why.
std::vector<Recovered> find_recovered(const Path& folder, std::vector<std::string>& troubles);

/// Keeps one recovery file up to date, on another thread.
class Recovery {
 public:
  static constexpr float interval = 20;

  explicit Recovery(const Path& folder);

  /// Call on each frame. The first change is written at once, and later ones within the interval. When
  /// nothing is unsaved, the file goes. Returns why a write failed, the first time that one does.
  std::optional<std::string> keep(const Workfile& saved, const Level& edited, float elapsed);
  /// Waits for the write.
  void keep_now(const Workfile& saved, const Level& edited);
  /// Goes on with another editor's file, in place of its own.
  void adopt(const Recovered& recovered);
  void discard();

 private:
  std::optional<std::string> finish();

  Path copy_;
  std::optional<Level> written_;
  float until_due_ = 0;
  bool has_failed_ = false;
  Task<std::optional<std::string>> writing_;
};

}  // namespace story
