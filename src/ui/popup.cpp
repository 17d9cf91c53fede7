#include "story/ui/popup.hpp"

#include "story/base/text.hpp"
#include "story/ui/prompts.hpp"
#include "story/ui/widgets.hpp"

namespace story {

bool Popup::run(Ui& ui, const Input& input) {
  constexpr float width = 520;
  constexpr float margin = 24;
  constexpr std::size_t most_rows = 10;
  const float text_height =
      accept_ ? 0
              : ui.line_height(Face::body) *
                    static_cast<float>(ui.wrapped(text_, Face::body, width - 2 * margin).size());
  const float body = accept_ ? 44 : Menu::row_height * static_cast<float>(std::min(items_.size(), most_rows));
  const Box box = Box::around(ui.size() / 2, Vec2{width, 118 + text_height + body} / 2);
  ui.fill({{}, ui.size()}, palette::night.faded(0.7F));
  ui.panel(box, palette::card, palette::border, 10);
  ui.text_within(box.low + Vec2{margin, 32}, title_, width - 2 * margin, {Face::heading});
  if (!accept_)
    ui.paragraph(box.low + Vec2{margin, 62}, text_, width - 2 * margin, {Face::body, palette::muted});
  const Box inside = Box::at(box.low + Vec2{8, 64 + text_height}, {width - 16, body});
  return accept_ ? run_text_box(ui, input, inside) : run_menu(ui, input, inside);
}

bool Popup::run_menu(const Ui& ui, const Input& input, const Box& box) {
  bool is_open = true;
  std::vector<MenuItem> items = items_;
  for (MenuItem& item : items) {
    item.choose = [&is_open, choose = item.choose] {
      is_open = false;
      if (choose) choose();
    };
  }
  menu_.run(ui, input, box, items);
  return is_open && !draw_prompts(ui, {box.low.x + 16, box.high.y + 28}, {{Action::back, "Cancel"}});
}

bool Popup::run_text_box(Ui& ui, const Input& input, const Box& box) {
  ui.want_every_alphabet();
  ui.widget_input().listen();
  const widgets::Theme theme{ui};
  widgets::panel("popup", box.grown({-6, 0}), ImGuiWindowFlags_NoBackground, [&] {
    ImGui::PushFont(ui.font(Face::card));
    widgets::focused_text_box(text_, "Name");
    ImGui::PopFont();
  });
  // The press that opened it must not also answer it.
  const std::optional<Shortcut> key = is_typing_ ? ui.widget_input().pressed() : std::nullopt;
  is_typing_ = is_typing_ || ImGui::GetIO().WantTextInput;
  const Vec2 pen{box.low.x + 16, box.high.y + 28};
  draw_prompts(ui, pen, {{"Enter", "Done"}, {"Esc", "Cancel"}});
  if (key == Shortcut{SDLK_ESCAPE} || (input.medium() == Medium::gamepad && input.was_pressed(Action::back)))
    return false;
  if (key != Shortcut{SDLK_RETURN} || trimmed(text_).empty()) return true;
  accept_(std::string(trimmed(text_)));
  return false;
}

}  // namespace story
