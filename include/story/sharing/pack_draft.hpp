// A pack being edited: all of it but its levels and pictures, which stay in their files. Whatever touches the
// disk throws an InputError that names the file and the cause.
#pragma once

#include "story/campaign/campaign.hpp"

namespace story {

/// One that no other maker's pack will have.
std::string new_pack_id(const std::string& name);
void write_campaign_file(const Path& folder, const CampaignFile& file);

struct PackDraft {
  Path folder;
  CampaignFile file;
  Storybook storybook;
  std::map<std::string, Episode> episodes;  // By mission.

  /// Makes a folder for it in `parent`.
  static PackDraft create(const Path& parent, const std::string& name);
  /// A story that cannot be read is left empty, and `troubles` says why.
  static PackDraft open(const Path& folder, std::vector<std::string>& troubles);

  /// The text of each of its files, by name.
  std::map<std::string, std::string> texts() const;
  /// Writes the files that differ from `before`. One that was typed by hand, or changed by something else, is
  /// first kept as a backup.
  void save(const PackDraft& before) const;

  /// Writes the level among its missions, and lists it last in that chapter. Returns its place in the list.
  std::size_t add_mission(const Level& level, std::size_t chapter);
  /// The same, for one that is among its files already.
  std::size_t list_mission(const std::string& id, std::size_t chapter);
  /// Its file and its story stay.
  void unlist_mission(std::size_t contract);
  /// One place earlier or later, which at the end of a chapter is in the next. Returns its new place.
  std::size_t move_mission(std::size_t contract, bool later);
  /// Its missions join the chapter before. The only chapter stays.
  void remove_chapter(std::size_t chapter);

  /// Copies a PNG or an SVG into its art. Returns the name that a decor gives it.
  std::string add_picture(const Path& source) const;

  friend bool operator==(const PackDraft&, const PackDraft&) = default;
};

}  // namespace story
