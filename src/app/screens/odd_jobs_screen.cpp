// The choice of how hard the next generated job is.

#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

class OddJobsScreen : public MenuScreen {
 public:
  explicit OddJobsScreen(Game& game)
      : MenuScreen(game, "Odd jobs"),
        experience_(Experience::of(*game.shipped, game.progress)),
        recipe_(game.jobs.odd_job) {
    keep_possible();
  }

  void frame(float elapsed) override {
    backdrop_.draw(game_, elapsed);
    ui_.text({80, 84}, title(), {Face::headline});
    const std::vector<MenuItem> menu = items();
    const Box list = Box::at({64, 136}, {400, Menu::row_height * static_cast<float>(menu.size())});
    menu_.run(ui_, input_, list, menu);
    ui_.paragraph({80, list.high.y + 32}, menu[menu_.selected()].help, 370, {Face::body, palette::muted});
    if (draw_prompts(ui_, {80, ui_.prompt_line()}, {{Action::back, "Back"}})) game_.go(title_screen(game_));
  }

 private:
  int most_selves() const { return game_.jobs.uses_everything ? most_selves_in_a_job : experience_.selves; }
  bool is_possible() const { return recipe_.depth <= recipe_.most_depth(); }

  void keep_possible() {
    recipe_.without = game_.jobs.uses_everything ? std::set<std::string>() : experience_.unmet;
    recipe_.selves = std::min(recipe_.selves, most_selves());
    if (recipe_.most_depth() == 0) recipe_.selves = std::min(2, most_selves());
    recipe_.depth = std::max(std::min(recipe_.depth, recipe_.most_depth()), recipe_.least_depth());
  }

  void step(int& value, int way, int least, int most) {
    const int count = std::max(most - least + 1, 1);
    value = least + (value - least + way + count) % count;
    keep_possible();
  }

  std::vector<MenuItem> items() {
    const std::string too_soon =
        "You have not met enough yet to make a job of. Win a few more missions, or use everything.";
    const auto play = [&game = game_] { game.try_to_go([&] { return start_odd_job(game); }); };
    return {
        {"Play",
         is_possible() ? "" : "Not yet",
         is_possible() ? play : std::function<void()>(),
         {},
         is_possible() ? "A building that nobody has robbed before. There is always another." : too_soon},
        {"Depth",
         std::to_string(recipe_.depth),
         {},
         [this](int way) { step(recipe_.depth, way, recipe_.least_depth(), recipe_.most_depth()); },
         "How many things must be set off without touching them. Each self after the first counts as one."},
        {"Selves",
         std::to_string(recipe_.selves),
         {},
         [this](int way) { step(recipe_.selves, way, 1, most_selves()); },
         "How many selves the job needs."},
        {"Devices",
         game_.jobs.uses_everything ? "Everything" : "Those you have met",
         {},
         [this](int /*way*/) {
           game_.jobs.uses_everything = !game_.jobs.uses_everything;
           keep_possible();
         },
         "Whether to keep to what was in the missions that you have won. That also limits the depth and the "
         "selves."}};
  }

  Experience experience_;
  Recipe& recipe_;
  Menu menu_;
};

}  // namespace

ScreenPtr odd_jobs_screen(Game& game) { return std::make_unique<OddJobsScreen>(game); }

}  // namespace story
