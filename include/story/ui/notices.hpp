// Things to tell the player, shown one after another.
#pragma once

#include <deque>

#include "story/ui/ui.hpp"

namespace story {

struct Notice {
  std::string text;
  bool is_trouble = false;
  float seconds_left = 0;
  float seconds_shown = 0;
};

class Notices {
 public:
  /// Trouble stays long enough to be read. A mere acknowledgement is brief. One that has been up for a while
  /// makes way.
  void add(std::string text, bool is_trouble);
  void pass_time(float elapsed);
  /// The one to show now, if any.
  const Notice* current() const { return queue_.empty() ? nullptr : &queue_.front(); }

 private:
  std::deque<Notice> queue_;
};

/// At the top of the screen, over whatever is there. Returns the space that it took.
Box draw_notice(const Ui& ui, const Notice& notice);

}  // namespace story
