#include <fmt/format.h>

#include "actions.hpp"
#include "dialogs.hpp"
#include "pack_editing.hpp"
#include "story/level/level_file.hpp"
#include "story/sharing/library.hpp"
#include "story/sharing/packs.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

constexpr float pack_save_interval = 1;

bool has_pack(const EditorState& editor) { return editor.pack != nullptr; }

bool is_level_in_pack(const EditorState& editor) {
  std::error_code unknown;
  return editor.pack && std::filesystem::equivalent(editor.work->saved.file.parent_path(),
                                                    editor.pack->draft.folder / "missions", unknown);
}

void show_mission(PackWork& pack, std::size_t contract) {
  pack.page = PackPage::mission;
  pack.contract = contract;
  pack.is_stale = true;
}

void ask_for_new_pack(EditorState& editor) {
  ask_for_name(editor, "Name the new pack", "", [](EditorState& named, const std::string& name) {
    open_pack(named, PackDraft::create(named.host.player.levels(), name).folder);
  });
}

void ask_which_pack(EditorState& editor) {
  std::vector<Pick> picks;
  const Path levels = editor.host.player.levels();
  for (const LibraryEntry& entry : list_library(levels)) {
    if (entry.type != LibraryEntry::Type::pack) continue;
    const std::string name =
        if_readable([&] { return load_pack_file(entry.path).name; }).value_or(to_text(entry.path.filename()));
    picks.push_back({name, to_text(entry.path.lexically_relative(levels)),
                     [entry](EditorState& asked) { open_pack(asked, entry.path); }});
  }
  picks.push_back({"A new pack", {}, ask_for_new_pack});
  ask_to_pick(editor, "Open a pack", std::move(picks));
}

void toggle_pack_screen(EditorState& editor) {
  const std::optional<Path> own = pack_folder_of(editor.work->saved.file);
  if (own && !editor.shows_pack() && !is_level_in_pack(editor)) return open_pack(editor, *own);
  if (!editor.pack) return ask_which_pack(editor);
  editor.pack->is_shown = !editor.pack->is_shown;
  editor.pack->is_stale = true;
  if (save_pack(editor)) editor.load_pictures();
}

/// Returns the file of the new mission.
Path add_to_pack(EditorState& editor, const Level& level) {
  PackWork& pack = *editor.pack;
  show_mission(pack, pack.draft.add_mission(level, pack.chapter));
  save_pack(editor);
  const std::vector<Mission> missions = missions_of(pack.draft.folder);
  const auto added =
      std::ranges::find(missions, pack.draft.file.contracts[pack.contract].mission, &Mission::id);
  if (added == missions.end())
    throw InputError(to_text(pack.draft.folder), "the new mission's file is missing");
  return added->file;
}

/// From then on the work is on the pack's copy.
void add_this_level(EditorState& editor) {
  ask_for_name(editor, "Add to the pack as", editor.draft().level.name,
               [](EditorState& named, const std::string& name) {
                 named.edit("Set the level's name", [&](Draft& draft) { draft.level.name = name; });
                 named.work->saved = Workfile::open(real_disk(), add_to_pack(named, named.draft().level));
                 named.work->saved.level = named.draft().level;
                 named.recovery.discard();
                 named.load_pictures();
                 named.pack->is_shown = true;
               });
}

void ask_for_new_mission(EditorState& editor) {
  ask_for_name(editor, "Name the new mission", "", [](EditorState& named, const std::string& name) {
    Level level = Workfile::untitled().level;
    level.name = name;
    level.author = named.pack->draft.file.author;
    ask_to_open(named, add_to_pack(named, level));
  });
}

void ask_which_level_to_add(EditorState& editor) {
  std::vector<Pick> picks;
  for (const auto& [id, mission] : editor.pack->missions) {
    if (editor.pack->draft.file.index_of(id)) continue;
    picks.push_back({mission.name, "Taken out of this pack", [listed = id](EditorState& asked) {
                       show_mission(*asked.pack, asked.pack->draft.list_mission(listed, asked.pack->chapter));
                     }});
  }
  const Path levels = editor.host.player.levels();
  for (const Path& file : json_files_under(levels)) {
    if (const auto parsed = if_readable([&] { return load_level(file); }))
      picks.push_back({parsed->level.name, to_text(file.lexically_relative(levels)),
                       [file](EditorState& asked) { add_to_pack(asked, load_level(file).level); }});
  }
  ask_to_pick(editor, "Add a copy of a level", std::move(picks));
}

void start_export(EditorState& editor) {
  if (!save_pack(editor)) return;
  editor.pack->is_stale = true;
  editor.pack->exporting =
      Task<PackWork::Export>([player = editor.host.player, folder = editor.pack->draft.folder,
                              catalogue = editor.own_catalogue](const Cancelled& cancelled) {
        try {
          return PackWork::Export{export_pack(player, folder, catalogue, cancelled)};
        } catch (const InputError& error) {
          return PackWork::Export{{}, error.what()};
        }
      });
}

void finish_export(EditorState& editor) {
  const PackWork::Export result = editor.pack->exporting.take();
  if (result.file.empty()) return ask(editor, "Not exported", result.refusal, {{"Close"}});
  // Undo must not bring back a number that has been used.
  PackWork& pack = *editor.pack;
  const int version = pack.last_step.file.version = pack.draft.file.version =
      std::min(pack.draft.file.version + 1, last_pack_version);
  for (std::vector<PackDraft>* steps : {&pack.undoable, &pack.redoable}) {
    for (PackDraft& step : *steps) step.file.version = version;
  }
  const EditorShell& shell = editor.host.shell;
  const std::string name = shell.hand_over(result.file);
  std::vector<Answer> choices{{"Close"}};
  if (!is_missing(result.file))
    choices.push_back({shell.show_file_label,
                       [file = result.file](EditorState& asked) { asked.host.shell.show_file(file); }});
  ask(editor, "Exported", name + " is all that a player needs. They drop it on the game's window.",
      std::move(choices));
}

void step_through(PackWork& pack, std::vector<PackDraft>& from, std::vector<PackDraft>& to) {
  to.push_back(pack.draft);
  pack.last_step = pack.draft = std::move(from.back());
  from.pop_back();
  pack.is_stale = true;
}

void read_pack_files(PackWork& pack) {
  pack.missions.clear();
  for (const Mission& mission : missions_of(pack.draft.folder))
    pack.missions[mission.id] = {
        if_readable([&] { return load_level(mission.file).level.name; }).value_or(mission.id), mission.file};
  pack.picture_previews.clear();
  pack.picture_troubles.clear();
  pack.pictures = pictures_in(real_disk(), pack.draft.folder / "art", pack.draft.file.picture_heights,
                              pack.picture_troubles);
  pack.unproved.clear();
  pack.proving =
      Task<std::map<std::string, std::string>>([missions = pack.missions](const Cancelled& cancelled) {
        std::map<std::string, std::string> reasons;
        for (const auto& [id, mission] : missions)
          reasons[id] = why_unproved(mission.file, real_disk(), cancelled);
        return reasons;
      });
}

}  // namespace

void open_pack(EditorState& editor, const Path& folder) {
  if (!save_pack(editor)) return;
  std::vector<std::string> troubles;
  editor.settle();
  editor.pack = std::make_unique<PackWork>(PackDraft::open(folder, troubles));
  std::ranges::for_each(troubles, editor.host.warn);
}

void add_picture_to_pack(EditorState& editor, const Path& file) {
  const std::optional<Path> own = pack_folder_of(editor.work->saved.file);
  if (!editor.shows_pack() && !own)
    throw InputError(to_text(file), "a picture belongs to a pack. See the Pack menu.");
  const std::string name =
      (editor.shows_pack() ? editor.pack->draft : PackDraft{own.value_or(Path())}).add_picture(file);
  editor.load_pictures();
  editor.host.tell(in_quotes(name) + " is at the top of the palette, in each of this pack's missions.");
  if (!editor.pack) return;
  editor.pack->is_stale = true;
  editor.pack->page = PackPage::art;
}

bool save_pack(EditorState& editor) {
  if (!editor.pack) return true;
  PackWork& pack = *editor.pack;
  try {
    if (pack.draft != pack.saved) pack.draft.save(pack.saved);
  } catch (const InputError& error) {
    pack.has_failed_to_save = true;
    editor.host.warn(fmt::format("The pack is not saved. {}", error.what()));
    return false;
  }
  pack.saved = pack.draft;
  pack.has_failed_to_save = false;
  return true;
}

void keep_pack_up_to_date(EditorState& editor, float elapsed) {
  if (!editor.pack) return;
  PackWork& pack = *editor.pack;
  const bool is_step = !ImGui::IsAnyItemActive() && pack.draft != pack.last_step;
  if (is_step) {
    pack.undoable.push_back(std::exchange(pack.last_step, pack.draft));
    pack.redoable.clear();
  }
  if (pack.until_save -= elapsed; is_step || (pack.until_save <= 0 && !pack.has_failed_to_save)) {
    pack.until_save = pack_save_interval;
    save_pack(editor);
  }
  if (pack.proving.is_ready()) pack.unproved = pack.proving.take();
  if (pack.exporting.is_ready() && !editor.dialog) finish_export(editor);
  if (!pack.is_shown || !std::exchange(pack.is_stale, false)) return;
  if (std::string trouble = trouble_with([&] { read_pack_files(pack); }); !trouble.empty())
    editor.host.warn(std::move(trouble));
}

void add_pack_actions(const MenuBuilder& menu) {
  const std::size_t first = menu.actions.size();
  menu.add("New pack", {}, ask_for_new_pack);
  menu.add("Open a pack", {}, ask_which_pack);
  menu.add("Switch between the pack and the level", {{SDLK_F3}}, toggle_pack_screen);
  menu.add("Add this level to the pack", {}, add_this_level).when([](auto& editor) {
    return has_pack(editor) && !is_level_in_pack(editor);
  });
  menu.add("New mission", {}, ask_for_new_mission).when(has_pack);
  menu.add("Export the pack", {},
           [](auto& editor) {
             is_level_in_pack(editor) ? once_work_is_safe(editor, start_export) : start_export(editor);
           })
      .when([](auto& editor) { return has_pack(editor) && !editor.pack->exporting; });

  const std::size_t first_of_screen = menu.actions.size();
  menu.add("Add a level", {}, ask_which_level_to_add);
  menu.add("New chapter", {}, [](auto& editor) {
    PackWork& pack = *editor.pack;
    pack.page = PackPage::chapter;
    pack.chapter = pack.draft.file.chapters.size();
    pack.draft.file.chapters.push_back(fmt::format("Chapter {}", pack.chapter + 1));
  });
  menu.add("Undo in the pack", {{SDLK_z, true}},
           [](auto& editor) { step_through(*editor.pack, editor.pack->undoable, editor.pack->redoable); })
      .when([](auto& editor) { return !editor.pack->undoable.empty(); });
  menu.add("Redo in the pack", {{SDLK_y, true}, {SDLK_z, true, true}},
           [](auto& editor) { step_through(*editor.pack, editor.pack->redoable, editor.pack->undoable); })
      .when([](auto& editor) { return !editor.pack->redoable.empty(); });
  for (std::size_t index = first; index < menu.actions.size(); ++index) {
    menu.actions[index].works_in_pack = true;
    menu.actions[index].works_in_level = index < first_of_screen;
  }
}

}  // namespace story
