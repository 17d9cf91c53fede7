#include "story/sharing/packs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "story/level/level_file.hpp"
#include "story/pilot/proof.hpp"
#include "story/platform/file_names.hpp"
#include "story/platform/safe_write.hpp"
#include "story/sharing/library.hpp"

namespace story {
namespace {

/// Hidden, and removed unless it has been moved.
struct ScratchFolder {
  explicit ScratchFolder(const Path& parent) : path(unused_path(parent, ".installing")) {
    real_disk().make_folder(path);
  }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  Path path;
};

void add_faults(const Level& level, const Contract& contract, const Catalogue& catalogue,
                std::vector<std::string>& faults) {
  Problems problems;
  add_art_problems(catalogue, level, problems);
  if (!problems.empty()) faults.push_back(in_quotes(level.name) + ": " + problems.front().message);
  if (contract.request_if_any() == nullptr) return;
  const std::map<Measure, Kind> counted{{Measure::knocked_out, Kind::guard},
                                        {Measure::killed, Kind::guard},
                                        {Measure::witnesses, Kind::guard},
                                        {Measure::laptops_read, Kind::laptop},
                                        {Measure::selves_lost, Kind::self}};
  for (const auto& [measure, least] : contract.request.least) {
    double most = contract.request.most.contains(measure) ? contract.request.most.at(measure) : INFINITY;
    if (counted.contains(measure))
      most = std::min(
          most, static_cast<double>(std::ranges::count(level.things, counted.at(measure), &Thing::kind)));
    if (least > most)
      faults.push_back(fmt::format("{}: its request needs {} {}, and there can be {} at most",
                                   in_quotes(level.name), least, name_of(measure), most));
  }
}

void drop_unlisted_missions(PackFiles& pack, const Campaign& campaign) {
  for (const Mission& mission : campaign.missions) {
    if (campaign.file.index_of(mission.id)) continue;
    for (const Path& plan : plans_beside(mission.file, pack))
      pack.files.erase("missions/" + to_text(plan.filename()));
    pack.files.erase("missions/" + to_text(mission.file.filename()));
    const std::string id = mission.id.substr(id_in_pack(campaign.file.id, "").size());
    if (is_mission_id(id)) pack.files.erase("story/" + id + ".json");
  }
}

}  // namespace

std::optional<Path> installed_pack(const PlayerFolder& player, const std::string& id) {
  for (const LibraryEntry& entry : list_library(player.levels())) {
    if (entry.type == LibraryEntry::Type::pack &&
        if_readable([&] { return load_pack_file(entry.path).id; }) == id)
      return entry.path;
  }
  return std::nullopt;
}

Path install_pack(const PlayerFolder& player, const PackFiles& pack) {
  const CampaignFile file = load_pack_file(pack.root, pack);
  const ScratchFolder scratch{player.levels()};
  real_disk().make_folder(scratch.path / "missions");
  for (const auto& [name, bytes] : pack.files) write_file(real_disk(), scratch.path / to_path(name), bytes);

  const std::optional<Path> older = installed_pack(player, file.id);
  const std::optional<Trashed> trashed = older ? std::optional(move_to_trash(player, *older)) : std::nullopt;
  Path folder = older.value_or(unused_path(player.levels(), safe_stem(file.name)));
  try {
    move_entry(scratch.path, folder);
  } catch (const InputError&) {
    if (trashed) restore(*trashed);
    throw;
  }
  return folder;
}

std::string why_unproved(const Path& level_file, const Disk& disk, const Cancelled& cancelled) try {
  const auto stage =
      std::make_shared<const Stage>(playable(load_level(level_file, disk), to_text(level_file)));
  std::string why = "it has no proof. Win it in the editor, or keep the solver's win";
  if (!stage->level().proof.empty()) why = attempt_proof(stage, "proof", cancelled).failure.value_or("");
  for (const Path& plan : plans_beside(level_file, disk)) {
    const auto play = [&] { return run_plan(load_plan(plan, disk), stage, cancelled).outcome(); };
    if (!why.empty() && if_readable(play) == Outcome::won) why.clear();
  }
  return why.empty() ? why : in_quotes(stage->level().name) + ": " + why;
} catch (const InputError& error) {
  return error.what();
}

Path export_pack(const PlayerFolder& player, const Path& folder, const Catalogue& catalogue,
                 const Cancelled& cancelled) {
  PackFiles pack = PackFiles::load(folder);
  const Campaign campaign = Campaign::pack(pack.root, pack);
  const Catalogue with_pictures = catalogue.with(campaign.pictures);
  std::vector<std::string> faults = campaign.troubles;
  for (std::size_t index = 0; index < campaign.file.contracts.size(); ++index) {
    const Contract& contract = campaign.file.contracts[index];
    if (!contract.trouble.empty()) continue;
    faults.push_back(why_unproved(campaign.mission_for(index).file, pack, cancelled));
    add_faults(load_level(campaign.mission_for(index).file, pack).level, contract, with_pictures, faults);
  }
  std::erase(faults, "");
  if (!faults.empty()) throw InputError(fmt::format("{}.", fmt::join(faults, ".\n")));

  drop_unlisted_missions(pack, campaign);
  Path file = unused_path(
      player.exports(), fmt::format("{}-v{}", safe_stem(campaign.file.name), campaign.file.version), ".zip");
  write_file(real_disk(), file, pack.zipped());
  return file;
}

}  // namespace story
