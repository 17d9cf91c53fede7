// The editor's state, which its tools and panels share.
#pragma once

#include "outline.hpp"
#include "pack_work.hpp"
#include "story/drafting/document.hpp"
#include "story/drafting/floor_plan.hpp"
#include "story/drafting/playtest_replayer.hpp"
#include "story/drafting/recovery.hpp"
#include "story/drafting/snippets.hpp"
#include "story/drafting/solver_job.hpp"
#include "story/editor/editor.hpp"
#include "story/ui/timeline.hpp"
#include "story/view/node_layout.hpp"
#include "viewport.hpp"

namespace story {

STORY_ENUM(Tool, select, building, door, window, hole, partition, stairs, lift, furnish, wires, place);

/// Something that the palette offers.
struct Swatch {
  std::string section;
  std::string help;
  Snippet snippet;
  Thumbnail thumbnail;
};

/// A drag in the world.
struct Gesture {
  Vec2 from;
  std::string label;
  std::function<void(Draft&, Vec2 to)> edit;  // None while it is drawing a box to select with.
  bool has_moved = false;
  bool is_from_palette = false;
};

struct Overlays {
  bool grid = false;
  bool light = false;
  bool sight = false;
  bool noise = false;
  bool trail = true;
};

/// A question that stops everything else. It is drawn on each frame until it returns true.
struct Dialog {
  std::string title;
  std::function<bool(EditorState&)> draw;
  bool is_working = false;  // It waits for another thread, and so needs frames with no input.
};

/// A question put to the solver.
struct Solving {
  Solving(const Draft& draft, const Catalogue& catalogue, SolverTask::Question question)
      : job(draft, catalogue, question), things(draft.level.things) {}

  SolverJob job;
  std::vector<Thing> things;  // As they were then.
  std::shared_ptr<const Finding> shown;

  bool is_busy() const { return !job.task.status().question.empty(); }
};

/// All that goes when another level is opened.
struct OpenLevel {
  explicit OpenLevel(Workfile opened) : saved(std::move(opened)), document(saved.level) {}

  Workfile saved;
  Document document;
  DraftStage draft_stage;
  World world;  // As the level starts.
  std::optional<NodeLayout> nodes;
  std::optional<std::size_t> draft_stage_revision;
  Selection selection;
  Selection locked;
  Selection hidden;
  std::optional<DraftStage> without_hidden;
  std::optional<std::vector<Building>> buildings;
  Outline outline;
  PlaytestReplayer replayer;
  std::optional<Solving> solving;
  std::optional<Playtest> under_way;     // The playtest that is being played.
  std::optional<float> watched_seconds;  // While the timeline runs by itself.
  bool is_framed = false;
  bool changed_on_disk = false;

  /// What the pointer passes over.
  Selection untouchable() const;
  bool is_solving() const { return solving && solving->is_busy(); }
};

struct EditorAction;

struct EditorState {
  EditorState(EditorHost game, Workfile workfile);
  ~EditorState();

  EditorHost host;
  std::vector<EditorAction> actions;
  Catalogue own_catalogue;
  Pictures pictures;    // Of the pack that the level is in.
  Catalogue catalogue;  // With those.
  std::unique_ptr<OpenLevel> work;
  std::unique_ptr<PackWork> pack;
  Recovery recovery;
  Viewport viewport;
  Overlays overlays;

  Tool tool = Tool::select;
  Snippet brush;  // What `Tool::place` puts down.
  std::optional<Gesture> gesture;
  std::optional<Vec2> resting_at;  // A tool shows no preview where it was last used.
  std::optional<Key> link_source;
  unsigned furnishings = 0;
  std::string amending;  // The field whose change is not yet a step of the history.

  std::vector<Swatch> swatches;
  bool swatches_are_stale = true;
  std::string palette_search;
  std::string outliner_search;
  Selection inspected;
  bool shows_history = false;
  Timeline timeline{true};
  float until_disk_check = 0;
  std::optional<Dialog> dialog;
  std::optional<EditorExit> departure;
  bool is_closed = false;  // The maker has left, and whatever is unsaved was given up.

  const Draft& draft() const { return work->document.draft(); }
  Selection& selection() const { return work->selection; }
  /// The level with what has been typed into a field so far, but with no gesture or tool's preview.
  const Level& level_in_hand() const {
    return (amending.empty() ? work->document.committed() : draft()).level;
  }
  bool shows_pack() const { return pack && pack->is_shown; }
  bool has_unsaved_work() const { return level_in_hand() != work->saved.level; }

  /// Shows an edit without making it.
  void preview(const Document::Edit& change) const;
  /// Makes an edit as one step.
  void edit(std::string label, const Document::Edit& change);
  /// The same, and selects what it returns.
  void add(std::string label, const std::function<Selection(Draft&)>& change);
  /// Shows a field's new value. It becomes one step when the widget is let go.
  void amend(const std::string& label, const Document::Edit& change);
  /// Finishes a field's change, and abandons any gesture.
  void settle();
  /// Brings the draft stage and the selection up to date with the draft.
  void refresh() const;
  /// Call when the level's file, or its pack's art, has changed.
  void load_pictures();

  const std::vector<Building>& buildings() const;
  /// The building and the storey of the first thing that is selected, or else of the pointer.
  std::optional<std::pair<Building, std::size_t>> storey_in_hand() const;

  void choose(Tool chosen);
  /// Takes up something to place.
  void hold(Snippet snippet);
  void look_at(const Selection& things);
  void look_at_level();
};

/// "switch", "desk oak", "the lobby".
std::string display_name(const Thing& thing);

}  // namespace story
