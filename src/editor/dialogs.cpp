#include "dialogs.hpp"

#include <fmt/format.h>

#include "actions.hpp"
#include "panels.hpp"
#include "story/base/text.hpp"
#include "story/level/level_file.hpp"
#include "widgets.hpp"

namespace story {
namespace {

struct Answer {
  std::string label;
  Sequel then;
};

/// An entry of a list that is narrowed by typing.
struct Pick {
  std::string name;
  std::string detail;
  Sequel then;
};

bool is_key(const Desk& desk, SDL_Keycode key) {
  return desk.host.ui.widget_input().pressed() == Shortcut{key};
}

/// Enter gives the first answer. Returns whether one was given.
bool take_answer(Desk& desk, const std::vector<Answer>& answers) {
  ImGui::Spacing();
  const Answer* given = is_key(desk, SDLK_RETURN) ? &answers.front() : nullptr;
  for (const Answer& answer : answers) {
    if (&answer != &answers.front()) ImGui::SameLine();
    if (widgets::button(answer.label, &answer == &answers.front())) given = &answer;
  }
  if (given != nullptr && given->then) given->then(desk);
  return given != nullptr;
}

void ask(Desk& desk, std::string title, std::string question, std::vector<Answer> answers) {
  desk.dialog = {std::move(title),
                 [question = std::move(question), answers = std::move(answers)](Desk& asked) {
                   widgets::paragraph(question);
                   return take_answer(asked, answers);
                 }};
}

void focused_text_box(std::string& words, const char* hint) {
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
      !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
    ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  widgets::text_box("##typed", words, hint, ImGuiInputTextFlags_AutoSelectAll);
}

void ask_for_name(Desk& desk, std::string title, std::string name,
                  std::function<void(Desk&, const std::string&)> then) {
  desk.dialog = {std::move(title), [name = std::move(name), then = std::move(then)](Desk& asked) mutable {
                   focused_text_box(name, "Name");
                   const auto accept = [&](Desk& named) {
                     then(named, trimmed(name).empty() ? "Untitled" : name);
                   };
                   return take_answer(asked, {{"Save", accept}, {"Cancel"}});
                 }};
}

void ask_to_pick(Desk& desk, std::string title, std::vector<Pick> picks) {
  desk.dialog = {
      std::move(title), [picks = std::move(picks), search = std::string(), chosen = 0](Desk& asked) mutable {
        const std::string before = search;
        focused_text_box(search, "Type to search");
        std::vector<const Pick*> listed;
        for (const Pick& pick : picks) {
          if (widgets::matches(search, pick.name)) listed.push_back(&pick);
        }
        const int way = static_cast<int>(is_key(asked, SDLK_DOWN)) - static_cast<int>(is_key(asked, SDLK_UP));
        chosen =
            search != before ? 0 : std::max(std::min(chosen + way, static_cast<int>(listed.size()) - 1), 0);
        const Pick* taken = is_key(asked, SDLK_RETURN) && !listed.empty() ? listed[chosen] : nullptr;
        ImGui::BeginChild("picks", {0, widgets::px(280)});
        for (int row = 0; row < std::ssize(listed); ++row) {
          ImGui::PushID(row);
          if (widgets::row(listed[row]->name, listed[row]->detail, row == chosen)) taken = listed[row];
          if (row == chosen && way != 0) ImGui::SetScrollHereY();
          ImGui::PopID();
        }
        ImGui::EndChild();
        if (taken != nullptr) taken->then(asked);
        return widgets::button("Cancel") || taken != nullptr;
      }};
}

void write_level(Desk& desk, Workfile target, const Sequel& then) {
  target.save(real_disk(), desk.sheet().level, desk.host.player.levels());
  desk.work->saved = std::move(target);
  desk.work->changed_on_disk = false;
  desk.recovery.discard();
  desk.host.tell("Saved as " + to_text(desk.work->saved.file));
  if (then) then(desk);
}

void save_under_new_name(Desk& desk, const Sequel& then) {
  ask_for_name(desk, "Save in your levels", desk.sheet().level.name,
               [then](Desk& named, const std::string& name) {
                 named.edit("Set the level's name", [&](Sheet& sheet) { sheet.level.name = name; });
                 write_level(named, {}, then);
               });
}

void once_work_is_safe(Desk& desk, const Sequel& then) {
  desk.settle();
  if (!desk.has_unsaved_work()) return then(desk);
  desk.recovery.keep_now(desk.work->saved, desk.sheet().level);
  ask(desk, "Save your changes?",
      fmt::format("{} has changes that are not saved.", in_quotes(desk.sheet().level.name)),
      {{"Save", [then](Desk& asked) { save(asked, then); }}, {"Don't save", then}, {"Cancel"}});
}

void start_on(Desk& desk, Workfile workfile) {
  desk.choose(Tool::select);
  desk.recovery.discard();
  desk.work = std::make_unique<Work>(std::move(workfile));
  desk.refresh();
}

void recover(Desk& desk, const Recovered& recovered) {
  Workfile workfile = Workfile::untitled();
  try {
    if (!recovered.file.empty()) workfile = Workfile::open(real_disk(), recovered.file);
  } catch (const InputError& error) {
    desk.host.warn(fmt::format("{}. Saving will make a new file.", error.what()));
  }
  start_on(desk, std::move(workfile));
  desk.edit("Recover", [&](Sheet& sheet) { sheet = Sheet::of(recovered.level); });
  desk.recovery.adopt(recovered);
}

}  // namespace

void draw_dialog(Desk& desk) {
  if (!desk.dialog) return;
  // It is taken out while it runs, since its answer may ask another question.
  Dialog dialog = *std::exchange(desk.dialog, std::nullopt);
  const Vec2 screen = desk.host.ui.screen();
  const std::string id = "##" + dialog.title;
  ImGui::OpenPopup(id.c_str());
  ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.22F}, ImGuiCond_Always, {0.5F, 0});
  ImGui::SetNextWindowSize({widgets::px(440), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {widgets::px(18), widgets::px(16)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, widgets::px(8));
  bool is_over = is_key(desk, SDLK_ESCAPE);
  if (ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) {
    ImGui::PushFont(desk.host.ui.font(Face::heading));
    widgets::text(dialog.title);
    ImGui::PopFont();
    try {
      is_over = dialog.draw(desk) || is_over;
    } catch (const InputError& error) {
      desk.host.warn(error.what());
      is_over = true;
    }
    if (is_over) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
  if (!is_over) desk.dialog = std::move(dialog);
}

void save(Desk& desk, const Sequel& then) {
  const Workfile& saved = desk.work->saved;
  if (saved.file.empty()) return save_under_new_name(desk, then);
  const auto overwrite = [then](Desk& asked) { write_level(asked, asked.work->saved, then); };
  if (!saved.has_changed_on_disk(real_disk())) return overwrite(desk);
  ask(desk, "The file has changed",
      fmt::format("Something else has written {} since you opened it.", to_text(saved.file)),
      {{"Save a copy", [then](Desk& asked) { save_under_new_name(asked, then); }},
       {"Overwrite it", overwrite},
       {"Cancel"}});
}

void save_copy(Desk& desk) { save_under_new_name(desk, {}); }

void ask_for_new_level(Desk& desk) {
  once_work_is_safe(desk, [](Desk& safe) { start_on(safe, Workfile::untitled()); });
}

void ask_to_open(Desk& desk, const Path& file) {
  open_for_editing(file, desk.host.missions);  // A file that cannot be opened is no reason to ask.
  once_work_is_safe(desk, [file](Desk& safe) { start_on(safe, open_for_editing(file, safe.host.missions)); });
}

void ask_which_to_open(Desk& desk) {
  std::vector<Pick> picks;
  for (const Path& folder : {desk.host.player.levels(), desk.host.missions}) {
    for (const Path& file : json_files_in(folder)) {
      Pick pick{to_text(file.stem()),
                folder == desk.host.missions ? "A mission, as a copy" : to_text(file.filename()),
                [file](Desk& asked) { ask_to_open(asked, file); }};
      try {
        pick.name = load_draft(file).level.name;
      } catch (const InputError&) {
        pick.detail = "Cannot be read";
      }
      picks.push_back(std::move(pick));
    }
  }
  ask_to_pick(desk, "Open a level", std::move(picks));
}

void ask_to_leave(Desk& desk, Departure::To to) {
  once_work_is_safe(desk, [to](Desk& safe) {
    safe.recovery.discard();
    safe.departure = Departure{to};
  });
}

void offer_recovery(Desk& desk) {
  std::vector<std::string> troubles;
  const std::vector<Recovered> found = find_recovered(desk.host.player.recovery(), troubles);
  std::ranges::for_each(troubles, desk.host.warn);
  if (found.empty()) return;
  const Recovered& recovered = found.front();
  const auto discard = [copy = recovered.copy](Desk& asked) {
    real_disk().remove(copy);
    offer_recovery(asked);
  };
  ask(desk, "Recover your work?",
      fmt::format("The editor closed before {} was saved. It has {} things.", in_quotes(recovered.level.name),
                  recovered.level.things.size()),
      {{"Recover", [recovered](Desk& asked) { recover(asked, recovered); }},
       {"Not now"},
       {"Delete it", discard}});
}

void ask_for_prefab(Desk& desk) {
  ask_for_name(desk, "Save as a prefab", "",
               [things = desk.sheet().copies_of(desk.selection())](Desk& named, const std::string& name) {
                 Sheet alone;
                 alone.add(things);  // This drops its links to anything outside it.
                 write_under_new_name(real_disk(), named.host.player.prefabs(), name,
                                      clipping_text({name, alone.level.things}));
                 named.swatches_are_stale = true;
                 named.palette_search = "prefabs";
               });
}

void ask_for_command(Desk& desk) {
  std::vector<Pick> picks;
  for (const EditorAction& action : editor_actions()) {
    if (action.can_run(desk))
      picks.push_back({action.name, action.shortcut(), [&action](Desk& asked) { perform(asked, action); }});
  }
  for (const Swatch& swatch : desk.swatches) {
    picks.push_back(
        {"Add " + swatch.clipping.name, {}, [brush = swatch.clipping](Desk& asked) { asked.hold(brush); }});
  }
  ask_to_pick(desk, "Commands", std::move(picks));
}

}  // namespace story
