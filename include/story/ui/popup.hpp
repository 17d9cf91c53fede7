// A question over a menu screen: a few choices, or a name to type.
#pragma once

#include "story/ui/menu.hpp"

namespace story {

class Popup {
 public:
  using Accept = std::function<void(const std::string&)>;

  /// Choosing an item closes it.
  Popup(std::string title, std::string text, std::vector<MenuItem> items)
      : title_(std::move(title)), text_(std::move(text)), items_(std::move(items)) {}
  Popup(std::string title, std::string name, Accept accept)
      : title_(std::move(title)), text_(std::move(name)), accept_(std::move(accept)) {}

  const std::string& title() const { return title_; }

  /// Draws it, and takes this frame's input. Returns whether it is still open.
  bool run(Ui& ui, const Input& input);

 private:
  bool run_menu(const Ui& ui, const Input& input, const Box& box);
  bool run_text_box(Ui& ui, const Input& input, const Box& box);

  std::string title_;
  std::string text_;
  std::vector<MenuItem> items_;
  Accept accept_;
  Menu menu_;
  bool is_typing_ = false;
};

}  // namespace story
