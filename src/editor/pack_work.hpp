// A pack that is open in the editor. It is saved as it changes.
#pragma once

#include "story/platform/task.hpp"
#include "story/sharing/pack_draft.hpp"
#include "story/view/canvas.hpp"

namespace story {

STORY_ENUM(PackPage, about, cast, shop, art, chapter, mission);

/// What the pack's pages say of one of its level files.
struct MissionSummary {
  std::string name;
  Path file;
};

struct PackWork {
  explicit PackWork(const PackDraft& opened) : draft(opened), saved(opened), last_step(opened) {}

  PackDraft draft;
  PackDraft saved;
  PackDraft last_step;
  std::vector<PackDraft> undoable;
  std::vector<PackDraft> redoable;
  float until_save = 0;
  bool has_failed_to_save = false;

  bool is_shown = true;
  PackPage page = PackPage::about;
  std::size_t chapter = 0;
  std::size_t contract = 0;
  Occasion occasion = Occasion::before;
  std::vector<std::size_t> replies;  // Chosen so far in the preview.
  const Message* message_to_focus = nullptr;
  std::string typed_path;

  bool is_stale = true;  // What follows must be read again.
  std::map<std::string, MissionSummary> missions;
  Pictures pictures;
  std::map<std::string, Image> picture_previews;
  std::vector<std::string> picture_troubles;
  std::map<std::string, std::string> unproved;  // Why, by mission. It is empty for one that is proved.
  Task<std::map<std::string, std::string>> proving;

  struct Export {
    Path file;
    std::string refusal;
  };
  Task<Export> exporting;

  std::string name_of_mission(const std::string& id) const {
    return missions.contains(id) ? missions.at(id).name : id;
  }
};

}  // namespace story
