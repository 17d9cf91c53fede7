#include <fmt/format.h>

#include "screens/screens.hpp"
#include "story/app/winding.hpp"
#include "story/ui/hud.hpp"
#include "story/ui/prompts.hpp"
#include "story/ui/timeline.hpp"

namespace story {
namespace {

constexpr std::array<float, 6> playback_speeds{0.25F, 0.5F, 1, 2, 4, 8};

class WatchScreen : public Screen {
 public:
  WatchScreen(Game& game, History replay, std::string mission, std::function<ScreenPtr()> back)
      : Screen(game),
        replay_(std::move(replay)),
        mission_(std::move(mission)),
        back_(std::move(back)),
        camera_(framing({run().site()})) {
    if (!replay_.is_reproducible())
      game_.warn("This replay was made under other rules, so it follows its keyframes and may jump.");
  }

  void frame(float elapsed) override {
    pass_time(elapsed);
    Shot shot{.site = run().site(),
              .blend = paused_ ? 1 : clock_.blend(),
              .elapsed = elapsed,
              .strays = replay_.strays(),
              .tape = is_rewinding() ? std::optional(winding_.held()) : std::nullopt};
    camera_.glide_to(framing(shot), elapsed);
    shot.camera = camera_;
    game_.painter.paint(run().stage, shot);

    const std::string state = paused_ ? fmt::format("paused at tick {}", run().world.tick.count)
                                      : fmt::format("at {}\u00d7 speed", playback_speeds[speed_]);
    LabelLayout labels{ui_, camera_, {{}, {ui_.size().x, timeline_.place(ui_).low.y - 8}}};
    labels.keep_clear(draw_heading(ui_, run().stage->level().name, "Replay, " + state));
    labels.keep_clear(draw_self_emblems(ui_, run()));
    draw_self_tags(labels, run(), shot);
    game_.captions.draw(labels, elapsed);
    timeline_.draw_shade(ui_);
    if (const auto tick = timeline_.run(ui_, input_, replay_, {}, run().world.tick)) {
      paused_ = true;
      replay_.seek(*tick);
    }
    run_prompts();
  }

  std::string title() const override {
    return run().stage->level().name + (paused_ ? ": replay, paused" : ": replay");
  }

  Mood mood() const override {
    Mood mood = Mood::of(run().stage->level());
    if (is_rewinding()) mood.speed = -winding_.speed();
    return mood;
  }

 private:
  bool is_rewinding() const { return input_.is_winding(Action::rewind); }
  const Run& run() const { return replay_.run(); }
  Camera framing(const Shot& shot) const {
    return Camera::on(*run().stage, game_.screen_size, focus_on(shot, run().self()))
        .raised(Timeline::clearance);
  }

  void pass_time(float elapsed) {
    if (input_.was_pressed(Action::up)) speed_ = std::min(speed_ + 1, playback_speeds.size() - 1);
    if (input_.was_pressed(Action::down) && speed_ > 0) --speed_;
    const int steps = input_.way_typed(Action::left, Action::right);
    const int way = is_rewinding() ? -1 : static_cast<int>(input_.is_winding(Action::forward));
    paused_ = paused_ || steps != 0;

    replay_.seek(run().world.tick + winding_.advance(elapsed, way) + Tick{steps});
    for (int ticks = paused_ || way != 0 ? 0 : clock_.advance(elapsed, playback_speeds[speed_]);
         ticks > 0 && run().world.tick < replay_.latest(); --ticks) {
      const Events events = replay_.follow();
      game_.hear(run().site(), events, camera_);
    }
    paused_ = paused_ || run().world.tick == replay_.latest();
  }

  void run_prompts() {
    const std::vector<Prompt> prompts{{Action::confirm, paused_ ? "Play" : "Pause"},
                                      {input_.key_names({Action::up, Action::down}), "Speed"},
                                      {input_.key_names({Action::left, Action::right}), "Step"},
                                      {input_.key_names({Action::rewind, Action::forward}), "Wind"},
                                      {Action::take_over, "Take over from here"},
                                      {Action::copy_link, "Copy as a link"},
                                      {Action::back, "Back"}};
    const auto action = draw_prompts(ui_, {ui_.size().x / 2, ui_.prompt_line()}, prompts, Align::centre);
    if (action == Action::confirm) {
      if (run().world.tick == replay_.latest()) replay_.seek({});
      paused_ = !paused_;
    }
    if (action == Action::take_over) take_over();
    if (action == Action::copy_link) copy_link();
    if (action == Action::back) game_.try_to_go(back_);
  }

  void copy_link() {
    const Tick shown = run().world.tick;
    replay_.seek(replay_.latest());
    copy_web_link(game_, [&] { return web_link_to(replay_); });
    replay_.seek(shown);
  }

  void take_over() {
    if (run().outcome() != Outcome::running)
      return game_.tell("The run has ended here. Go back a little first.");
    game_.go(play_screen(std::make_shared<Session>(
        game_, Playthrough(game_.saves, game_.setup_for(mission_, run().stage), run()))));
  }

  History replay_;
  std::string mission_;
  std::function<ScreenPtr()> back_;
  Camera camera_;
  TickClock clock_;
  Winding winding_;
  Timeline timeline_;
  std::size_t speed_ = 2;
  bool paused_ = false;
};

}  // namespace

ScreenPtr watch_screen(Game& game, History replay, std::string mission, std::function<ScreenPtr()> back) {
  return std::make_unique<WatchScreen>(game, std::move(replay), std::move(mission), std::move(back));
}

}  // namespace story
