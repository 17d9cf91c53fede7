// Writing a scene, and seeing it as the player will.

#include "pack_editing.hpp"
#include "story/ui/phone.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

constexpr std::size_t most_replies = 4;
constexpr int deepest_choice = 4;

void add_flags(const std::vector<Message>& messages, std::set<std::string>& flags) {
  for (const Message& message : messages) {
    for (const Reply& reply : message.replies) {
      if (!reply.sets.empty()) flags.insert(reply.sets);
      add_flags(reply.then, flags);
    }
  }
}

class SceneForm {
 public:
  explicit SceneForm(PackWork& pack)
      : book_(pack.draft.storybook),
        to_focus_(pack.message_to_focus),
        client_(pack.draft.episodes[pack.draft.file.contracts[pack.contract].mission].client) {
    for (const auto& [mission, episode] : pack.draft.episodes) {
      for (const std::vector<Message>& scene : episode.scenes) add_flags(scene, flags_);
    }
  }

  void draw(std::vector<Message>& messages, int depth) {
    for (std::size_t index = 0; index < messages.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      if (draw_heading(messages, index)) draw_body(messages[index], depth);
      ImGui::PopID();
    }
    if (widgets::button("Add a message")) {
      messages.push_back({messages.empty() || messages.back().from.empty() ? client_ : messages.back().from});
      if (messages.back().from.empty()) messages.back().from = the_player;
      to_focus_ = &messages.back();
    }
    if (depth == deepest_choice) return;
    ImGui::SameLine();
    if (widgets::button("Add a choice")) messages.push_back({.replies = {{"Yes."}, {"No."}}});
  }

 private:
  /// Returns false if the message has moved or gone.
  bool draw_heading(std::vector<Message>& messages, std::size_t index) const {
    ImGui::Separator();
    ImGui::SetNextItemWidth(widgets::px(150));
    if (messages[index].replies.empty()) {
      draw_speaker_choice(book_, messages[index].from, "You", the_player);
    } else {
      ImGui::AlignTextToFramePadding();
      widgets::text("The player replies", palette::selected);
    }
    draw_condition(messages[index]);
    for (const auto& [label, other] : {std::pair{"Up", index - 1}, {"Down", index + 1}}) {
      widgets::same_line_if_room(4 * ImGui::GetFontSize());
      if (!widgets::button(label) || other >= messages.size()) continue;
      std::swap(messages[index], messages[other]);
      return false;
    }
    widgets::same_line_if_room(4.5F * ImGui::GetFontSize());
    if (!widgets::button("Remove")) return true;
    messages.erase(messages.begin() + static_cast<std::ptrdiff_t>(index));
    return false;
  }

  void draw_condition(Message& message) const {
    std::set<std::string> flags = flags_;
    flags.insert({message.only_if, message.unless});
    flags.erase("");
    if (flags.empty()) return;
    std::vector<std::string> names{"Always"};
    std::size_t chosen = 0;
    for (const std::string& flag : flags) {
      if (flag == message.only_if || flag == message.unless)
        chosen = names.size() + (flag == message.only_if ? 0 : 1);
      names.insert(names.end(), {"If " + flag, "Unless " + flag});
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(widgets::px(110));
    const std::optional<std::size_t> picked = widgets::drop_down("##when", names, chosen);
    if (!picked) return;
    message.only_if = message.unless = {};
    if (*picked > 0)
      (*picked % 2 == 1 ? message.only_if : message.unless) =
          *std::next(flags.begin(), static_cast<std::ptrdiff_t>(*picked - 1) / 2);
  }

  void draw_body(Message& message, int depth) {
    std::vector<Reply>& replies = message.replies;
    if (to_focus_ == &message) {
      ImGui::SetKeyboardFocusHere();
      to_focus_ = nullptr;
    }
    ImGui::SetNextItemWidth(-1);
    if (replies.empty()) widgets::long_text_box("##text", message.text);
    for (std::size_t index = 0; index < replies.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      ImGui::SetNextItemWidth(widgets::px(-200));
      widgets::text_box("##reply", replies[index].text, "A reply");
      ImGui::SameLine();
      ImGui::SetNextItemWidth(widgets::px(120));
      widgets::text_box("##sets", replies[index].sets, "Remember as");
      widgets::tooltip({}, "A word for this reply. Later messages can depend on it.");
      ImGui::SameLine();
      const bool is_removed = widgets::button("Drop") && replies.size() > 1;
      ImGui::Indent();
      draw(replies[index].then, depth + 1);
      ImGui::Unindent();
      if (is_removed) replies.erase(replies.begin() + static_cast<std::ptrdiff_t>(index));
      ImGui::PopID();
    }
    if (!replies.empty() && replies.size() < most_replies && widgets::button("Add a reply"))
      replies.emplace_back();
  }

  const Storybook& book_;
  const Message*& to_focus_;
  std::string client_;
  std::set<std::string> flags_;
};

}  // namespace

void draw_speaker_choice(const Storybook& storybook, std::string& speaker, const std::string& first_name,
                         std::string_view first_id) {
  std::vector<std::string> ids{std::string(first_id)};
  for (const auto& [id, character] : storybook.cast) ids.push_back(id);
  if (std::ranges::count(ids, speaker) == 0) ids.push_back(speaker);
  std::vector<std::string> names(ids.size());
  std::ranges::transform(ids, names.begin(), [&](const std::string& id) {
    return id == first_id ? first_name : storybook[id].name;
  });
  const auto chosen = static_cast<std::size_t>(std::ranges::find(ids, speaker) - ids.begin());
  speaker = ids[widgets::drop_down("##speaker", names, chosen).value_or(chosen)];
}

void draw_scene_editor(PackWork& pack, std::vector<Message>& scene) { SceneForm(pack).draw(scene, 0); }

void draw_scene_preview(EditorState& editor, const Box& area) {
  const Ui& ui = editor.host.ui;
  PackWork& pack = *editor.pack;
  const Contract& contract = pack.draft.file.contracts[pack.contract];
  std::set<std::string> flags;
  Conversation conversation{pack.draft.episodes[contract.mission].scene(pack.occasion), flags};
  for (std::size_t given = 0; conversation.next() != nullptr;) {
    if (conversation.awaits_reply() &&
        (given == pack.replies.size() || pack.replies[given] >= conversation.next()->replies.size())) {
      pack.replies.resize(given);
      break;
    }
    conversation.awaits_reply() ? conversation.reply(pack.replies[given++]) : conversation.advance();
  }

  const std::vector<Reply> replies =
      conversation.awaits_reply() ? conversation.next()->replies : std::vector<Reply>();
  const Phone phone{area.grown(-12)};
  const float foot = phone.box.high.y - 24 - 26 * static_cast<float>(replies.size() + 1);
  phone.draw_case(ui);
  phone.draw_messages(ui, pack.draft.storybook, conversation.messages(), foot, 1);
  phone.draw_heading(ui, pack.draft.file.chapters[contract.chapter], pack.name_of_mission(contract.mission));
  widgets::panel("replies", {{phone.box.low.x + 8, foot + 4}, phone.box.high - Vec2{8, 8}},
                 ImGuiWindowFlags_NoBackground, [&] {
                   widgets::rows(replies.size(), [&](std::size_t index) {
                     if (widgets::row(replies[index].text, "Reply", false, palette::selected))
                       pack.replies.push_back(index);
                   });
                   if (!pack.replies.empty() && widgets::button("From the top")) pack.replies.clear();
                 });
}

}  // namespace story
