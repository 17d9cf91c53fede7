#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "story/ui/phone.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

/// A scene, as messages on a phone, with the mission's building behind it.
class MessagesScreen : public Screen {
 public:
  MessagesScreen(Game& game, CampaignPtr campaign, std::size_t contract, Occasion occasion,
                 const std::vector<Message>& scene, NextScreen then)
      : Screen(game),
        campaign_(std::move(campaign)),
        contract_(campaign_->file.contracts[contract]),
        occasion_(occasion),
        then_(std::move(then)),
        backdrop_(load_stage(campaign_->mission_for(contract).file)),
        conversation_(scene, game.progress.flags) {}

  void frame(float elapsed) override {
    game_.use_pictures(campaign_->pictures);
    backdrop_.draw(game_, elapsed);
    const Box phone{{56, 24}, {56 + Phone::width(ui_), ui_.size().y - 60}};
    const Phone screen{phone};
    screen.draw_case(ui_);
    since_last_ += elapsed;
    const float foot = conversation_.awaits_reply() ? run_replies(phone) : draw_foot(phone);
    screen.draw_messages(ui_, campaign_->storybook, conversation_.messages(), foot,
                         std::min(since_last_ * 7, 1.0F));
    screen.draw_heading(ui_, campaign_->file.chapters[contract_.chapter], backdrop_.stage().level().name);

    const bool is_over = conversation_.next() == nullptr;
    std::vector<Prompt> prompts{{Action::confirm, is_over ? "Carry on" : "Next"}};
    if (conversation_.awaits_reply()) prompts.front().label = "Send";
    if (!is_over) prompts.emplace_back(Action::back, "Skip");
    const std::optional<Action> action = draw_prompts(ui_, {phone.low.x + 8, ui_.prompt_line()}, prompts);
    const bool goes_on = action == Action::confirm || input_.was_pressed(Action::confirm);
    if (input_.was_pressed(Action::back) || action == Action::back ||
        (is_over && (goes_on || was_clicked(ui_, input_, phone))))
      return finish();
    if (conversation_.awaits_reply()) return send_if(goes_on);
    if (!is_over && (goes_on || was_clicked(ui_, input_, phone) || since_last_ > time_to_read())) {
      conversation_.advance();
      game_.play(Sound::message);
      since_last_ = 0;
    }
  }

  std::string title() const override { return backdrop_.stage().level().name + ": messages"; }
  Mood mood() const override { return Mood::of(backdrop_.stage().level()); }

 private:
  float time_to_read() const {
    const std::vector<Message>& messages = conversation_.messages();
    return 0.6F + (messages.empty() ? 0 : 0.035F * static_cast<float>(messages.back().text.size()));
  }

  /// Returns where the messages must end.
  float draw_foot(const Box& phone) const {
    const Message* next = conversation_.next();
    if (next == nullptr && occasion_ == Occasion::before && contract_.request_if_any() != nullptr) {
      const Box card{{phone.low.x + 18, phone.high.y - 80}, phone.high - Vec2{18, 18}};
      ui_.panel(card, palette::card, palette::caution.faded(0.7F));
      ui_.label(card.low + Vec2{14, 19}, "OPTIONAL REQUEST", palette::caution);
      ui_.text_within(card.low + Vec2{14, 42}, contract_.request.text, card.width() - 28, {Face::note});
      return card.low.y - 12;
    }
    for (int dot = 0; dot < 3 && next != nullptr; ++dot) {
      const float x =
          (next->from == the_player ? phone.high.x - 58 : phone.low.x + 34) + 12 * static_cast<float>(dot);
      ui_.disc({x, phone.high.y - 28}, 3.2F,
               palette::muted.faded(0.55F + 0.4F * std::sin(since_last_ * 7 - static_cast<float>(dot))));
    }
    return phone.high.y - 48;
  }

  float run_replies(const Box& phone) {
    const std::vector<Reply>& replies = conversation_.next()->replies;
    const std::size_t count = replies.size();
    chosen_ = (chosen_ + (input_.was_typed(Action::down) ? 1 : 0) +
               (input_.was_typed(Action::up) ? count - 1 : 0)) %
              count;
    const float top = phone.high.y - 14 - 42 * static_cast<float>(count);
    for (std::size_t index = 0; index < count; ++index) {
      const Box row =
          Box::at({phone.low.x + 14, top + 42 * static_cast<float>(index)}, {phone.width() - 28, 36});
      const bool is_picked =
          was_clicked(ui_, input_, row) || (index < most_picks && input_.was_pressed(pick(index)));
      if (is_picked || was_pointed_at(ui_, input_, row)) chosen_ = index;
      is_picked_ = is_picked_ || is_picked;
      ui_.panel(row, index == chosen_ ? palette::selected.faded(0.16F) : palette::card,
                index == chosen_ ? palette::selected : palette::border, 12);
      ui_.text_within({row.low.x + 14, row.centre().y}, replies[index].text, row.width() - 22);
    }
    return top - 12;
  }

  void send_if(bool is_confirmed) {
    // A press that was meant to hurry the last message must not choose a reply.
    if (!std::exchange(is_picked_, false) && (!is_confirmed || since_last_ < 0.35F)) return;
    conversation_.reply(std::exchange(chosen_, 0));
    since_last_ = 0;
  }

  void finish() {
    game_.progress.told.insert(scene_name(contract_.mission, occasion_));
    game_.sync_files();
    game_.try_to_go(then_);
  }

  CampaignPtr campaign_;
  const Contract& contract_;
  Occasion occasion_;
  NextScreen then_;
  MenuBackdrop backdrop_;
  Conversation conversation_;
  float since_last_ = 0;
  std::size_t chosen_ = 0;
  bool is_picked_ = false;
};

/// The scene, if there is one that can be read, and then the next screen.
ScreenPtr tell_scene(Game& game, const CampaignPtr& campaign, std::size_t contract, Occasion occasion,
                     NextScreen then) {
  std::vector<Message> scene;
  game.try_to([&] { scene = campaign->episode(contract).scene(occasion); });
  if (scene.empty()) return then();
  return std::make_unique<MessagesScreen>(game, campaign, contract, occasion, scene, std::move(then));
}

/// The same, unless it has been told already.
ScreenPtr by_way_of(Game& game, const CampaignPtr& campaign, std::size_t contract, Occasion occasion,
                    NextScreen then) {
  if (game.progress.told.contains(scene_name(campaign->file.contracts[contract].mission, occasion)))
    return then();
  return tell_scene(game, campaign, contract, occasion, std::move(then));
}

}  // namespace

ScreenPtr take_contract(Game& game, const CampaignPtr& campaign, std::size_t contract) {
  return by_way_of(game, campaign, contract, Occasion::before, [&game, campaign, contract] {
    return start_level(game, campaign->mission_for(contract).file);
  });
}

ScreenPtr close_contract(Game& game, const CampaignPtr& campaign, std::size_t contract,
                         std::optional<std::size_t> next) {
  const bool is_the_last = campaign->file.is_the_last(contract);
  return by_way_of(game, campaign, contract, Occasion::after, [&game, campaign, is_the_last, next] {
    if (next) return take_contract(game, campaign, *next);
    return is_the_last ? credits_screen(game, campaign) : map_screen(game, campaign);
  });
}

ScreenPtr reread_messages(Game& game, const CampaignPtr& campaign, std::size_t contract) {
  const NextScreen map = [&game, campaign, contract] {
    return map_screen(game, campaign, campaign->file.contracts[contract].mission);
  };
  const NextScreen afterwards = [&game, campaign, contract, map] {
    return tell_scene(game, campaign, contract, Occasion::after, map);
  };
  return tell_scene(game, campaign, contract, Occasion::before,
                    game.career(*campaign).standing(contract) == Standing::won ? afterwards : map);
}

}  // namespace story
