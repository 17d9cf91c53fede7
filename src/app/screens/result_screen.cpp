#include "screens/looping_replay.hpp"
#include "screens/screens.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"
#include "story/history/replay.hpp"
#include "story/pilot/par.hpp"
#include "story/ui/hud.hpp"
#include "story/ui/menu.hpp"
#include "story/ui/scorecard.hpp"

namespace story {
namespace {

constexpr float panel_width = 390;

/// The win plays again and again, with every self at once, beside what to do next.
class ResultScreen : public SessionScreen {
 public:
  ResultScreen(SessionPtr session, Reward reward)
      : SessionScreen(std::move(session)),
        card_{.score = score_of(session_->run()),
              .rating = rating_of(session_->run().site()),
              .reward = std::move(reward),
              .request = session_->request()},
        par_([stage = session_->run().stage, file = session_->file](const Cancelled& cancelled) {
          return par_of(known_wins(stage, file, cancelled));
        }) {}

  void frame(float elapsed) override {
    play_back(elapsed);
    const Run& run = session_->run();
    const Box panel{{}, {panel_width, ui_.size().y}};
    ui_.fill(panel, Colour::hex(0x070b1c).faded(0.9F));
    ui_.text_within({40, 48}, upper_case(run.stage->level().name), panel_width - 60,
                    {Face::label, palette::muted});
    ui_.text({40, 80}, "Job done.", {Face::headline});
    ui_.fill(Box::at({40, 108}, {48, 2}), palette::selected);

    if (par_.is_ready()) card_.par = par_.take();
    const int awarded = card_.badges_awarded(age_);
    age_ += elapsed;
    if (card_.badges_awarded(age_) > awarded) game_.play(Sound::menu_choose);
    const float below = card_.draw(ui_, game_.painter, {40, 132}, panel_width - 76, age_);
    menu_.run(ui_, input_, Box::at({24, below + 10}, {panel_width - 48, 5 * Menu::row_height}), items());
    ui_.text(ui_.size() - Vec2{ui_margin, 29},
             "REPLAY  " + clock_text(looping_replay_.history().run().world.tick),
             {Face::label, palette::muted, Align::right});
    if (input_.was_pressed(Action::back)) go_to_missions();
  }

  std::string title() const override { return session_->title("won"); }
  Mood mood() const override { return Mood::of(session_->run().stage->level()); }

 private:
  const std::string& mission() const { return session_->playthrough.setup().mission; }
  History replay() const { return replay_of(session_->playthrough.history()); }

  void play_back(float elapsed) {
    Shot shot = looping_replay_.advance(elapsed);
    const Run& run = looping_replay_.history().run();
    // The level is framed in what the panel leaves of the screen.
    const float covered = panel_width * ui_.scale();
    Camera goal = Camera::on(*run.stage, game_.screen_size, focus_on(shot, run.self()));
    const float half = (goal.screen.x - covered) / 2 / goal.metre;
    goal.centre.x = std::max(std::min(shot.place_of(run.self()).x, run.stage->extent().high.x - half), half) -
                    covered / 2 / goal.metre;
    session_->camera.glide_to(goal, elapsed);
    shot.camera = session_->camera;
    game_.painter.paint(run.stage, shot);
    draw_selves(ui_, run, shot);
  }

  std::vector<MenuItem> items() {
    const auto back_here = [session = session_, reward = card_.reward] {
      return result_screen(session, reward);
    };
    std::vector<MenuItem> items{
        {"Watch the replay",
         {},
         [this, back_here] { game_.go(watch_screen(game_, replay(), mission(), back_here)); }},
        {"Keep the replay", kept_ ? "Kept" : "", [this] { keep(); }},
        {"Play again", {}, [this] { take_time_action(session_, Action::restart); }},
        {"Custom levels", {}, [this] { go_to_missions(); }}};
    if (const std::optional<Date> day = day_of_job(mission())) {
      items.back().label = "The calendar";
      items.insert(items.begin(), {"Copy your result", {}, [this, day] {
                                     copy_result(game_, result_line(*day, card_.score, card_.par));
                                   }});
    } else if (!game_.jobs.file_of(mission()).empty()) {
      items.back().label = "Odd jobs";
      if (game_.jobs.has_next())
        items.insert(items.begin(),
                     {"Next job", {}, [this] { game_.try_to_go([&] { return start_odd_job(game_); }); }});
    }
    if (std::optional<MenuItem> keep_level = keep_level_item(session_, back_here))
      items.insert(items.begin(), std::move(*keep_level));
    if (!session_->campaign) return items;
    items.pop_back();
    const std::optional<std::size_t> next = game_.career(*session_->campaign).next();
    if (next > session_->contract())
      items.insert(items.begin(), {"Next mission", {}, [this, next] { go_to_missions(next); }});
    items.insert(items.begin(), {"Carry on", {}, [this] { go_to_missions(); }});
    return items;
  }

  void go_to_missions(std::optional<std::size_t> next = {}) {
    const std::optional<std::size_t> contract = session_->contract();
    game_.try_to_go([&] {
      return contract ? close_contract(game_, session_->campaign, *contract, next)
                      : list_screen_for(game_, mission());
    });
  }

  void keep() {
    History& history = session_->playthrough.history();
    const auto write = [&] {
      game_.tell("Kept as " +
                 to_text(keep_replay(real_disk(), game_.paths.player.replays(), mission(), history)));
    };
    kept_ = kept_ || game_.try_to(write, "The replay was not kept. ");
  }

  LoopingReplay looping_replay_{replay()};
  Scorecard card_;
  Task<std::optional<Score>> par_;
  float age_ = 0;
  bool kept_ = false;

  Menu menu_;
};

}  // namespace

ScreenPtr result_screen(SessionPtr session, Reward reward) {
  return std::make_unique<ResultScreen>(std::move(session), std::move(reward));
}

}  // namespace story
