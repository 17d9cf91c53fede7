// A folder of missions with their order, story and pictures: the game's own, or a pack.
#pragma once

#include <memory>

#include "story/campaign/campaign_file.hpp"
#include "story/campaign/story.hpp"
#include "story/level/pictures.hpp"

namespace story {

/// A level file, and the name that its saves and progress go under.
struct Mission {
  std::string id;
  Path file;
};

/// The files in a campaign's `missions`. An id is the file's stem, less any number that it starts with, so
/// that saves outlive a change of order.
std::vector<Mission> missions_of(const Path& folder, const Disk& disk = real_disk());

/// A pack's campaign.json, with an id and a name from its folder if it gives none.
CampaignFile load_pack_file(const Path& folder, const Disk& disk = real_disk());
/// What progress and saves call a pack's mission.
std::string id_in_pack(const std::string& pack, const std::string& mission);
/// The id of the pack that a mission belongs to. Empty for any other.
std::string pack_of(std::string_view mission);
/// The folder of the pack that has the file among its missions.
std::optional<Path> pack_folder_of(const Path& level_file);
/// Those that a level's file can use. A level outside any pack has none.
Pictures pictures_for(const Path& level_file);

/// In a pack, each mission's id and each flag of the story begins with the pack's id, so that one record of
/// progress holds them all.
class Campaign {
 public:
  // These throw an InputError that names the file and the cause.
  static Campaign shipped(const Path& folder);
  /// A mission, a story or a picture that is broken is among its `troubles`, and stops nothing else.
  static Campaign pack(const Path& folder, const Disk& disk = real_disk());

  Path folder;
  CampaignFile file;
  Storybook storybook;
  Pictures pictures;
  std::vector<Mission> missions;
  std::vector<std::string> troubles;

  const Mission* find(const std::string& id) const;
  /// Null if the file is not one of its missions.
  const Mission* mission_in(const Path& level_file) const;
  /// Throws an InputError if its file is missing.
  const Mission& mission_for(std::size_t contract) const;
  Episode episode(std::size_t contract, const Disk& disk = real_disk()) const;

 private:
  Campaign(Path root, CampaignFile contents, const Disk& disk);

  std::string prefix_;
};

using CampaignPtr = std::shared_ptr<const Campaign>;

}  // namespace story
