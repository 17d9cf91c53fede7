#include "story/saves/save_store.hpp"

#include <utility>

#include <fmt/format.h>

#include "story/base/error.hpp"
#include "story/saves/save_folder.hpp"

namespace story {

SaveId SaveStore::add(const std::string& mission, SaveKind kind, const Run& run, const Line& ancestors) {
  std::unique_lock lock{mutex_};
  const auto id = static_cast<SaveId>(entries_.size());
  entries_.push_back({{mission, {kind}}, State::unwritten, std::make_shared<const Run>(run), ancestors});
  lock.unlock();
  worker_.post([this, id] { write(id); });
  return id;
}

SaveId SaveStore::import_file(const std::string& mission, const Path& file) {
  Save save = load_save(disk_, file);
  for (const SaveId id : list(mission)) {
    const auto known = info(id).name.number == save.number ? open(id) : nullptr;
    if (known && *known == save.run) return id;
  }
  const SaveKind kind = SaveName::parse(to_text(file.filename())).value_or(SaveName{}).kind;
  const std::scoped_lock lock{mutex_};
  const auto id = static_cast<SaveId>(entries_.size());
  entries_.push_back({{mission, {kind, save.number}}, State::in_memory});
  highest_issued_ = std::max(highest_issued_, save.number);
  fill(id, std::move(save));
  return id;
}

void SaveStore::protect(const Line& line, std::optional<SaveId> last_loaded) {
  const std::scoped_lock lock{mutex_};
  protected_line_ = line;
  last_loaded_ = last_loaded;
}

std::vector<SaveId> SaveStore::list(const std::string& mission) {
  drain();
  for (const std::string& name : mission.empty() ? missions_in(disk_, folder_) : std::vector{mission})
    rescan(name);
  const std::scoped_lock lock{mutex_};
  return newest_first([&](const Entry& save) {
    return (mission.empty() || save.info.mission == mission) && save.state != State::dropped;
  });
}

std::optional<SaveId> SaveStore::newest_readable(const std::string& mission, std::optional<SaveKind> kind) {
  for (const SaveId id : list(mission)) {
    if (kind.value_or(info(id).name.kind) == info(id).name.kind && open(id)) return id;
  }
  return std::nullopt;
}

std::shared_ptr<const Run> SaveStore::open(SaveId id) {
  std::unique_lock lock{mutex_};
  if (entry(id).run || entry(id).state != State::on_disk) return entry(id).run;
  const Path file = entry(id).info.file;
  lock.unlock();
  try {
    Save save = load_save(disk_, file);
    lock.lock();
    if (entry(id).state == State::on_disk) fill(id, std::move(save));
  } catch (const FileUnavailable& error) {
    notice(fmt::format("A save was passed over for now. {}", error.what()));
    return nullptr;
  } catch (const InputError& error) {
    notice(fmt::format("A save was passed over, and kept as it is. {}", error.what()));
    lock.lock();
    entry(id).state = State::damaged;
  }
  return entry(id).run;
}

Line SaveStore::cards_of(const Line& line) {
  Line cards;
  for (auto milestone = line.rbegin(); milestone != line.rend() && cards.size() < card_count; ++milestone) {
    // If the folder was emptied and its numbers reused, an ancestor's number may be an unrelated save's.
    const auto run = open(milestone->id);
    if (run && run->lived() == milestone->lived) cards.push_back(*milestone);
  }
  return cards;
}

Line SaveStore::ancestors_of(SaveId id) {
  open(id);
  const std::scoped_lock lock{mutex_};
  return entry(id).ancestors;
}

SaveInfo SaveStore::info(SaveId id) const {
  const std::scoped_lock lock{mutex_};
  return entries_[static_cast<std::size_t>(id)].info;
}

std::vector<std::string> SaveStore::take_notices() {
  const std::scoped_lock lock{mutex_};
  return std::exchange(notices_, {});
}

void SaveStore::notice(std::string text) {
  const std::scoped_lock lock{mutex_};
  if (said_.insert(text).second) notices_.push_back(std::move(text));
}

void SaveStore::rescan(const std::string& mission) {
  if (folder_.empty()) return;
  const Path folder = folder_ / to_path(mission);
  const FolderListing listing = look_in(disk_, folder);
  for (const std::string& remark : listing.remarks) notice(remark);

  std::unique_lock lock{mutex_};
  bool lost_any = false;
  for (Entry& save : entries_) {
    const auto is_it = [&](const SaveName& name) {
      return name.number == save.info.name.number && name.kind == save.info.name.kind;
    };
    if (save.info.mission != mission || save.info.file.empty() || std::ranges::any_of(listing.saves, is_it))
      continue;
    save.state = save.run ? State::in_memory : State::dropped;
    save.info.file.clear();
    lost_any = true;
  }
  for (const SaveName& name : listing.saves) {
    Entry& save = entry(find_or_add(mission, name));
    if (save.state != State::dropped) continue;
    save.state = State::on_disk;
    save.info.file = folder / name.text();
  }
  lock.unlock();
  if (lost_any && listing.saves.empty()) {
    notice(fmt::format(
        "The saves in {} have gone. Those made or loaded since the game started are still in memory.",
        to_text(folder)));
  }
}

SaveId SaveStore::find_or_add(const std::string& mission, SaveName name) {
  const auto found = std::ranges::find_if(entries_, [&](const Entry& save) {
    return save.info.name.number == name.number && save.info.name.kind == name.kind &&
           save.info.mission == mission;
  });
  const auto id = static_cast<SaveId>(found - entries_.begin());
  if (found == entries_.end()) entries_.push_back({{mission, name}, State::dropped});
  return id;
}

void SaveStore::fill(SaveId id, Save save) {
  Line ancestors;
  for (const Ancestor& ancestor : save.ancestors) {
    ancestors.push_back(
        {find_or_add(entry(id).info.mission, {SaveKind::autosave, ancestor.number}), ancestor.lived});
  }
  entry(id).ancestors = std::move(ancestors);
  entry(id).run = std::make_shared<const Run>(std::move(save.run));
}

std::vector<SaveId> SaveStore::newest_first(const std::function<bool(const Entry&)>& wanted) const {
  std::vector<SaveId> ids;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (wanted(entries_[index])) ids.push_back(static_cast<SaveId>(index));
  }
  std::ranges::stable_sort(ids, std::greater{}, [&](SaveId id) {
    return entries_[static_cast<std::size_t>(id)].info.name.number;
  });
  return ids;
}

}  // namespace story
