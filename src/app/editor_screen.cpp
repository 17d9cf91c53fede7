#include "screens.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

class EditorScreen : public Screen {
 public:
  /// `interrupted` is the mission that the editor broke into, if any.
  EditorScreen(Game& game, std::shared_ptr<Editor> editor, HeistPtr interrupted = {})
      : game_(game), editor_(std::move(editor)), interrupted_(std::move(interrupted)) {
    game.editor = editor_;
  }

  void frame(float elapsed) override {
    if (game_.input.medium() == Medium::gamepad) return wait_for_the_mouse();
    const std::optional<Departure> departure = editor_->frame(elapsed);
    if (!departure) return;
    if (departure->run) return play(*departure->run);
    game_.quitting = departure->to == Departure::To::desktop;
    game_.go(title_screen(game_));
  }

  std::string title() const override { return editor_->title(); }
  Mood mood() const override { return {.veiled = true}; }
  bool is_menu() const override { return false; }
  bool has_room_for_large_text() const override { return false; }

 private:
  /// The editor needs a mouse, and a player with only a gamepad must have a way out.
  void wait_for_the_mouse() {
    const Ui& ui = game_.ui;
    ui.panel({{}, ui.size()}, palette::night, {.a = 0}, 0);
    ui.text(ui.size() / 2, "The editor needs a mouse. Move it to begin.",
            {Face::heading, palette::text, Align::centre});
    if (!editor_->has_unsaved_work() &&
        draw_prompts(ui, game_.input, ui.size() / 2 + Vec2{0, 48},
                     std::array{Prompt::of(Action::back, "Back")}, Align::centre))
      game_.go(interrupted_ ? pause_screen(interrupted_) : title_screen(game_));
  }

  /// A mission goes on only if it is taken up where it was left, on a level that has not changed.
  void play(const Run& run) {
    if (interrupted_ && editor_->level() == interrupted_->run().stage->level() &&
        run.world == interrupted_->run().world) {
      interrupted_->playthrough.seek(run.world.tick);
      return game_.go(play_screen(interrupted_));
    }
    game_.go(play_screen(std::make_shared<Heist>(game_, run, editor_)));
  }

  Game& game_;
  std::shared_ptr<Editor> editor_;
  HeistPtr interrupted_;
};

std::shared_ptr<Editor> make_editor(Game& game, Workfile workfile) {
  const Places& places = game.places;
  return std::make_shared<Editor>(
      EditorHost{game.ui, game.painter, game.input, places.furniture(), places.prefabs(), places.missions(),
                 places.player, [&game](std::string text) { game.tell(std::move(text)); },
                 [&game](std::string text) { game.warn(std::move(text)); }},
      std::move(workfile));
}

}  // namespace

ScreenPtr editor_screen(Game& game, std::shared_ptr<Editor> editor) {
  return std::make_unique<EditorScreen>(game, std::move(editor));
}

ScreenPtr editor_screen(Game& game, Workfile workfile) {
  return editor_screen(game, make_editor(game, std::move(workfile)));
}

ScreenPtr editor_screen(HeistPtr heist) {
  Game& game = heist->game;
  if (heist->editor) {
    heist->editor->take_run(heist->run());
    return editor_screen(game, heist->editor);
  }
  // A save may hold an older level than its file does. That one is edited as a copy.
  const Level& level = heist->run().stage->level();
  std::error_code unknown;
  Workfile workfile = std::filesystem::exists(heist->file, unknown)
                          ? open_for_editing(heist->file, game.places.missions())
                          : Workfile{};
  const std::shared_ptr<Editor> editor =
      make_editor(game, workfile.level == level ? workfile : Workfile{level});
  editor->take_run(heist->run());
  return std::make_unique<EditorScreen>(game, editor, std::move(heist));
}

}  // namespace story
