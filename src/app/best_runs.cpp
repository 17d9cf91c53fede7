#include "best_runs.hpp"

#include "story/history/archive.hpp"
#include "story/history/replay.hpp"
#include "story/level/fingerprint.hpp"
#include "story/platform/safe_write.hpp"

namespace story {
namespace {

bool may_replace_ghost(const Path& file, const Run& run) {
  if (is_missing(file)) return true;
  try {
    return replaces_best_run(run, load_replay_end(file));
  } catch (const FileUnavailable&) {
    return false;
  } catch (const InputError&) {
    keep_backup(real_disk(), file, real_disk().read(file, largest_archive));
    return true;
  }
}

}  // namespace

std::string Best::text() const { return clock_text(time) + (is_older ? " (older)" : ""); }

std::optional<Best> BestRuns::of(const std::string& mission, const std::string& version) {
  const auto found = progress_->wins.find(mission);
  if (found == progress_->wins.end()) return std::nullopt;
  const Progress::Win& win = found->second;
  const std::string set_on = win.version.empty() ? version_of_ghost(mission) : win.version;
  return Best{win.best_time, !set_on.empty() && set_on != version};
}

/// For a win that does not name its version. With no ghost to ask, it is given the benefit of the doubt.
std::string BestRuns::version_of_ghost(const std::string& mission) {
  std::string& version = ghost_versions_[mission];
  const auto read = [&] { return play_version(load_replay_end(folder_.best_run(mission)).stage->level()); };
  return version.empty() ? version = if_readable(read).value_or("") : version;
}

History BestRuns::load_ghost(const std::string& mission, const std::string& version) const {
  const Path file = folder_.best_run(mission);
  History ghost = load_replay(file);
  if (play_version(ghost.run().stage->level()) != version)
    throw InputError(to_text(file), "it was played on an older version of this level");
  return ghost;
}

void BestRuns::store_ghost(const std::string& mission, History& run) const {
  const Path file = folder_.best_run(mission);
  if (may_replace_ghost(file, run.run())) return write_file(real_disk(), file, encode_replay(run));
  keep_replay(real_disk(), folder_.replays(), mission, run);
}

}  // namespace story
