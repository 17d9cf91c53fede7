// The half of SaveStore that runs on its worker.

#include <utility>

#include <fmt/format.h>

#include "story/base/error.hpp"
#include "story/platform/safe_write.hpp"
#include "story/saves/save_folder.hpp"
#include "story/saves/save_store.hpp"

namespace story {

void SaveStore::write(SaveId id) {
  std::unique_lock lock{mutex_};
  SaveInfo info = entry(id).info;
  Save save{.run = *entry(id).run};
  for (const Milestone& ancestor : entry(id).ancestors) {
    save.ancestors.push_back({entry(ancestor.id).info.name.number, ancestor.lived});
  }
  lock.unlock();

  rescan(info.mission);
  save.number = issue_number();
  if (access_ == Access::read_write) info.file = publish(info, save);
  info.name.number = save.number;
  const State where = info.file.empty() ? State::in_memory : State::on_disk;

  lock.lock();
  entry(id).info = info;
  entry(id).state = where;
  lock.unlock();
  // Saves that are only in memory have a ring of their own, so a failed write never costs a file.
  trim_ring(info, where);
}

int SaveStore::issue_number() {
  const int on_disk = highest_number_in(disk_, folder_);
  const std::scoped_lock lock{mutex_};
  highest_issued_ = std::max(highest_issued_, on_disk) + 1;
  return highest_issued_;
}

Path SaveStore::publish(const SaveInfo& info, Save& save) {
  try {
    for (;; save.number = issue_number()) {  // Another copy of the game may take the number first.
      Path file = folder_ / to_path(info.mission) / SaveName{info.name.kind, save.number}.text();
      if (!write_new_file(disk_, file, encode_save(save))) continue;
      cannot_write_ = false;
      return file;
    }
  } catch (const InputError& error) {
    if (!std::exchange(cannot_write_, true)) {
      notice(fmt::format("Saves cannot be written, so they will last only until the game is closed. {}",
                         error.what()));
    }
    return {};
  }
}

void SaveStore::trim_ring(const SaveInfo& newest, State where) {
  std::unique_lock lock{mutex_};
  std::vector<SaveId> ring = newest_first([&](const Entry& save) {
    return save.state == where && save.info.name.kind == newest.name.kind &&
           save.info.mission == newest.mission;
  });
  const Line line = protected_line_;
  const std::optional<SaveId> last_loaded = last_loaded_;
  lock.unlock();

  const std::size_t size = newest.name.kind == SaveKind::autosave ? autosaves_kept : quicksaves_kept;
  if (ring.size() <= size) return;
  const Line cards = cards_of(line);
  for (std::size_t kept = ring.size(); kept > size && !ring.empty(); ring.pop_back()) {
    const SaveId oldest = ring.back();
    if (oldest == last_loaded || std::ranges::count(cards, oldest, &Milestone::id) > 0) continue;
    // An unreadable file leaves the ring but stays on disk: it may be mended, or be a newer version's.
    if (open(oldest)) drop(oldest);
    --kept;
  }
}

void SaveStore::drop(SaveId id) {
  const SaveInfo save = info(id);
  try {
    if (!save.file.empty()) {
      disk_.remove(save.file);
      remove_unfinished_writes(disk_, save.file.parent_path(), save.name.number);
    }
  } catch (const InputError& error) {
    return notice(fmt::format("An old save was not dropped. {}", error.what()));
  }
  const std::scoped_lock lock{mutex_};
  entry(id) = {{save.mission, save.name}, State::dropped};
}

}  // namespace story
