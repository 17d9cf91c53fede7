#include "story/campaign/campaign.hpp"

#include <algorithm>

#include "story/level/level_file.hpp"
#include "story/platform/file_names.hpp"

namespace story {
namespace {

constexpr char pack_separator = '+';

void add_prefix_to_flags(std::vector<Message>& messages, const std::string& prefix) {
  const auto add = [&](std::string& flag) { flag.insert(0, flag.empty() ? "" : prefix); };
  for (Message& message : messages) {
    add(message.only_if);
    add(message.unless);
    for (Reply& reply : message.replies) {
      add(reply.sets);
      add_prefix_to_flags(reply.then, prefix);
    }
  }
}

}  // namespace

std::vector<Mission> missions_of(const Path& folder, const Disk& disk) {
  std::vector<Mission> missions;
  for (const Path& file : json_files_in(folder / "missions", disk)) {
    const std::string stem = to_text(file.stem());
    const std::size_t dash = stem.find_first_not_of("0123456789");
    const bool is_numbered = dash != 0 && dash != std::string::npos && stem[dash] == '-';
    missions.push_back({is_numbered ? stem.substr(dash + 1) : stem, file});
  }
  return missions;
}

CampaignFile load_pack_file(const Path& folder, const Disk& disk) {
  CampaignFile file = CampaignFile::load(folder / campaign_file_name, disk);
  if (trimmed(file.name).empty())
    file.name = to_text(extension_of(folder) == ".zip" ? folder.stem() : folder.filename());
  file.id = safe_stem(file.id.empty() ? file.name : file.id);
  return file;
}

std::string id_in_pack(const std::string& pack, const std::string& mission) {
  return pack.empty() ? mission : pack + pack_separator + mission;
}

std::string pack_of(std::string_view mission) {
  const std::size_t separator = mission.find(pack_separator);
  return std::string(mission.substr(0, separator == std::string_view::npos ? 0 : separator));
}

std::optional<Path> pack_folder_of(const Path& level_file) {
  std::error_code unknown;
  const Path missions = std::filesystem::absolute(level_file, unknown).lexically_normal().parent_path();
  const bool is_in_pack =
      !level_file.empty() && missions.filename() == "missions" && is_pack_folder(missions.parent_path());
  return is_in_pack ? std::optional(missions.parent_path()) : std::nullopt;
}

Pictures pictures_for(const Path& level_file) {
  const std::optional<Path> folder = pack_folder_of(level_file);
  std::vector<std::string> troubles;  // Opening or checking the pack tells of them.
  const auto read = [&] {
    return pictures_in(real_disk(), *folder / "art", load_pack_file(*folder).picture_heights, troubles);
  };
  return folder ? if_readable(read).value_or(Pictures{}) : Pictures{};
}

Campaign::Campaign(Path root, CampaignFile contents, const Disk& disk)
    : folder(std::move(root)),
      file(std::move(contents)),
      missions(missions_of(folder, disk)),
      prefix_(id_in_pack(file.id, "")) {
  if (file.contracts.empty()) throw InputError(to_text(folder / campaign_file_name), "it has no missions");
  for (Contract& contract : file.contracts) contract.mission.insert(0, prefix_);
  for (Mission& mission : missions) mission.id.insert(0, prefix_);
  pictures = pictures_in(disk, folder / "art", file.picture_heights, troubles);
  troubles.push_back(trouble_with([&] { storybook = Storybook::load(folder / "story", disk); }));
  std::erase(troubles, "");
}

Campaign Campaign::shipped(const Path& folder) {
  return {folder, CampaignFile::load(folder / campaign_file_name), real_disk()};
}

Campaign Campaign::pack(const Path& folder, const Disk& disk) {
  Campaign pack{folder, load_pack_file(folder, disk), disk};
  for (std::size_t index = 0; index < pack.file.contracts.size(); ++index) {
    pack.file.contracts[index].trouble = trouble_with([&] {
      const Path& level = pack.mission_for(index).file;
      playable(load_level(level, disk), to_text(level));
    });
    pack.troubles.push_back(pack.file.contracts[index].trouble);
    pack.troubles.push_back(trouble_with([&] { pack.episode(index, disk); }));
  }
  std::erase(pack.troubles, "");
  return pack;
}

const Mission* Campaign::find(const std::string& id) const {
  const auto found = std::ranges::find(missions, id, &Mission::id);
  return found == missions.end() ? nullptr : &*found;
}

const Mission* Campaign::mission_in(const Path& level_file) const {
  std::error_code missing;
  for (const Mission& mission : missions) {
    if (std::filesystem::equivalent(mission.file, level_file, missing)) return &mission;
  }
  return nullptr;
}

const Mission& Campaign::mission_for(std::size_t contract) const {
  const std::string& id = file.contracts[contract].mission;
  const Mission* mission = find(id);
  if (mission == nullptr)
    throw InputError(to_text(folder / "missions"),
                     "it has no mission called " + in_quotes(id.substr(prefix_.size())));
  return *mission;
}

Episode Campaign::episode(std::size_t contract, const Disk& disk) const {
  Episode episode =
      Episode::load(folder / "story", file.contracts[contract].mission.substr(prefix_.size()), disk);
  for (std::vector<Message>& scene : episode.scenes) add_prefix_to_flags(scene, prefix_);
  return episode;
}

}  // namespace story
