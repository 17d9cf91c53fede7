#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

class CreditsScreen : public MenuScreen {
 public:
  CreditsScreen(Game& game, CampaignPtr campaign)
      : MenuScreen(game, "Credits", *campaign), campaign_(std::move(campaign)) {}

  void frame(float elapsed) override {
    constexpr float pixels_a_second = 30;
    game_.use_pictures(campaign_->pictures);
    backdrop_.draw(game_, elapsed);
    const auto held = [&](Action action) { return static_cast<float>(input_.is_held(action)); };
    risen_ = std::max(
        risen_ + elapsed * pixels_a_second * (1 + 8 * held(Action::down) - 9 * held(Action::up)), 0.0F);

    Vec2 pen{80, ui_.size().y * 0.4F - risen_};
    const auto opacity = [&] {
      return std::clamp(std::min(pen.y - 20, ui_.size().y - 150 - pen.y) / 70, 0.0F, 1.0F);
    };
    const CampaignFile& file = campaign_->file;
    ui_.text_within(pen, file.id.empty() ? "Second Story" : file.name, 600,
                    {Face::headline, palette::selected.faded(opacity())});
    pen.y += 70;
    auto credits = campaign_->storybook.credits;
    if (!file.id.empty())
      credits.emplace(credits.begin(), "The end", file.author.empty() ? "" : "Made by " + file.author + ".");
    for (const auto& [heading, text] : credits) {
      ui_.label(pen, heading, palette::caution.faded(opacity()));
      pen.y = ui_.paragraph(pen + Vec2{0, 24}, text, 400, {Face::body, palette::text.faded(opacity())}) + 30;
    }
    if (draw_prompts(ui_, {80, ui_.prompt_line()}, {{Action::back, "Back"}}) || pen.y < 0)
      game_.try_to_go([&] { return screen_before_map(game_, *campaign_); });
  }

 private:
  CampaignPtr campaign_;
  float risen_ = 0;
};

}  // namespace

ScreenPtr credits_screen(Game& game, CampaignPtr campaign) {
  return std::make_unique<CreditsScreen>(game, std::move(campaign));
}

}  // namespace story
