// Putting the files of one player's folder into another.

#include <nlohmann/json.hpp>

#include "story/base/hash.hpp"
#include "story/campaign/progress.hpp"
#include "story/history/archive.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/platform/file_names.hpp"
#include "story/platform/safe_write.hpp"
#include "story/saves/level_index.hpp"
#include "story/saves/save_folder.hpp"
#include "story/sharing/backup.hpp"

namespace story {
namespace {

bool holds(const Path& path, const std::string& bytes) {
  return if_readable([&] { return real_disk().read(path, bytes.size()); }) == bytes;
}

/// One file, named "", or the files of a pack, named "/campaign.json" and so on.
using Bundle = FolderFiles;

/// As NAME-2 if the name is taken by something else, and so on.
void add_bundle(const Path& wanted, const Bundle& bundle) {
  const bool is_file = bundle.contains("");
  const std::string stem = to_text(is_file ? wanted.stem() : wanted.filename());
  for (int number = 1;; ++number) {
    const Path place =
        numbered_path(wanted.parent_path(), stem, number, is_file ? to_text(wanted.extension()) : "");
    const auto path_of = [&](const std::string& name) { return Path(place) += to_path(name); };
    const auto is_there = [&](const auto& file) {
      return file.first.ends_with('/') || holds(path_of(file.first), file.second);
    };
    if (std::ranges::all_of(bundle, is_there)) return;
    if (!is_missing(place)) continue;
    for (const auto& [name, bytes] : bundle) {
      if (!name.ends_with('/')) write_new_file(real_disk(), path_of(name), bytes);
    }
    return;
  }
}

Bundle take_folder(FolderFiles& files, const std::string& folder) {
  Bundle taken;
  for (auto file = files.lower_bound(folder + '/');
       file != files.end() && file->first.starts_with(folder + '/');) {
    taken[file->first.substr(folder.size())] = std::move(file->second);
    file = files.erase(file);
  }
  return taken;
}

/// Two folders have given the same numbers to different saves. Those that are new here follow the rest.
class SaveMerger {
 public:
  explicit SaveMerger(Path folder)
      : folder_(std::move(folder)), offset_(highest_number_in(real_disk(), folder_)) {}

  /// Takes those that it can read out of `files`, whose names are "/MISSION/NAME".
  void merge(Bundle& files) {
    // An ancestor that is already here must be known before its descendants are written.
    std::erase_if(files, [&](const auto& file) { return is_known(file.first, file.second); });
    std::erase_if(files, [&](const auto& file) { return add(file.first, file.second); });
  }

  int number_for(int theirs) const {
    if (known_.contains(theirs)) return known_.at(theirs);
    return theirs == 0 ? 0 : theirs + std::min(offset_, highest_save_number - theirs);
  }

 private:
  Path path_of(const std::string& name) const { return Path(folder_) += to_path(name); }

  static std::optional<std::uint64_t> run_hash(const std::function<std::string()>& bytes) {
    return if_readable([&] { return hash_of_text(member(unpack_archive(bytes()), "run").dump()); });
  }

  bool is_known(const std::string& name, const std::string& bytes) {
    const Path mission = path_of(name).parent_path();
    const auto [own, is_new] = numbers_by_run_.try_emplace(mission);
    for (const Path& file : is_new ? real_disk().list(mission) : std::vector<Path>()) {
      const std::optional<SaveName> own_name = SaveName::parse(to_text(file.filename()));
      const auto hash = run_hash([&] { return real_disk().read(file, largest_archive); });
      if (own_name && hash) own->second[{*hash, own_name->kind}] = own_name->number;
    }
    const std::optional<SaveName> theirs = SaveName::parse(to_text(path_of(name).filename()));
    const auto hash = own->second.empty() ? std::nullopt : run_hash([&] { return bytes; });
    if (!theirs || !hash || !own->second.contains({*hash, theirs->kind})) return false;
    known_[theirs->number] = own->second.at({*hash, theirs->kind});
    return true;
  }

  bool add(const std::string& name, const std::string& bytes) const {
    const std::optional<SaveName> theirs = SaveName::parse(to_text(path_of(name).filename()));
    if (!theirs || offset_ == 0) return false;
    // As JSON, so that nothing else in it can change.
    const std::optional<std::string> renumbered = if_readable([&] {
      const Save save = decode_save(bytes);
      Json document = unpack_archive(bytes);
      document["number"] = number_for(save.number);
      for (std::size_t index = 0; index < save.ancestors.size(); ++index)
        document["ancestors"][index]["number"] = number_for(save.ancestors[index].number);
      return pack_archive(std::move(document));
    });
    const SaveName own{theirs->kind, number_for(theirs->number)};
    return renumbered && write_new_file(real_disk(), path_of(name).replace_filename(own.text()), *renumbered);
  }

  Path folder_;
  int offset_;
  std::map<int, int> known_;
  std::map<Path, std::map<std::pair<std::uint64_t, SaveKind>, int>> numbers_by_run_;
};

/// The one that is not the best becomes a kept replay.
void merge_best_run(const PlayerFolder& player, const Path& file, const std::string& bytes) {
  if (holds(file, bytes) || (is_missing(file) && write_new_file(real_disk(), file, bytes))) return;
  const auto is_theirs_better = [&] {
    return replaces_best_run(decode_replay_end(bytes), load_replay_end(file));
  };
  const Path kept = player.replays() / file.filename();
  if (if_readable(is_theirs_better) != true) return add_bundle(kept, {{"", bytes}});
  add_bundle(kept, {{"", real_disk().read(file, largest_archive)}});
  write_file(real_disk(), file, bytes);
}

/// Takes it out of `files`.
std::optional<Json> take_document(FolderFiles& files, const Path& file) {
  const auto node = files.extract(to_text(file.filename()));
  if (!node) return std::nullopt;
  return within(node.key(), [&] { return parse_json(node.mapped()); });
}

}  // namespace

void merge_files(const PlayerFolder& player, FolderFiles files) {
  // Read first, so that a damaged one stops it before anything has changed.
  const std::optional<Json> settings = take_document(files, player.settings());
  const std::optional<Json> index = take_document(files, player.level_index());
  const std::optional<Json> stored_progress = take_document(files, player.progress());
  Progress progress = stored_progress
                          ? within("progress.json", [&] { return Progress::from_json(*stored_progress); })
                          : Progress{};

  SaveMerger saves{player.saves()};
  const std::string saves_name = to_text(player.saves().filename());
  Bundle other_saves = take_folder(files, saves_name);
  saves.merge(other_saves);
  for (auto& [name, bytes] : other_saves) files[saves_name + name] = std::move(bytes);

  std::set<std::string> packs;
  for (const auto& [name, bytes] : files) {
    const std::size_t slash = name.rfind('/');
    if (slash != name.find('/') && name.substr(slash + 1) == campaign_file_name)
      packs.insert(name.substr(0, slash));
  }
  for (const std::string& pack : packs) add_bundle(player.root / to_path(pack), take_folder(files, pack));

  for (const auto& [name, bytes] : files) {
    const Path path = player.root / to_path(name);
    if (name.ends_with('/')) {
      real_disk().make_folder(path);
    } else if (path.parent_path() == player.best_runs()) {
      merge_best_run(player, path, bytes);
    } else if (path.parent_path() != player.root) {  // Each folder keeps its own good copies.
      add_bundle(path, {{"", bytes}});
    }
  }

  for (auto& [mission, win] : progress.wins) win.after_save = saves.number_for(win.after_save);
  if (stored_progress) queue_change(real_disk(), player.progress(), Progress{}.to_json(), progress.to_json());
  if (settings) queue_change(real_disk(), player.settings(), Json::object(), *settings);
  if (index) queue_change(real_disk(), player.level_index(), LevelIndex::to_json({}), *index);
}

}  // namespace story
