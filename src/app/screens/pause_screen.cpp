#include "screens/screens.hpp"
#include "screens/scrubber.hpp"
#include "shell.hpp"
#include "story/base/text.hpp"
#include "story/ui/descriptions.hpp"
#include "story/ui/menu.hpp"

namespace story {
namespace {

class PauseScreen : public SessionScreen {
 public:
  explicit PauseScreen(SessionPtr session) : SessionScreen(std::move(session)), scrubber_(session_) {}

  void frame(float elapsed) override {
    if (scrubber_.is_away()) return scrubber_.frame_away(elapsed);
    session_->paint_behind_menu();
    const Vec2 corner{scrubber_.timeline().place(ui_).low.x, ui_.size().y / 2 - 270};
    ui_.text_within(corner, upper_case(session_->run().stage->level().name), 400,
                    {Face::label, palette::muted});
    ui_.text(corner + Vec2{0, 32}, "Paused", {Face::headline});
    draw_help(corner + Vec2{560, 36});
    scrubber_.run_timeline();
    menu_.run(ui_, input_, Box::at(corner + Vec2{-16, 76}, {400, 10 * Menu::row_height}), items());
    if (scrubber_.run_prompts({{Action::rewind, "Rewind"}, {Action::all_saves, "All saves"}},
                              {{Action::back, "Back"}, {Action::restart, "Restart"}}) == Action::back ||
        input_.was_pressed(Action::pause)) {
      resume();
    }
  }

  std::string title() const override { return session_->title("paused"); }

 private:
  void resume() { game_.go(resumed_screen(session_)); }

  std::vector<MenuItem> items() {
    const auto item_for = [this](Action action, std::string label) {
      return MenuItem{std::move(label), input_.key_name(action),
                      [this, action] { take_time_action(session_, action); }};
    };
    std::vector<MenuItem> items{
        {session_->run().outcome() == Outcome::running ? "Resume" : "Back", input_.key_name(Action::back),
         [this] { resume(); }},
        item_for(Action::hint, "Hint"),
        item_for(Action::quicksave, "Quicksave"),
        item_for(Action::quickload, "Quickload"),
        item_for(Action::restart, "Restart"),
        {"Settings", {}, [this] { game_.go(settings_screen(game_, session_)); }},
        item_for(Action::editor, session_->editor ? "Back to the editor" : "Edit this level")};
    if (session_->run().tracks.size() > 1)
      items.insert(items.begin() + 2, item_for(Action::change_self, "Change self"));
    if (session_->has_best_run())
      items.insert(items.begin() + 2,
                   item_for(Action::ghost, session_->best_run ? "Hide your best" : "Race your best"));
    if (auto keep = keep_level_item(session_, [session = session_] { return pause_screen(session); }))
      items.push_back(std::move(*keep));
    if (!session_->editor) {
      items.push_back({"Leave", {}, [this] {
                         game_.try_to_go(
                             [&] { return list_screen_for(game_, session_->playthrough.setup().mission); });
                       }});
    }
    shell::add_quit_item(items, {"Quit the game", {}, [this] { game_.ask_to_quit(); }});
    return items;
  }

  void draw_help(Vec2 pen) const {
    ui_.text_within(pen, describe_goal(session_->run()), 388, {Face::card});
    pen.y = ui_.paragraph(pen + Vec2{0, 26}, session_->run().stage->level().briefing, 388,
                          {Face::body, palette::muted});
    if (const Request* request = session_->request())
      pen.y =
          ui_.paragraph(pen + Vec2{0, 6}, "Request: " + request->text, 388, {Face::body, palette::caution});
    pen.y -= 12;
    for (const Prompt& prompt :
         std::vector<Prompt>{{input_.key_names({Action::left, Action::right}), "Walk"},
                             {input_.key_names({Action::up, Action::down}), "Climb"},
                             {input_.key_name(Action::hop), "Hop"},
                             {input_.key_name(Action::pounce), input_.toggles(Action::pounce)
                                                                   ? "Press, aim and press to pounce"
                                                                   : "Hold, aim and release to pounce"},
                             {input_.key_name(Action::use), "Use"},
                             {input_.key_name(Action::wires), "Wiring view"},
                             {input_.key_names({Action::rewind, Action::forward}), "Rewind, fast-forward"}}) {
      pen.y += 30;
      draw_prompts(ui_, pen, {prompt});
    }
  }

  Scrubber scrubber_;
  Menu menu_;
};

}  // namespace

ScreenPtr pause_screen(SessionPtr session) { return std::make_unique<PauseScreen>(std::move(session)); }

}  // namespace story
