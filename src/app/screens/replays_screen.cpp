#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "shell.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

class ReplaysScreen : public MenuScreen {
 public:
  explicit ReplaysScreen(Game& game) : MenuScreen(game, "Replays") {
    for (const Path& file : real_disk().list(game.paths.player.replays())) {
      if (file.extension() != ".replay") continue;
      files_.push_back(file);
      items_.push_back({to_text(file.stem()), {}, [&game, file] {
                          game.try_to_go([&] { return open_replay(game, file); });
                        }});
    }
  }

  void frame(float elapsed) override {
    backdrop_.draw(game_, elapsed);
    ui_.text({80, 84}, "Replays", {Face::headline});
    const Box list = Box::at(
        {64, 136}, {400, Menu::row_height * static_cast<float>(std::min<std::size_t>(items_.size(), 10))});
    menu_.run(ui_, input_, list, items_);
    ui_.paragraph({80, list.high.y + 32},
                  items_.empty() ? "Win a mission and keep its replay, and it will be here."
                                 : "They are in " + to_text(game_.paths.player.replays()),
                  370, {Face::body, palette::muted});
    std::vector<Prompt> prompts{{Action::back, "Back"}};
    if (!files_.empty()) prompts.insert(prompts.begin(), {Action::show_file, shell::show_file_label()});
    const std::optional<Action> action = draw_prompts(ui_, {80, ui_.prompt_line()}, prompts);
    if (action == Action::show_file) game_.try_to([&] { shell::show_file(files_[menu_.selected()]); });
    if (action == Action::back) game_.go(title_screen(game_));
  }

 private:
  std::vector<Path> files_;
  std::vector<MenuItem> items_;
  Menu menu_;
};

}  // namespace

ScreenPtr replays_screen(Game& game) { return std::make_unique<ReplaysScreen>(game); }

}  // namespace story
