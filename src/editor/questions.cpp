#include "questions.hpp"

#include "story/base/text.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

bool is_key(const EditorState& editor, SDL_Keycode key) {
  return editor.host.ui.widget_input().pressed() == Shortcut{key};
}

/// Enter gives the first answer. Returns whether one was given.
bool take_answer(EditorState& editor, const std::vector<Answer>& answers) {
  ImGui::Spacing();
  const Answer* given = is_key(editor, SDLK_RETURN) ? &answers.front() : nullptr;
  for (const Answer& answer : answers) {
    if (&answer != &answers.front()) ImGui::SameLine();
    if (widgets::button(answer.label, &answer == &answers.front())) given = &answer;
  }
  if (given != nullptr && given->then) given->then(editor);
  return given != nullptr;
}

}  // namespace

void ask(EditorState& editor, std::string title, std::string question, std::vector<Answer> answers) {
  editor.dialog = {std::move(title),
                   [question = std::move(question), answers = std::move(answers)](EditorState& asked) {
                     widgets::paragraph(question);
                     return take_answer(asked, answers);
                   }};
}

void ask_for_name(EditorState& editor, std::string title, std::string name,
                  std::function<void(EditorState&, const std::string&)> then) {
  editor.dialog = {std::move(title),
                   [name = std::move(name), then = std::move(then)](EditorState& asked) mutable {
                     widgets::focused_text_box(name, "Name");
                     const auto accept = [&](EditorState& named) {
                       then(named, trimmed(name).empty() ? "Untitled" : name);
                     };
                     return take_answer(asked, {{"Save", accept}, {"Cancel"}});
                   }};
}

void ask_to_pick(EditorState& editor, std::string title, std::vector<Pick> picks) {
  editor.dialog = {
      std::move(title),
      [picks = std::move(picks), search = std::string(), chosen = 0](EditorState& asked) mutable {
        const std::string before = search;
        widgets::focused_text_box(search, "Type to search");
        std::vector<const Pick*> listed;
        for (const Pick& pick : picks) {
          if (widgets::matches(search, pick.name)) listed.push_back(&pick);
        }
        const int way = static_cast<int>(is_key(asked, SDLK_DOWN)) - static_cast<int>(is_key(asked, SDLK_UP));
        chosen =
            search != before ? 0 : std::max(std::min(chosen + way, static_cast<int>(listed.size()) - 1), 0);
        const Pick* taken = is_key(asked, SDLK_RETURN) && !listed.empty() ? listed[chosen] : nullptr;
        ImGui::BeginChild("picks", {0, widgets::px(280)});
        for (int row = 0; row < std::ssize(listed); ++row) {
          ImGui::PushID(row);
          if (widgets::row(listed[row]->name, listed[row]->detail, row == chosen)) taken = listed[row];
          if (row == chosen && way != 0) ImGui::SetScrollHereY();
          ImGui::PopID();
        }
        ImGui::EndChild();
        if (taken != nullptr) taken->then(asked);
        return widgets::button("Cancel") || taken != nullptr;
      }};
}

void draw_dialog(EditorState& editor) {
  if (!editor.dialog) return;
  // It is taken out while it runs, since its answer may ask another question.
  Dialog dialog = *std::exchange(editor.dialog, std::nullopt);
  const Vec2 screen = editor.host.ui.screen();
  const std::string id = "##" + dialog.title;
  ImGui::OpenPopup(id.c_str());
  ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.22F}, ImGuiCond_Always, {0.5F, 0});
  ImGui::SetNextWindowSize({widgets::px(440), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {widgets::px(18), widgets::px(16)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, widgets::px(8));
  bool is_over = is_key(editor, SDLK_ESCAPE);
  if (ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) {
    ImGui::PushFont(editor.host.ui.font(Face::heading));
    widgets::text(dialog.title);
    ImGui::PopFont();
    try {
      is_over = dialog.draw(editor) || is_over;
    } catch (const InputError& error) {
      editor.host.warn(error.what());
      is_over = true;
    }
    if (is_over) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
  if (!is_over) editor.dialog = std::move(dialog);
}

}  // namespace story
