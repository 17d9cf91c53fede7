// The hints that a player asks for, one at a time. The first is looked for in the background.
#pragma once

#include "story/solver/dead_end.hpp"
#include "story/solver/hint_search.hpp"
#include "story/ui/ui.hpp"
#include "story/view/node_layout.hpp"
#include "story/view/shot.hpp"

namespace story {

/// "Link the porch switch to the front door."
std::string describe_hint(const Hint& hint, const Run& run);
std::string describe_dead_end(const DeadEnd& dead_end);

class HintPanel {
 public:
  void reveal_next(const Run& run, const Path& level_file);
  /// Returns false if none was showing.
  bool hide();

  /// Call first in each frame. A hint goes once it has been followed.
  void update(const Run& run);

  /// Rings on its things and dots along its way. What is outside the area is marked at its edge.
  void draw_marks(const Ui& ui, const Shot& shot, const NodeLayout* nodes, const Box& area) const;
  /// Returns the space that it took.
  Box draw_card(const Ui& ui, Vec2 top_right) const;
  /// The same on one line. Returns false if none is showing.
  bool draw_line(const Ui& ui, const Box& box) const;

 private:
  std::string heading_;
  std::string words_;
  std::shared_ptr<const Stage> stage_;
  std::optional<HintSearch> search_;
  std::vector<Hint> hints_;
  Task<std::optional<DeadEnd>> dead_end_check_;
  std::optional<DeadEnd> dead_end_;
  std::size_t shown_ = 0;
  bool is_showing_ = false;
};

}  // namespace story
