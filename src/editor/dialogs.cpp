#include "dialogs.hpp"

#include <fmt/format.h>

#include "actions.hpp"
#include "pack_editing.hpp"
#include "story/base/text.hpp"
#include "story/generator/generator_task.hpp"
#include "story/level/level_file.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

void write_level(EditorState& editor, Workfile target, const Continuation& then) {
  const Workfile before = target;
  target.save(real_disk(), editor.draft().level, editor.host.player.levels());
  editor.host.on_saved(target.file, before.file.empty() ? nullptr : &before.level, target.level);
  editor.work->saved = std::move(target);
  editor.work->changed_on_disk = false;
  editor.recovery.discard();
  editor.load_pictures();
  editor.host.tell("Saved as " + to_text(editor.work->saved.file));
  if (then) then(editor);
}

void save_under_new_name(EditorState& editor, const Continuation& then) {
  ask_for_name(editor, "Save in your levels", editor.draft().level.name,
               [then](EditorState& named, const std::string& name) {
                 named.edit("Set the level's name", [&](Draft& draft) { draft.level.name = name; });
                 write_level(named, {}, then);
               });
}

void start_on(EditorState& editor, Workfile workfile) {
  editor.choose(Tool::select);
  editor.recovery.discard();
  editor.work = std::make_unique<OpenLevel>(std::move(workfile));
  editor.outliner_search.clear();
  if (editor.pack) editor.pack->is_shown = false;
  editor.load_pictures();
  editor.refresh();
}

void recover(EditorState& editor, const Recovered& recovered) {
  Workfile workfile = Workfile::untitled();
  try {
    if (!recovered.file.empty()) workfile = Workfile::open(real_disk(), recovered.file);
  } catch (const InputError& error) {
    editor.host.warn(fmt::format("{}. Saving will make a new file.", error.what()));
  }
  const bool is_outdated = workfile.is_outdated = recovered.is_older_than(workfile);
  start_on(editor, std::move(workfile));
  editor.work->changed_on_disk = is_outdated;
  editor.edit("Recover", [&](Draft& draft) { draft = Draft::of(recovered.level); });
  editor.recovery.adopt(recovered);
}

void wait_for_generator(EditorState& editor, const Recipe& recipe) {
  editor.dialog = {"Casing the joint", [task = std::make_shared<GeneratorTask>(recipe, editor.host.assets)](
                                           EditorState& waiting) {
                     widgets::paragraph(task->progress());
                     if (widgets::button("Cancel")) return true;
                     if (!task->poll()) return false;
                     const Level level = task->level();
                     start_on(waiting, Workfile::untitled());
                     waiting.edit("Generate a heist", [&](Draft& draft) { draft = Draft::of(level); });
                     return true;
                   }};
  editor.dialog->is_working = true;
}

/// Asks about each in turn, until one is recovered.
void offer_each(EditorState& editor, std::vector<Recovered> found) {
  if (found.empty()) return;
  const Recovered recovered = found.front();
  found.erase(found.begin());
  const Continuation pass = [found](EditorState& asked) { offer_each(asked, found); };
  const Continuation discard = [pass, copy = recovered.copy](EditorState& asked) {
    real_disk().remove(copy);
    pass(asked);
  };
  std::string question = fmt::format("The editor closed before {} was saved. It has {} things.",
                                     in_quotes(recovered.level.name), recovered.level.things.size());
  const auto saved = if_readable([&] { return Workfile::open(real_disk(), recovered.file); });
  if (saved && recovered.is_older_than(*saved))
    question +=
        fmt::format(" Its file, {}, is newer: it has been saved since.", to_text(recovered.file.filename()));
  ask(editor, "Recover your work?", std::move(question),
      {{"Recover", [recovered](EditorState& asked) { recover(asked, recovered); }},
       {"Not now", pass},
       {"Delete it", discard}});
}

}  // namespace

void once_work_is_safe(EditorState& editor, const Continuation& then) {
  editor.settle();
  if (!editor.has_unsaved_work()) return then(editor);
  editor.recovery.keep_now(editor.work->saved, editor.draft().level);
  ask(editor, "Save your changes?",
      fmt::format("{} has changes that are not saved.", in_quotes(editor.draft().level.name)),
      {{"Save", [then](EditorState& asked) { save(asked, then); }}, {"Don't save", then}, {"Cancel"}});
}

void save(EditorState& editor, const Continuation& then) {
  const Workfile& saved = editor.work->saved;
  if (saved.file.empty()) return save_under_new_name(editor, then);
  const auto overwrite = [then](EditorState& asked) { write_level(asked, asked.work->saved, then); };
  if (!saved.has_changed_on_disk(real_disk())) return overwrite(editor);
  ask(editor, "The file has changed",
      fmt::format("{} is newer than the version that this work began from. If you overwrite it, a backup is "
                  "kept beside it.",
                  to_text(saved.file)),
      {{"Save as a new level", [then](EditorState& asked) { save_under_new_name(asked, then); }},
       {"Overwrite it", overwrite},
       {"Cancel"}});
}

void save_as(EditorState& editor) { save_under_new_name(editor, {}); }

void save_copy(EditorState& editor) {
  ask_for_name(editor, "Save a copy in your levels", editor.draft().level.name + " copy",
               [](EditorState& named, const std::string& name) {
                 Level copy = named.draft().level;
                 copy.name = name;
                 Workfile target;
                 target.save(real_disk(), copy, named.host.player.levels());
                 named.host.on_saved(target.file, nullptr, copy);
                 named.host.tell("A copy is saved as " + to_text(target.file));
               });
}

void ask_for_new_level(EditorState& editor) {
  once_work_is_safe(editor, [](EditorState& safe) { start_on(safe, Workfile::untitled()); });
}

void ask_for_generated_level(EditorState& editor) {
  std::vector<Pick> picks;
  for (int selves = 1; selves <= most_selves_in_a_job; ++selves) {
    for (Recipe recipe{fresh_seed(), std::max(selves - 1, 1), selves}; recipe.depth <= deepest_job;
         ++recipe.depth) {
      picks.push_back(
          {capitalised(recipe.description()),
           recipe.depth == 1 ? "One indirect cause" : fmt::format("{} indirect causes", recipe.depth),
           [recipe](EditorState& asked) {
             once_work_is_safe(asked, [recipe](EditorState& safe) { wait_for_generator(safe, recipe); });
           }});
    }
  }
  ask_to_pick(editor, "Start from a generated heist", std::move(picks));
}

void ask_to_open(EditorState& editor, const Path& file) {
  open_for_editing(file, editor.host.missions);  // A file that cannot be opened is no reason to ask.
  once_work_is_safe(
      editor, [file](EditorState& safe) { start_on(safe, open_for_editing(file, safe.host.missions)); });
}

void ask_which_to_open(EditorState& editor) {
  std::vector<Pick> picks;
  for (const Path& folder : {editor.host.player.levels(), editor.host.missions}) {
    for (const Path& file : json_files_under(folder)) {
      const auto parsed = if_readable([&] { return load_level(file); });
      const std::string place =
          folder == editor.host.missions ? "A mission, as a copy" : to_text(file.lexically_relative(folder));
      picks.push_back({parsed ? parsed->level.name : to_text(file.stem()), parsed ? place : "Cannot be read",
                       [file](EditorState& asked) { ask_to_open(asked, file); }});
    }
  }
  ask_to_pick(editor, "Open a level", std::move(picks));
}

void ask_to_leave(EditorState& editor, EditorExit::To to) {
  const Continuation leave = [to](EditorState& asked) {
    once_work_is_safe(asked, [to](EditorState& safe) {
      safe.recovery.discard();
      safe.is_closed = true;
      safe.departure = EditorExit{to};
    });
  };
  if (save_pack(editor)) return leave(editor);
  ask(editor, "The pack is not saved", "Its latest changes cannot be written.",
      {{"Stay"}, {"Leave without them", leave}});
}

void offer_recovery(EditorState& editor) {
  std::vector<std::string> troubles;
  std::vector<Recovered> found = find_recovered(editor.host.player.recovery(), troubles);
  std::ranges::for_each(troubles, editor.host.warn);
  offer_each(editor, std::move(found));
}

void ask_for_prefab(EditorState& editor) {
  ask_for_name(
      editor, "Save as a prefab", "",
      [things = editor.draft().copies_of(editor.selection())](EditorState& named, const std::string& name) {
        Draft alone;
        alone.add(things);  // This drops its links to anything outside it.
        write_under_new_name(real_disk(), named.host.player.prefabs(), name,
                             snippet_text({name, alone.level.things}));
        named.swatches_are_stale = true;
        named.palette_search = "prefabs";
      });
}

void ask_for_command(EditorState& editor) {
  std::vector<Pick> picks;
  for (const EditorAction& action : editor.actions) {
    if (action.can_run(editor))
      picks.push_back(
          {action.name, action.shortcut(), [&action](EditorState& asked) { perform(asked, action); }});
  }
  for (const Swatch& swatch : editor.swatches) {
    if (editor.shows_pack()) break;
    picks.push_back({"Add " + swatch.snippet.name, {}, [brush = swatch.snippet](EditorState& asked) {
                       asked.hold(brush);
                     }});
  }
  ask_to_pick(editor, "Commands", std::move(picks));
}

}  // namespace story
