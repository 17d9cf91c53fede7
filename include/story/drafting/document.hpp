// A draft and its history. No edit has undo code of its own: a step is whatever it changed.
#pragma once

#include <functional>

#include "story/drafting/draft.hpp"

namespace story {

/// The difference between two drafts, which turns either into the other.
struct Patch {
  struct Change {
    Key key{};
    std::optional<Thing> before;
    std::optional<Thing> after;
  };

  std::string label;
  std::optional<std::pair<Level, Level>> settings;  // Before and after, with no things.
  std::vector<Change> changes;                      // In the order of their keys.
};

class Document {
 public:
  using Edit = std::function<void(Draft&)>;

  explicit Document(Level level) : committed_(Draft::of(std::move(level))), shown_(committed_) {}

  /// With the gesture under way.
  const Draft& draft() const { return shown_; }
  const Draft& committed() const { return committed_; }
  /// Changes whenever `draft` does.
  std::size_t revision() const { return revision_; }
  /// Changes whenever `committed` does.
  std::size_t committed_revision() const { return committed_revision_; }

  /// Shows what the edit makes of the committed draft, in place of any earlier preview. The level grows to
  /// hold what the edit moved or added. An edit that would break the limit on things shows nothing, and
  /// returns false.
  bool preview(const Edit& edit);
  /// Makes the preview one step of the history, unless it changed nothing.
  void commit(std::string label);
  void cancel();

  const std::vector<Patch>& history() const { return history_; }
  /// How many of the history's steps are done. The rest can be redone.
  std::size_t position() const { return position_; }
  void go_to(std::size_t position);
  void undo() { go_to(position_ - std::min<std::size_t>(position_, 1)); }
  void redo() { go_to(position_ + 1); }

 private:
  Draft committed_;
  Draft shown_;
  bool previewing_ = false;
  std::vector<Patch> history_;
  std::size_t position_ = 0;
  std::size_t revision_ = 0;
  std::size_t committed_revision_ = 0;
};

}  // namespace story
