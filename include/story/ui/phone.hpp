// The phone that the story's scenes are read on.
#pragma once

#include "story/campaign/story.hpp"
#include "story/ui/ui.hpp"

namespace story {

struct Phone {
  Box box;

  static float width(const Ui& ui) { return 460 * ui.text_size(); }

  void draw_case(const Ui& ui) const;
  /// From the newest, which ends at `foot`, up for as many as fit. `arrival` fades the newest in, from 0
  /// to 1.
  void draw_messages(const Ui& ui, const Storybook& storybook, const std::vector<Message>& messages,
                     float foot, float arrival) const;
  /// Over the messages.
  void draw_heading(const Ui& ui, std::string_view chapter, std::string_view mission) const;
};

}  // namespace story
