#include "story/sharing/library.hpp"

#include "story/drafting/level_files.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/plan.hpp"
#include "story/platform/safe_write.hpp"
#include "story/sharing/pack_draft.hpp"
#include "story/sharing/pack_files.hpp"

namespace story {
namespace {

using EntryType = LibraryEntry::Type;

void add_entries(const Path& folder, int depth_left, std::vector<LibraryEntry>& entries) {
  for (const Path& path : real_disk().list(folder)) {
    std::error_code unknown;
    if (to_text(path.filename()).starts_with('.')) continue;
    if (is_pack_folder(path)) {
      entries.push_back({EntryType::pack, path});
    } else if (is_folder(path)) {
      entries.push_back({EntryType::folder, path});
      // One that cannot be listed is shown as empty.
      if (depth_left > 0 && !std::filesystem::is_symlink(path, unknown))
        trouble_with([&] { add_entries(path, depth_left - 1, entries); });
    } else if (extension_of(path) == ".json" || extension_of(path) == ".zip") {
      entries.push_back({extension_of(path) == ".zip" ? EntryType::archive : EntryType::level, path});
    }
  }
}

std::string folder_name_for(const std::string& typed) {
  const std::string name{trimmed(typed)};
  return is_plain_file_name(name) ? name : safe_stem(name);
}

Path unused_place_for(const Path& path, const Path& folder) {
  return unused_path(folder, to_text(path.stem()), to_text(path.extension()));
}

}  // namespace

std::vector<LibraryEntry> list_library(const Path& folder) {
  constexpr int deepest = 8;
  std::vector<LibraryEntry> entries;
  add_entries(folder, deepest, entries);
  return entries;
}

Path rename_entry(const LibraryEntry& entry, const std::string& name) {
  if (entry.type == EntryType::level) {
    Workfile workfile = Workfile::open(real_disk(), entry.path);
    Level level = workfile.level;
    level.name = name;
    workfile.save(real_disk(), level, {});
  } else if (entry.type == EntryType::pack) {
    std::vector<std::string> troubles;  // Only campaign.json is written.
    const PackDraft before = PackDraft::open(entry.path, troubles);
    PackDraft after = before;
    after.file.name = name;
    after.save(before);
  } else {
    Path renamed = entry.path.parent_path() /
                   to_path(folder_name_for(name) + (entry.type == EntryType::archive ? ".zip" : ""));
    if (renamed != entry.path) move_entry(entry.path, renamed);
    return renamed;
  }
  return entry.path;
}

Path duplicate_entry(const LibraryEntry& entry) {
  if (entry.type == EntryType::level) {
    Level level = load_level(entry.path).level;
    level.name += " copy";
    return write_under_new_name(real_disk(), entry.path.parent_path(), level.name, level_text(level));
  }
  const PackFiles pack = PackFiles::load(entry.path);
  CampaignFile file = load_pack_file(pack.root, pack);
  file.name += " copy";
  file.id = new_pack_id(file.name);
  Path folder = unused_path(entry.path.parent_path(), safe_stem(file.name));
  for (const auto& [name, bytes] : pack.files) {
    if (name != campaign_file_name) write_file(real_disk(), folder / to_path(name), bytes);
  }
  real_disk().make_folder(folder / "missions");
  write_campaign_file(folder, file);
  return folder;
}

Path move_to_folder(const LibraryEntry& entry, const Path& folder) {
  if (entry.path.parent_path() == folder) return entry.path;
  const std::vector<Path> plans =
      entry.type == EntryType::level ? plans_beside(entry.path) : std::vector<Path>();
  Path moved = unused_place_for(entry.path, folder);
  move_entry(entry.path, moved);
  for (const Path& plan : plans) {
    const std::string rest = to_text(plan.stem()).substr(to_text(entry.path.stem()).size());
    move_entry(plan, unused_path(folder, to_text(moved.stem()) + rest, ".plan"));
  }
  return moved;
}

Path make_subfolder(const Path& parent, const std::string& name) {
  Path folder = unused_path(parent, folder_name_for(name));
  real_disk().make_folder(folder);
  return folder;
}

void move_entry(const Path& from, const Path& to) {
  if (!is_missing(to)) throw InputError(to_text(to), "something else has that name");
  real_disk().make_folder(to.parent_path());
  std::error_code error;
  std::filesystem::rename(from, to, error);
  if (error) throw InputError(to_text(from), "cannot be moved: " + error.message());
}

Trashed move_to_trash(const PlayerFolder& player, const Path& path) {
  Trashed trashed{path, unused_place_for(path, player.trash())};
  move_entry(trashed.from, trashed.to);
  return trashed;
}

Path restore(const Trashed& trashed) {
  Path place = unused_place_for(trashed.from, trashed.from.parent_path());
  move_entry(trashed.to, place);
  return place;
}

}  // namespace story
