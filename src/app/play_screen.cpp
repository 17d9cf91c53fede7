#include <fmt/format.h>

#include "screens.hpp"
#include "story/app/tick_clock.hpp"
#include "story/app/winding.hpp"
#include "story/input/controls.hpp"
#include "story/ui/hud.hpp"
#include "story/ui/prompts.hpp"
#include "story/ui/timeline.hpp"
#include "story/ui/wording.hpp"

namespace story {
namespace {

constexpr float fast_forward_speed = 4;
constexpr Tick briefing_time = 8.0_s;

enum class Flow { live, waiting, following, rewinding, winding_on };

class PlayScreen : public Screen {
 public:
  PlayScreen(HeistPtr heist, bool taking_over)
      : heist_(std::move(heist)),
        game_(heist_->game),
        playthrough_(heist_->playthrough),
        controls_(*run().stage),
        taking_over_(taking_over) {}

  void frame(float elapsed) override {
    controls_.take(game_.input, run(), heist_->camera);
    pass_time(elapsed);
    draw(elapsed);
    heist_->pass_on_notices();
    go_on();
  }

  std::string title() const override {
    if (controls_.is_wiring()) return heist_->title("wiring");
    return heist_->title(flow_ == Flow::waiting ? "waiting" : "playing");
  }

 private:
  const Run& run() const { return playthrough_.run(); }

  Flow choose_flow() {
    const bool forward = game_.input.is_held(Action::forward);
    const bool has_future = run().world.tick < run().track().length;
    if (game_.input.is_held(Action::rewind)) return Flow::rewinding;
    if (taking_over_) {
      if (has_future && !controls_.has_fresh_input()) return Flow::following;
      taking_over_ = false;
      if (!has_future) playthrough_.seek(run().world.tick);
    }
    // Where no clock runs and nobody else moves, the start of a mission need not wait for the player.
    const bool is_calm_start = run().lived() == Tick{} && !has_future && !run().time_limit();
    if (!playthrough_.is_waiting() || is_calm_start || controls_.has_fresh_input()) return Flow::live;
    if (!forward) return Flow::waiting;
    return has_future && !run().following ? Flow::winding_on : Flow::live;
  }

  void pass_time(float elapsed) {
    flow_ = choose_flow();
    const Tick wound = winding_.advance(
        elapsed, flow_ == Flow::rewinding ? -1 : static_cast<int>(flow_ == Flow::winding_on));
    if (flow_ == Flow::rewinding || flow_ == Flow::winding_on) {
      controls_.reset();
      return playthrough_.seek(run().world.tick + wound);
    }
    if (flow_ == Flow::waiting) return;
    const int ticks = clock_.advance(elapsed, game_.input.is_held(Action::forward) ? fast_forward_speed : 1);
    for (int tick = 0; tick < ticks; ++tick) {
      if (flow_ == Flow::live) playthrough_.play(controls_.next(run()));
      if (flow_ == Flow::following && run().world.tick < run().track().length) playthrough_.follow();
    }
  }

  /// In wiring view, the pointer at an edge of the screen looks further that way.
  void move_camera(const Shot& shot, float elapsed) {
    constexpr float pan_speed = 24;
    const Vec2 focus = focus_on(shot, run().self());
    const Box calm = Box{{}, game_.screen_size}.grown(-50 * game_.ui.scale());
    const Vec2 push =
        (game_.input.pointer() - calm.nearest_to(game_.input.pointer())) / (50 * game_.ui.scale());
    if (!controls_.is_wiring()) {
      pan_ = {};
    } else if (push != Vec2{}) {
      const auto framed = [&](Vec2 place) {
        return Camera::on(*run().stage, game_.screen_size, place).centre;
      };
      pan_ = framed(framed(focus + pan_) + Vec2{push.x, -push.y} * (pan_speed * elapsed)) - focus;
    }
    heist_->look_at(focus + pan_, elapsed);
  }

  void draw(float elapsed) {
    Shot shot = heist_->shot(elapsed);
    if (flow_ == Flow::live || flow_ == Flow::following) shot.blend = clock_.blend();
    move_camera(shot, elapsed);
    shot.camera = heist_->camera;
    if (std::optional<History>& best = heist_->best_run) {
      best->seek(run().world.tick);
      shot.best_run.emplace(best->run().site());
    }
    const std::optional<PounceArc> arc = controls_.arc(run());
    if (arc) shot.arc = &*arc;
    if (run().world.selves[run().self()].aiming && flow_ == Flow::live)
      shot.pistol = {run().self(), controls_.pointer()};
    if (controls_.is_wiring()) shot.wiring = controls_.wiring().cursor();
    if (controls_.is_wiring() && game_.settings.foresight) {
      shot.forecast = foresight_.ask(run(), controls_.wiring().premise(run().site()));
    } else {
      foresight_.forget();
    }
    game_.painter.paint(run().stage, shot);

    const Ui& ui = game_.ui;
    if (flow_ == Flow::rewinding) draw_rewind_tint(ui, shot.time());
    draw_heading(ui, run().stage->level().name, controls_.is_wiring() ? "Wiring" : describe_goal(run()));
    draw_selves(ui, run(), shot);
    draw_clock(ui, run());
    draw_gear(ui, run());
    draw_marksman_count(ui, run().world);
    if (flow_ == Flow::live || flow_ == Flow::waiting) {
      draw_action_prompt(ui, run(), shot);
      if (!controls_.is_wiring()) draw_laptop_text(ui, run(), shot);
      hints_.draw(ui, run(), elapsed);
      draw_briefing();
      draw_prompts(ui, game_.input, {ui_margin, ui.size().y - 29}, prompts(), Align::left, false);
    } else {
      timeline_.draw_shade(ui);
      timeline_.run(ui, game_.input, playthrough_.history(), playthrough_.line(), run().world.tick);
    }
    draw_status();

    if (shot.forecast != nullptr) draw_foresight_help(ui, run(), controls_.wiring().layout(), shot);
    if (controls_.is_wiring()) draw_wiring_help(ui, controls_.wiring(), shot);
    heist_->advice.draw(ui, run(), shot);
  }

  void draw_briefing() const {
    if (run().lived() >= briefing_time || controls_.is_wiring()) return;
    const auto opacity = static_cast<float>(std::min((briefing_time - run().lived()).seconds(), 1.0));
    game_.ui.paragraph({ui_margin, 80}, run().stage->level().briefing, 300,
                       {Face::note, mix(palette::muted, palette::text, 0.4F).faded(opacity)});
  }

  void draw_status() const {
    const bool at_earliest = run().world.tick == playthrough_.history().earliest();
    switch (flow_) {
      case Flow::waiting: return draw_banner(game_.ui, "Time is stopped", "Move to carry on");
      case Flow::following:
        return draw_banner(game_.ui, "Repeating its track", "Move to take over from here");
      case Flow::rewinding:
        return draw_banner(
            game_.ui, "Rewinding",
            at_earliest ? "It goes back no further" : fmt::format("{:.0f}\u00d7 speed", winding_.speed()));
      case Flow::winding_on: return draw_banner(game_.ui, "Winding on", "Through what you had played");
      case Flow::live:
        if (game_.input.is_held(Action::forward))
          draw_banner(game_.ui, "Fast-forward", fmt::format("{:.0f}\u00d7 speed", fast_forward_speed));
    }
  }

  std::vector<Prompt> prompts() const {
    if (controls_.is_wiring())
      return {Prompt::of(Action::wires, "Back"),
              {"Drag", "Link two devices"},
              {"Right-click", "Cut"},
              Prompt::of(Action::undo, "Undo")};
    std::vector<Prompt> prompts{Prompt::of(Action::wires, "Wires"), Prompt::of(Action::rewind, "Rewind")};
    if (run().tracks.size() > 1)
      prompts.insert(prompts.end(), {Prompt::of(Action::forward, "Fast-forward"),
                                     Prompt::of(Action::change_self, "Change self")});
    prompts.push_back(Prompt::of(Action::hint, "Hint"));
    if (heist_->has_best_run())
      prompts.push_back(Prompt::of(Action::ghost, heist_->best_run ? "Hide your best" : "Race your best"));
    if (heist_->editor) prompts.push_back(Prompt::of(Action::editor, "Back to the editor"));
    return prompts;
  }

  void go_on() {
    if (flow_ != Flow::rewinding || run().world.tick == playthrough_.history().earliest()) {
      switch (run().outcome()) {
        case Outcome::won:
          return game_.go(heist_->editor ? editor_screen(heist_)
                                         : result_screen(heist_, heist_->record_win()));
        case Outcome::dead:
          if (heist_->editor) heist_->editor->mark_death(run().site().box(run().self()).centre());
          return game_.go(death_screen(heist_));
        case Outcome::out_of_time: return game_.go(change_self_screen(heist_));
        case Outcome::running: break;
      }
    }
    for (const Action action :
         {Action::change_self, Action::ghost, Action::quicksave, Action::quickload, Action::editor}) {
      if (game_.input.was_pressed(action) && take_time_action(heist_, action)) return;
    }
    if (game_.input.was_pressed(Action::hint)) heist_->advice.reveal_next(run(), heist_->file);
    if ((game_.input.was_pressed(Action::back) && !controls_.cancel() && !heist_->advice.hide()) ||
        game_.lost_focus)
      game_.go(pause_screen(heist_));
  }

  HeistPtr heist_;
  Game& game_;
  Playthrough& playthrough_;
  Controls controls_;
  bool taking_over_;
  Flow flow_ = Flow::live;
  TickClock clock_;
  Winding winding_;
  Foresight foresight_;
  Vec2 pan_;
  Hints hints_;
  Timeline timeline_{true};
};

}  // namespace

ScreenPtr play_screen(HeistPtr heist, bool taking_over) {
  return std::make_unique<PlayScreen>(std::move(heist), taking_over);
}

}  // namespace story
