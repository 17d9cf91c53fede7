#include "screens/play_camera.hpp"
#include "screens/play_clock.hpp"
#include "screens/play_prompts.hpp"
#include "screens/screens.hpp"
#include "story/ui/hud.hpp"
#include "story/ui/timeline.hpp"

namespace story {
namespace {

constexpr float freeze_seconds = 0.07F;
/// While time runs, the schedule and the influences are worked out again this often.
constexpr Tick refresh_interval = 0.25_s;

/// A blow that the played self has struck.
bool is_impact(const Event& event, Entity self) {
  const bool is_blow = event.what == EventType::pin || event.what == EventType::shove ||
                       event.what == EventType::punch || event.what == EventType::kick ||
                       event.what == EventType::glass_broken;
  return is_blow && (event.subject == self || event.object == self);
}

class PlayScreen : public SessionScreen {
 public:
  PlayScreen(SessionPtr session, bool taking_over)
      : SessionScreen(std::move(session)), clock_(*session_, controls_, taking_over) {}

  void frame(float elapsed) override {
    controls_.take(input_, run(), session_->camera, play_camera_.area());
    if (std::exchange(was_wiring_, controls_.is_wiring()) != controls_.is_wiring())
      game_.play(was_wiring_ ? Sound::wires_in : Sound::wires_out);
    if (const std::string_view refusal = controls_.take_refusal(); !refusal.empty()) refuse(refusal);
    take_rewires();
    clock_.advance(elapsed, [this](const Events& events) { witness(events); });
    note_request();
    draw(elapsed);
    session_->pass_on_notices();
    if (ScreenPtr ending = screen_for_ending()) return game_.go(std::move(ending));
    take_actions();
  }

  std::string title() const override {
    if (controls_.is_wiring()) return session_->title("wiring");
    return session_->title(clock_.flow() == Flow::waiting ? "waiting" : "playing");
  }

  Mood mood() const override {
    Mood mood = session_->mood();
    mood.wiring = controls_.is_wiring();
    mood.muffled = clock_.flow() == Flow::waiting;
    if (clock_.flow() == Flow::rewinding) mood.speed = -clock_.winding().speed();
    return mood;
  }

  bool is_menu() const override { return false; }
  bool docks_notices() const override { return true; }

 private:
  const Run& run() const { return session_->run(); }

  void refuse(std::string_view why) {
    session_->hud.refuse(std::string(why));
    game_.play(Sound::refused);
  }

  void take_rewires() {
    for (const std::optional<Rewire> link : controls_.take_rewires()) {
      if (!(link ? session_->playthrough.rewire(*link) : session_->playthrough.undo_rewire())) {
        if (!link) refuse("Nothing to undo");
        continue;
      }
      game_.play(link && link->to != Entity::none ? Sound::link : Sound::cut);
      ++rewirings_;
      foresight_.forget();
    }
  }

  void witness(const Events& events) {
    if (clock_.flow() == Flow::skipping) return;
    game_.hear(run().site(), events, session_->camera);
    if (is_time_short(run()) && run().world.tick.count % ticks_per_second == 0) game_.play(Sound::tick);
    const bool was_struck =
        std::ranges::any_of(events, [&](const Event& event) { return is_impact(event, run().self()); });
    if (was_struck && !game_.settings.reduced_shake) clock_.freeze(freeze_seconds);
  }

  std::string lost_request() const {
    const Request* request = session_->request();
    return request == nullptr ? "" : lost_term(*request, run().site());
  }

  void note_request() {
    const std::string lost = lost_request();
    if (std::exchange(is_request_lost_, !lost.empty()) || lost.empty() || clock_.is_winding()) return;
    session_->hud.warn("Request lost: " + lost);
    game_.play(Sound::request_lost);
  }

  /// Changes when an answer from another thread would be out of date.
  std::pair<int, int> moment() const {
    const bool is_running = clock_.flow() != Flow::waiting && clock_.flow() != Flow::thinking;
    const int tick = run().world.tick.count;
    return {is_running ? tick - tick % refresh_interval.count : tick, rewirings_};
  }

  const Schedule* schedule() {
    const bool follows = clock_.flow() == Flow::following;
    if (clock_.is_winding() || !(follows || has_company(run()))) {
      schedule_.forget();
      return nullptr;
    }
    return schedule_.ask(moment(), [&] {
      return
          [now = run(), follows](const Cancelled& cancelled) { return schedule_of(now, follows, cancelled); };
    });
  }

  std::optional<Trace> trace() {
    const std::vector<Influence>* influences = influences_.ask(moment(), [&] {
      return [now = run()](const Cancelled& cancelled) { return live_influences_in(now.site(), cancelled); };
    });
    const Entity hovered = controls_.wiring().cursor().hovered;
    if (hovered == Entity::none || controls_.wiring().cursor().source != Entity::none) return std::nullopt;
    return trace_of(run().world,
                    influences != nullptr ? std::span(*influences) : std::span<const Influence>(), hovered);
  }

  void draw(float elapsed) {
    Shot shot = session_->shot(elapsed);
    shot.blend = clock_.blend();
    if (clock_.flow() == Flow::rewinding) shot.tape = clock_.winding().held();
    if (std::optional<History>& best = session_->best_run) {
      best->seek(run().world.tick);
      shot.best_run.emplace(best->run().site());
    }
    const std::optional<PounceArc> arc = controls_.arc(run());
    if (arc) shot.arc = &*arc;
    if (run().world.selves[run().self()].aiming && clock_.flow() == Flow::live)
      shot.pistol = {run().self(), controls_.pointing().target(run())};
    if (controls_.is_wiring()) shot.wiring = controls_.wiring().cursor();
    if (controls_.is_wiring() && game_.settings.foresight) {
      shot.forecast = foresight_.ask(run(), controls_.wiring().premise(run().site()));
    } else {
      foresight_.forget();
    }
    if (!controls_.is_wiring()) influences_.forget();
    const std::optional<Trace> traced = controls_.is_wiring() ? trace() : std::nullopt;
    if (traced) shot.trace = &*traced;
    play_camera_.paint(shot, elapsed);
    draw_hud(shot, elapsed);
  }

  void draw_hud(const Shot& shot, float elapsed) {
    if (controls_.is_wiring()) nodes_.update(shot.site, shot.camera);
    const Playthrough& playthrough = session_->playthrough;
    session_->hud.draw(ui_, game_.painter,
                       {.run = run(),
                        .history = playthrough.history(),
                        .shot = shot,
                        .nodes = controls_.is_wiring() ? &nodes_ : nullptr,
                        .schedule = schedule(),
                        .request = session_->request(),
                        .captions = &game_.captions,
                        .notice = game_.notice(),
                        .status = clock_.status(),
                        .prompts = play_prompts(*session_, controls_, play_camera_.shows_whole_level()),
                        .is_winding = clock_.is_winding(),
                        .elapsed = elapsed});
    if (!clock_.is_winding()) return;
    timeline_.draw_shade(ui_);
    timeline_.run(ui_, input_, playthrough.history(), playthrough.line(), run().world.tick);
  }

  ScreenPtr screen_for_ending() {
    if (clock_.flow() == Flow::rewinding && run().world.tick != session_->playthrough.history().earliest())
      return nullptr;
    switch (run().outcome()) {
      case Outcome::won:
        game_.play(Sound::win);
        return session_->editor ? editor_screen(session_) : result_screen(session_, session_->record_win());
      case Outcome::dead:
        if (session_->editor) session_->editor->mark_death(run().site().box(run().self()).centre());
        return death_screen(session_);
      case Outcome::out_of_time: return change_self_screen(session_);
      case Outcome::running: break;
    }
    return nullptr;
  }

  void take_actions() {
    // The key is beside those for walking, and with one self it would only throw the run away.
    if (input_.was_pressed(Action::change_self) && run().tracks.size() == 1)
      return refuse("This job has only one self");
    for (const Action action :
         {Action::change_self, Action::ghost, Action::quicksave, Action::quickload, Action::editor}) {
      if (input_.was_pressed(action) && take_time_action(session_, action)) return;
    }
    HintPanel& hints = session_->hud.hints;
    if (input_.was_pressed(Action::hint)) hints.reveal_next(run(), session_->file);
    const bool has_backed_out = input_.was_pressed(Action::back) && (controls_.cancel() || hints.hide());
    // A gamepad's button for it is also the one that goes back, so it does nothing where nobody could be
    // waited for.
    const bool may_skip = !has_backed_out && (run().tracks.size() > 1 || !input_.was_pressed(Action::back));
    if (input_.was_pressed(Action::next_moment) && may_skip && !clock_.skip_to_next_moment())
      refuse("It is not safe to wait");
    if ((input_.was_pressed(Action::pause) && !has_backed_out) || game_.is_interrupted)
      game_.go(pause_screen(session_));
  }

  Controls controls_;
  PlayClock clock_;
  PlayCamera play_camera_{*session_, controls_};
  NodeLayout nodes_;
  bool was_wiring_ = false;
  bool is_request_lost_ = !lost_request().empty();
  int rewirings_ = 0;
  Foresight foresight_;
  LatestAnswer<std::pair<int, int>, Schedule> schedule_;
  LatestAnswer<std::pair<int, int>, std::vector<Influence>> influences_;
  Timeline timeline_{true};
};

}  // namespace

ScreenPtr play_screen(SessionPtr session, bool taking_over) {
  return std::make_unique<PlayScreen>(std::move(session), taking_over);
}

}  // namespace story
