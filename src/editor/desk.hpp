#pragma once

#include "story/drafting/clippings.hpp"
#include "story/drafting/document.hpp"
#include "story/drafting/inquiry.hpp"
#include "story/drafting/trial.hpp"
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
  Clipping clipping;
  Image picture;
};

/// A drag in the world.
struct Gesture {
  Vec2 from;
  std::string label;
  std::function<void(Sheet&, Vec2 to)> edit;  // None while it is drawing a box to select with.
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
  std::function<bool(Desk&)> draw;
};

/// A question put to the solver.
struct Solving {
  Solving(const Sheet& sheet, const Catalogue& catalogue, Inquiry::Question question)
      : inquiry(sheet, catalogue, question), status(inquiry.status()), things(sheet.level.things) {}

  Inquiry inquiry;
  Inquiry::Status status;
  std::vector<Thing> things;  // As they were then.
  std::shared_ptr<const Finding> shown;

  bool is_busy() const { return !status.question.empty(); }
};

/// All that goes when another level is opened.
struct Work {
  explicit Work(Workfile opened) : saved(std::move(opened)), document(saved.level) {}

  Workfile saved;
  Document document;
  Mockup mockup;
  World world;  // As the level starts.
  std::optional<NodeLayout> nodes;
  std::optional<std::size_t> mockup_revision;
  Selection selection;
  Trial trial;
  std::optional<Solving> solving;
  std::optional<Playtest> under_way;  // The playtest that is being played.
  bool is_framed = false;
  bool changed_on_disk = false;

  bool is_solving() const { return solving && solving->is_busy(); }
};

/// The editor's state, which its tools and panels share.
struct Desk {
  Desk(EditorHost game, Workfile workfile);

  EditorHost host;
  Catalogue catalogue;
  std::unique_ptr<Work> work;
  Recovery recovery;
  Viewport viewport;
  Overlays overlays;

  Tool tool = Tool::select;
  Clipping brush;  // What `Tool::place` puts down.
  std::optional<Gesture> gesture;
  std::optional<Vec2>
      resting_at;  // Where a tool was last used: it shows no preview until the pointer moves on.
  std::optional<Key> link_source;
  unsigned furnishings = 0;
  std::string amending;  // The field whose change is not yet a step of the history.

  std::vector<Swatch> swatches;
  std::pair<float, int> swatches_drawn_for;
  bool swatches_are_stale = true;
  std::string palette_search;
  std::string outliner_search;
  Selection inspected;
  bool shows_history = false;
  Timeline timeline{true};
  float until_disk_check = 0;
  std::optional<Dialog> dialog;
  std::optional<Departure> departure;

  const Sheet& sheet() const { return work->document.sheet(); }
  Selection& selection() const { return work->selection; }
  bool has_unsaved_work() const { return work->document.committed().level != work->saved.level; }

  /// Shows an edit without making it.
  void preview(const Document::Edit& change) const;
  /// Makes an edit as one step.
  void edit(std::string label, const Document::Edit& change);
  /// The same, and selects what it returns.
  void add(std::string label, const std::function<Selection(Sheet&)>& change);
  /// Shows a field's new value. It becomes one step when the widget is let go.
  void amend(const std::string& label, const Document::Edit& change);
  /// Finishes a field's change, and abandons any gesture.
  void settle();
  /// Brings the mockup and the selection up to date with the sheet.
  void refresh() const;

  void choose(Tool chosen);
  /// Takes up something to place.
  void hold(Clipping clipping);
  void look_at(const Selection& things);
  void look_at_level();
};

/// "switch", "desk oak", "the lobby".
std::string display_name(const Thing& thing);

}  // namespace story
