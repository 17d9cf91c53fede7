// The wait while a job is generated.

#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "story/base/text.hpp"
#include "story/level/level_file.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

ScreenPtr start_job(Game& game, const GeneratorTask& task) {
  const Level& level = task.level();
  if (!task.recipe().date) game.jobs.prepare_odd_job();
  return start_level(game, game.jobs.keep(task.recipe(), level));
}

class GeneratingScreen : public MenuScreen {
 public:
  GeneratingScreen(Game& game, std::unique_ptr<GeneratorTask> task, NextScreen back)
      : MenuScreen(game, "Casing the joint"), task_(std::move(task)), back_(std::move(back)) {}

  void frame(float elapsed) override {
    age_ += elapsed;
    backdrop_.draw_still(game_);
    const Vec2 middle = ui_.size() / 2;
    ui_.text(middle - Vec2{0, 60}, title(), {Face::headline, palette::text, Align::centre});
    ui_.text(middle - Vec2{0, 14}, capitalised(task_->recipe().description()),
             {Face::body, palette::muted, Align::centre});
    // Nobody knows which building will pass, so the bar only shows that the work goes on.
    const Box bar = Box::around(middle + Vec2{0, 22}, {160, 2});
    ui_.fill(bar, palette::border);
    ui_.fill(Box::around(bar.centre() + Vec2{std::sin(age_ * 2.5F) * 120, 0}, {40, 2}), palette::selected);
    ui_.text(middle + Vec2{0, 52}, task_->progress(), {Face::note, palette::muted, Align::centre});
    const bool is_cancelled =
        draw_prompts(ui_, middle + Vec2{0, 110}, {{Action::back, "Cancel"}}, Align::centre).has_value();
    if (!is_cancelled && !task_->poll()) return;
    if (!is_cancelled) game_.try_to_go([&] { return start_job(game_, *task_); });
    if (!game_.is_changing_screen()) game_.try_to_go(back_);
  }

 private:
  std::unique_ptr<GeneratorTask> task_;
  NextScreen back_;
  float age_ = 0;
};

}  // namespace

ScreenPtr start_days_job(Game& game, Date date) {
  const Recipe recipe = Recipe::of_day(date);
  const Path file = game.jobs.file_of(job_id(recipe));
  if (!file.empty() && if_readable([&] { return load_stage(file); })) return start_level(game, file);
  return std::make_unique<GeneratingScreen>(game,
                                            std::make_unique<GeneratorTask>(recipe, game.paths.assets()),
                                            [&game, date] { return calendar_screen(game, date); });
}

ScreenPtr start_odd_job(Game& game) {
  std::unique_ptr<GeneratorTask> task = game.jobs.take_odd_job();
  if (task->poll()) return start_job(game, *task);
  return std::make_unique<GeneratingScreen>(game, std::move(task), [&game] { return odd_jobs_screen(game); });
}

}  // namespace story
