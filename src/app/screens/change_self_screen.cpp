#include <fmt/format.h>

#include "screens/screens.hpp"
#include "story/ui/hud.hpp"
#include "story/ui/prompts.hpp"
#include "story/ui/timeline.hpp"

namespace story {
namespace {

constexpr float sweep_seconds = 3;
constexpr Vec2 choice_size{186, 58};

/// Sweeps the world back to tick 0, and offers the selves. The run itself is untouched until one is chosen.
class ChangeSelfScreen : public SessionScreen {
 public:
  explicit ChangeSelfScreen(SessionPtr session) : SessionScreen(std::move(session)), after_(session_->run()) {
    session_->playthrough.history().wait_for_past();
    after_.change_self(after_.played);
    const auto unplayed = std::ranges::find(after_.tracks, Tick{}, &Track::length);
    selected_ = unplayed == after_.tracks.end() ? after_.played
                                                : static_cast<std::size_t>(unplayed - after_.tracks.begin());
    if (session_->run().world.tick == Tick{}) swept_ = sweep_seconds;
  }

  void frame(float elapsed) override {
    if (is_sweeping()) return sweep(elapsed);
    choose(elapsed);
  }

  std::string title() const override {
    return session_->title(is_sweeping() ? "rewinding" : "choosing a self");
  }

  Mood mood() const override {
    Mood mood = session_->mood();
    if (is_sweeping()) mood.speed = -3;
    return mood;
  }

 private:
  bool is_sweeping() const { return swept_ < sweep_seconds; }
  bool is_out_of_time() const { return session_->run().outcome() == Outcome::out_of_time; }

  void show(const World& world, Entity focus, float elapsed) {
    Shot shot{.site = {*after_.stage, world}, .tape = is_sweeping() ? std::optional(swept_) : std::nullopt};
    session_->look_above_timeline(focus_on(shot, focus), elapsed);
    shot.camera = session_->camera;
    game_.painter.paint(after_.stage, shot);
    draw_selves(ui_, session_->run(), shot);
  }

  void sweep(float elapsed) {
    const History& history = session_->playthrough.history();
    const float part = swept_ / sweep_seconds;
    const Tick tick =
        Tick::from_seconds(history.run().world.tick.seconds() * (1 - part * part * (3 - 2 * part)));
    show(history.world_at(tick), after_.self(), elapsed);

    draw_heading(ui_, after_.stage->level().name, is_out_of_time() ? "Out of time" : "Changing self");
    draw_banner(ui_, {ui_.size().x - ui_margin, 66}, "Back to the start", "Press anything to skip this");
    timeline_.draw_shade(ui_);
    timeline_.run(ui_, input_, history, {}, tick);

    const bool skipped = std::ranges::any_of(
        input_.strokes(), [](const Stroke& stroke) { return stroke.down && !stroke.repeat; });
    swept_ = skipped ? sweep_seconds : swept_ + elapsed;
    for (std::size_t self = 0; self < after_.tracks.size(); ++self) {
      if (input_.was_pressed(pick(self))) selected_ = self;
    }
    if (input_.was_pressed(Action::back)) back();
  }

  void choose(float elapsed) {
    const std::size_t count = after_.tracks.size();
    if (input_.was_typed(Action::right)) selected_ = (selected_ + 1) % count;
    if (input_.was_typed(Action::left)) selected_ = (selected_ + count - 1) % count;

    show(after_.world, after_.stage->selves()[selected_], elapsed);
    draw_trail();
    draw_heading(ui_, after_.stage->level().name,
                 is_out_of_time() ? "Out of time. Who goes next?" : "Who goes next?");
    for (std::size_t self = 0; self < count; ++self) {
      const float slot = static_cast<float>(self) - static_cast<float>(count - 1) / 2;
      const Box box =
          Box::around({ui_.size().x / 2 + slot * (choice_size.x + 12), ui_.size().y - 88}, choice_size / 2);
      if (was_pointed_at(ui_, input_, box)) selected_ = self;
      draw_choice(box, self);
      if (!input_.was_pressed(pick(self)) && !was_clicked(ui_, input_, box)) continue;
      // One slip of a finger must not record over a track.
      if (std::exchange(selected_, self) == self || after_.tracks[self].length == Tick{})
        return play_as(self, false);
    }

    const bool has_track = after_.tracks[selected_].length > Tick{};
    std::vector<Prompt> prompts{{Action::confirm, has_track ? "Record it anew" : "Play this self"}};
    if (has_track) prompts.emplace_back(Action::take_over, "Take it over part-way");
    prompts.emplace_back(Action::back, session_->run().outcome() == Outcome::running ? "Cancel" : "Saves");
    const std::optional<Action> action =
        draw_prompts(ui_, {ui_.size().x / 2, ui_.prompt_line()}, prompts, Align::centre);
    if (action == Action::confirm || action == Action::take_over)
      play_as(selected_, action == Action::take_over);
    if (action == Action::back) back();
  }

  void draw_choice(const Box& box, std::size_t self) const {
    const Tick length = after_.tracks[self].length;
    const bool selected = self == selected_;
    ui_.panel(box, palette::card.faded(0.95F), selected ? palette::selves[self] : palette::border, 8,
              selected ? 2 : 1);
    draw_emblem(ui_, {box.low.x + 29, box.centre().y}, self, 15, selected);
    ui_.text(box.low + Vec2{55, 20}, fmt::format("Self {}", self + 1),
             {Face::card, selected ? palette::text : palette::muted});
    ui_.text(box.low + Vec2{55, 39},
             length == Tick{} ? "Not played yet" : fmt::format("{:.1f} s recorded", length.seconds()),
             {Face::note, palette::muted});
  }

  /// Points out the selected self, and where it went.
  void draw_trail() const {
    const Colour colour = palette::selves[selected_];
    const auto over = [&](Vec2 feet, float height) {
      return ui_.over(session_->camera, feet + Vec2{0, height});
    };
    const Vec2 start = after_.world.bodies[after_.stage->selves()[selected_]].at;
    const Vec2 tip = over(start, 2.3F);
    ui_.shape(std::array{tip, tip + Vec2{-8, -11}, tip + Vec2{8, -11}}, colour);

    constexpr std::size_t most_footprints = 600;
    std::vector<Vec2> path{over(start, 0.85F)};
    const Track& track = after_.tracks[selected_];
    for (Tick tick = trail_interval; tick <= track.length && path.size() < most_footprints;
         tick = tick + trail_interval) {
      const Vec2 point = over(track.footprint(tick).value_or(start), 0.85F);
      if (length(point - path.back()) < 4) continue;
      path.push_back(point);
      ui_.disc(point, 2.6F, colour);
    }
    ui_.line(path, colour.faded(0.5F), 1.4F);
    if (path.size() > 1) ui_.ring(path.back(), 8, colour, 1.6F);
  }

  void play_as(std::size_t self, bool taking_over) {
    session_->playthrough.change_self(self);
    game_.go(play_screen(session_, taking_over));
  }

  void back() {
    session_->playthrough.seek(session_->run().world.tick);
    game_.go(resumed_screen(session_));
  }

  Run after_;  // What the run will be once it is back at tick 0.
  Timeline timeline_;
  std::size_t selected_ = 0;
  float swept_ = 0;
};

}  // namespace

ScreenPtr change_self_screen(SessionPtr session) {
  return std::make_unique<ChangeSelfScreen>(std::move(session));
}

}  // namespace story
