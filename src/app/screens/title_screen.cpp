#include <fmt/format.h>

#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "shell.hpp"
#include "story/level/level_file.hpp"
#include "story/platform/file_lock.hpp"
#include "story/ui/clipboard.hpp"
#include "story/ui/menu.hpp"

namespace story {
namespace {

/// The run that was left most recently. A win of a campaign mission since then leads to the next one instead,
/// which may be half played too.
std::optional<SaveId> save_to_continue(Game& game) {
  const std::optional<std::size_t> next = game.career(*game.shipped).next();
  std::set<std::string> seen;
  for (const SaveId id : game.saves.list({})) {
    const std::string mission = game.saves.info(id).mission;
    if (seen.contains(mission) || !game.saves.open(id)) continue;
    seen.insert(mission);
    if (const std::optional<SaveId> save = unfinished_save(game, mission)) return save;
    if (next && game.shipped->file.index_of(mission))
      return unfinished_save(game, game.shipped->file.contracts[*next].mission);
  }
  return std::nullopt;
}

bool has_work_to_recover(const Game& game) {
  const auto is_abandoned = [](const Path& copy) { return FileLock::claim(copy).has_value(); };
  return std::ranges::any_of(json_files_in(game.paths.player.recovery()), is_abandoned);
}

class TitleScreen : public MenuScreen {
 public:
  explicit TitleScreen(Game& game)
      : MenuScreen(game, "Main menu", true),
        first_item_(find_first_item()),
        wins_seen_(game.progress.wins),
        has_recovery_(has_work_to_recover(game)) {
    game.use_pictures({});
    if (has_recovery_) game.tell("The level editor has unsaved work to recover.");
  }

  void frame(float elapsed) override {
    if (wins_seen_ != game_.progress.wins) {  // The file has become readable, or another copy has written it.
      wins_seen_ = game_.progress.wins;
      first_item_ = find_first_item();
    }
    ui_.widget_input().listen();
    if (ui_.widget_input().pressed() == Shortcut{SDLK_v, true})
      game_.try_to_go([&] { return open_web_link(game_, clipboard_text()); });
    backdrop_.draw(game_, elapsed);
    const float top = ui_.size().y / 2 - 346;
    const float width = ui_.text({76, top + 80}, "Second", {Face::title});
    ui_.text({76 + width + 18, top + 80}, "Story", {Face::title, palette::selected});
    ui_.text({80, top + 144}, "BREAK IN. REWIRE. BRING YOURSELF.", {Face::label, palette::muted});

    const std::vector<MenuItem> menu = items();
    menu_.run(ui_, input_, Box::at({64, top + 186}, {400, 11 * Menu::row_height}), menu);
    ui_.paragraph({80, top + 650}, menu[menu_.selected()].help, 380, {Face::note, palette::muted});
  }

 private:
  MenuItem find_first_item() const {
    Game& game = game_;
    if (const std::optional<SaveId> save = save_to_continue(game)) {
      return {"Continue", game.saves.open(*save)->stage->level().name,
              [&game, id = *save] { game.try_to_go([&] { return resume_mission(game, id); }); }};
    }
    const std::optional<std::size_t> next = game.career(*game.shipped).next();
    if (!next) return {};
    return {*next == 0 ? "Begin" : "Continue", fmt::format("Mission {}", game.shipped->file.number_of(*next)),
            [&game, next] { game.try_to_go([&] { return take_contract(game, game.shipped, *next); }); }};
  }

  std::string tonight() const {
    return game_.progress.wins.contains(job_id(Recipe::of_day(today()))) ? "Done"
                                                                         : std::string(weekday_name(today()));
  }

  std::vector<MenuItem> items() {
    std::vector<MenuItem> items{
        {"Missions", {}, [this] { game_.try_to_go([&] { return map_screen(game_, game_.shipped); }); }},
        {"Tonight's job", tonight(), [this] { game_.go(calendar_screen(game_, today())); }},
        {"Odd jobs", {}, [this] { game_.try_to_go([&] { return odd_jobs_screen(game_); }); }},
        {"Custom levels", {}, [this] { game_.try_to_go([&] { return custom_levels_screen(game_); }); }},
        {"Level editor", has_recovery_ ? "Unsaved work to recover" : "",
         [this] { game_.try_to_go([&] { return editor_screen(game_, Workfile::untitled()); }); }},
        {"Replays", {}, [this] { game_.try_to_go([&] { return replays_screen(game_); }); }},
        difficulty_item(game_),
        {"Settings", {}, [this] { game_.go(settings_screen(game_)); }},
        {"Credits", {}, [this] { game_.go(credits_screen(game_, game_.shipped)); }}};
    shell::add_quit_item(items, {"Quit", {}, [this] { game_.quitting = true; }});
    if (first_item_.choose) items.insert(items.begin(), first_item_);
    return items;
  }

  MenuItem first_item_;
  std::map<std::string, Progress::Win> wins_seen_;
  bool has_recovery_;
  Menu menu_;
};

}  // namespace

ScreenPtr title_screen(Game& game) { return std::make_unique<TitleScreen>(game); }

}  // namespace story
