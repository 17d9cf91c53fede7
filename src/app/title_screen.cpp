#include <fmt/format.h>

#include "diorama.hpp"
#include "screens.hpp"
#include "story/level/level_file.hpp"
#include "story/ui/menu.hpp"
#include "story/ui/wording.hpp"

namespace story {
namespace {

class TitleScreen : public Screen {
 public:
  explicit TitleScreen(Game& game)
      : game_(game),
        diorama_(default_diorama(game, true)),
        first_item_(find_first_item()),
        has_recovery_(!json_files_in(game.places.player.recovery()).empty()) {
    if (has_recovery_) game.tell("The level editor has unsaved work to recover.");
  }

  void frame(float elapsed) override {
    diorama_.draw(game_, elapsed);
    const Ui& ui = game_.ui;
    const float top = ui.size().y / 2 - 300;
    ui.text({76, top + 30}, "Second", {Face::title});
    ui.text({76, top + 104}, "Story", {Face::title, palette::selected});
    ui.text({80, top + 168}, "BREAK IN. REWIRE. BRING YOURSELF.", {Face::label, palette::muted});

    const std::vector<MenuItem> menu = items();
    menu_.run(ui, game_.input, Box::at({64, top + 215}, {400, 9 * Menu::row_height}), menu);
    ui.paragraph({80, top + 600}, menu[menu_.selected()].help, 380, {Face::note, palette::muted});
  }

  std::string title() const override { return "Main menu"; }

 private:
  /// Continue goes on from the newest save. If that run has since been won, it goes on to the next mission.
  MenuItem find_first_item() const {
    Game& game = game_;
    const std::optional<SaveId> save = game.saves.newest_readable({});
    const SaveInfo info = save ? game.saves.info(*save) : SaveInfo{};
    const auto win = game.progress.wins.find(info.mission);
    if (save && (win == game.progress.wins.end() || win->second.after_save != info.name.number)) {
      return {"Continue", game.saves.open(*save)->stage->level().name,
              [&game, id = *save] { game.try_to_go([&] { return resume_mission(game, id); }); }};
    }
    const std::optional<std::size_t> next = game.career().next();
    if (!next) return {};
    return {game.progress.wins.empty() ? "Begin" : "Continue", fmt::format("Mission {}", *next + 1),
            [&game, next] { game.try_to_go([&] { return take_contract(game, *next); }); }};
  }

  std::vector<MenuItem> items() {
    std::vector<MenuItem> items{
        {"Missions", {}, [this] { game_.try_to_go([&] { return map_screen(game_); }); }},
        {"Custom levels", {}, [this] { game_.try_to_go([&] { return custom_levels_screen(game_); }); }},
        {"Level editor", has_recovery_ ? "Unsaved work to recover" : "",
         [this] { game_.try_to_go([&] { return editor_screen(game_, Workfile::untitled()); }); }},
        {"Replays", {}, [this] { game_.try_to_go([&] { return replays_screen(game_); }); }},
        difficulty_item(game_),
        {"Settings", {}, [this] { game_.go(settings_screen(game_)); }},
        {"Credits", {}, [this] { game_.go(credits_screen(game_)); }},
        {"Quit", {}, [this] { game_.quitting = true; }}};
    if (first_item_.choose) items.insert(items.begin(), first_item_);
    return items;
  }

  Game& game_;
  Diorama diorama_;
  MenuItem first_item_;
  bool has_recovery_;
  Menu menu_;
};

}  // namespace

ScreenPtr title_screen(Game& game) { return std::make_unique<TitleScreen>(game); }

}  // namespace story
