#include "screens/screens.hpp"
#include "shell.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

class EditorScreen : public Screen {
 public:
  /// `interrupted` is the mission that the editor broke into, if any.
  EditorScreen(Game& game, std::shared_ptr<Editor> editor, SessionPtr interrupted = {})
      : Screen(game), editor_(std::move(editor)), interrupted_(std::move(interrupted)) {
    game.editor = editor_;
  }

  void frame(float elapsed) override {
    if (input_.medium() == Medium::gamepad) return wait_for_the_mouse();
    const std::optional<EditorExit> departure = editor_->frame(elapsed);
    if (!departure) return;
    if (departure->run) return play(*departure->run);
    game_.quitting = departure->to == EditorExit::To::desktop;
    game_.go(title_screen(game_));
  }

  std::string title() const override { return editor_->title(); }
  Mood mood() const override { return {.muffled = true}; }
  bool is_menu() const override { return false; }
  bool is_at_rest() const override { return editor_->is_at_rest(); }
  bool docks_notices() const override { return editor_->docks_notices(); }

 private:
  /// The editor needs a mouse, and a player with only a gamepad must have a way out.
  void wait_for_the_mouse() {
    ui_.fill({{}, ui_.size()}, palette::night);
    ui_.text(ui_.size() / 2, "The editor needs a mouse. Move it to begin.",
             {Face::heading, palette::text, Align::centre});
    if (!editor_->has_unsaved_work() &&
        draw_prompts(ui_, ui_.size() / 2 + Vec2{0, 48}, {{Action::back, "Back"}}, Align::centre))
      game_.go(interrupted_ ? pause_screen(interrupted_) : title_screen(game_));
  }

  /// A mission goes on only if it is taken up where it was left, on a level that has not changed.
  void play(const Run& run) {
    if (interrupted_ && is_same_but_for_proof(editor_->level(), interrupted_->run().stage->level()) &&
        run.world == interrupted_->run().world) {
      interrupted_->playthrough.seek(run.world.tick);
      return game_.go(play_screen(interrupted_));
    }
    game_.go(play_screen(std::make_shared<Session>(game_, run, editor_)));
  }

  std::shared_ptr<Editor> editor_;
  SessionPtr interrupted_;
};

std::shared_ptr<Editor> make_editor(Game& game, Workfile workfile) {
  const Paths& paths = game.paths;
  return std::make_shared<Editor>(
      EditorHost{game.ui, game.painter, game.input, paths.assets(), paths.prefabs(), paths.missions(),
                 paths.player, [&game](std::string text) { game.tell(std::move(text)); },
                 [&game](std::string text) { game.warn(std::move(text)); }, [&game] { return game.notice(); },
                 [&game](const Pictures& pictures) { game.use_pictures(pictures); },
                 [&game](const Path& file, const Level* before, const Level& after) {
                   game.level_index.note_save(file, before, after);
                   game.sync_files();
                 },
                 shell::for_editor()},
      std::move(workfile));
}

}  // namespace

ScreenPtr editor_screen(Game& game, std::shared_ptr<Editor> editor) {
  return std::make_unique<EditorScreen>(game, std::move(editor));
}

ScreenPtr editor_screen(Game& game, Workfile workfile) {
  return editor_screen(game, make_editor(game, std::move(workfile)));
}

ScreenPtr edit_pack(Game& game, const Path& folder) {
  std::shared_ptr<Editor> editor = make_editor(game, Workfile::untitled());
  editor->ask_to_open(folder);
  return editor_screen(game, std::move(editor));
}

ScreenPtr editor_screen(SessionPtr session) {
  Game& game = session->game;
  if (session->editor) {
    session->editor->take_run(session->run());
    return editor_screen(game, session->editor);
  }
  // A save may hold an older level than its file does. That one is edited as a copy, and so is a generated
  // job.
  const Level& level = session->run().stage->level();
  std::error_code unknown;
  Workfile workfile = std::filesystem::exists(session->file, unknown) && !game.jobs.is_job_file(session->file)
                          ? open_for_editing(session->file, game.paths.missions())
                          : Workfile{};
  const std::shared_ptr<Editor> editor =
      make_editor(game, is_same_but_for_proof(workfile.level, level) ? workfile : Workfile{level});
  editor->take_run(session->run());
  return std::make_unique<EditorScreen>(game, editor, std::move(session));
}

}  // namespace story
