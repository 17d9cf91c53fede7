// The level editor. It lives on through playtests.
#pragma once

#include "story/drafting/level_files.hpp"
#include "story/editor/editor_shell.hpp"
#include "story/platform/folders.hpp"
#include "story/ui/notices.hpp"
#include "story/view/painter.hpp"

namespace story {

/// What the editor borrows from the game.
struct EditorHost {
  Ui& ui;
  Painter& painter;
  const Input& input;
  Path assets;
  Path prefabs;
  Path missions;
  PlayerFolder player;
  std::function<void(std::string)> tell;
  std::function<void(std::string)> warn;
  std::function<const Notice*()> notice;
  /// Has the painter draw with a pack's pictures, or with none.
  std::function<void(const Pictures&)> use_pictures;
  /// A level's file has been written. `before` is null if the file is a new one.
  std::function<void(const Path& file, const Level* before, const Level& after)> on_saved;
  EditorShell shell;
};

/// Where the maker wants to go.
struct EditorExit {
  enum class To { playtest, title, desktop };
  To to = To::playtest;
  std::optional<Run> run;  // For a playtest.
};

/// A file as the editor opens it: a shipped mission has no file of its own, so it is saved as a copy, and its
/// plan is its proof.
Workfile open_for_editing(const Path& file, const Path& missions);

/// Whether they differ in nothing but their proofs.
bool is_same_but_for_proof(Level level, const Level& other);

struct EditorState;

class Editor {
 public:
  Editor(EditorHost host, Workfile workfile);
  ~Editor();

  std::optional<EditorExit> frame(float elapsed);
  /// Keeps the recovery file, and notices a level that changes on disk. Call it in playtests and at rest too.
  void watch_files(float elapsed);
  /// Whether nothing but input would change what it shows.
  bool is_at_rest() const;
  std::string title() const;
  const Level& level() const;
  bool has_unsaved_work() const;
  /// Whether it shows the game's notice itself, since its panels would cover it.
  bool docks_notices() const;

  /// Puts a run of the level on the timeline. If it is a playtest and the fastest win from the start, it
  /// becomes the proof. A mission that the editor has broken into is shown where it stands.
  void take_run(const Run& run);
  void mark_death(Vec2 place);

  // These first ask about unsaved work.
  void ask_to_quit();
  /// A level, a pack's folder, or a picture for the open pack.
  void ask_to_open(const Path& file);

 private:
  std::unique_ptr<EditorState> state_;
};

}  // namespace story
