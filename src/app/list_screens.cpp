#include <fmt/format.h>

#include "diorama.hpp"
#include "screens.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"
#include "story/ui/menu.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

struct Listed {
  MenuItem item;
  std::string note;                    // Shown under the list while it is selected,
  std::shared_ptr<const Stage> stage;  // and this behind it.
};

class ListScreen : public Screen {
 public:
  ListScreen(Game& game, std::string heading, const std::vector<Listed>& entries, std::size_t selected,
             std::string if_empty)
      : game_(game),
        heading_(std::move(heading)),
        if_empty_(std::move(if_empty)),
        entries_(entries),
        diorama_(default_diorama(game)) {
    for (const Listed& entry : entries) items_.push_back(entry.item);
    menu_.select(selected);
  }

  void frame(float elapsed) override {
    const Listed* shown = menu_.selected() < entries_.size() ? &entries_[menu_.selected()] : nullptr;
    if (shown != nullptr && shown->stage && shown->stage.get() != &diorama_.stage())
      diorama_ = Diorama(shown->stage);
    diorama_.draw(game_, elapsed);

    const Ui& ui = game_.ui;
    ui.text({80, 84}, heading_, {Face::headline});
    const Box list = Box::at({64, 136}, {400, 9 * Menu::row_height});
    menu_.run(ui, game_.input, list, items_);
    Vec2 pen{80,
             list.low.y + std::min(list.height(), Menu::row_height * static_cast<float>(items_.size())) + 32};
    for (const std::string& line : ui.wrapped(shown != nullptr ? shown->note : if_empty_, Face::body, 370)) {
      ui.text(pen, line, {Face::body, palette::muted});
      pen.y += 21;
    }
    if (draw_prompts(ui, game_.input, {80, ui.size().y - 29}, std::array{Prompt::of(Action::back, "Back")}))
      game_.go(title_screen(game_));
  }

  std::string title() const override { return heading_; }

 private:
  Game& game_;
  std::string heading_;
  std::string if_empty_;
  std::vector<Listed> entries_;
  std::vector<MenuItem> items_;
  Diorama diorama_;
  Menu menu_;
};

Listed entry_for(Game& game, const Mission& mission, std::size_t number) {
  Listed entry{{to_text(mission.file.stem()), {}, [&game, mission] {
                  game.try_to_go([&] { return start_mission(game, mission); });
                }}};
  try {
    entry.stage = load_stage(mission.file);
    const Level& level = entry.stage->level();
    entry.item.label = fmt::format("{}  {}", number, level.name);
    entry.note = level.briefing;

    if (const auto win = game.progress.wins.find(mission.id); win != game.progress.wins.end()) {
      entry.item.detail = "Won in " + clock_text(win->second.best_time);
    }
  } catch (const InputError& error) {
    entry.item.detail = "Cannot be played";
    entry.note = error.what();
  }
  return entry;
}

}  // namespace

ScreenPtr missions_screen(Game& game, const std::string& selected) {
  std::vector<Listed> entries;
  std::size_t start = 0;
  for (const Mission& mission : game.campaign.missions()) {
    if (mission.id == selected) start = entries.size();
    entries.push_back(entry_for(game, mission, entries.size() + 1));
  }
  return std::make_unique<ListScreen>(game, "Missions", entries, start,
                                      "There are no missions in " + to_text(game.places.missions()));
}

ScreenPtr list_screen_for(Game& game, const std::string& mission) {
  return game.campaign.find(mission) != nullptr ? missions_screen(game, mission)
                                                : custom_levels_screen(game, mission);
}

ScreenPtr replays_screen(Game& game) {
  std::vector<Listed> entries;
  for (const Path& file : real_disk().list(game.places.player.replays())) {
    if (file.extension() != ".replay") continue;
    entries.push_back({{to_text(file.stem()),
                        {},
                        [&game, file] { game.try_to_go([&] { return open_replay(game, file); }); }},
                       to_text(file)});
  }
  return std::make_unique<ListScreen>(game, "Replays", entries, 0,
                                      "Win a mission and keep its replay, and it will be here.");
}

}  // namespace story
