#include <fmt/format.h>

#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "story/ui/badges.hpp"
#include "story/ui/level_cards.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

constexpr Vec2 shelf_card{198, 156};

class ShopScreen : public MenuScreen {
 public:
  ShopScreen(Game& game, CampaignPtr campaign, std::string mission)
      : MenuScreen(game, "Lost Property", *campaign),
        campaign_(std::move(campaign)),
        mission_(std::move(mission)) {}

  void frame(float /*elapsed*/) override {
    const std::vector<ShopItem>& wares = campaign_->file.shop;
    backdrop_.draw_still(game_);
    const Box page = Box::around(ui_.size() / 2, {612, 332});
    ui_.text(page.low + Vec2{0, 12}, "Lost Property", {Face::headline});
    ui_.text({page.high.x, page.low.y + 14}, money_text(career().money()),
             {Face::heading, palette::caution, Align::right});
    draw_greeting(page.low + Vec2{0, 56});
    const bool is_chosen =
        grid_.run(ui_, input_, Box::at(page.low + Vec2{0, 104}, {850, 510}), shelf_card, wares.size(),
                  [&](std::size_t index, const Box& box) { draw_card(wares[index], box); });
    const ShopItem& ware = wares[grid_.selected];
    draw_label(ware, Box::at({page.high.x - 340, page.low.y + 104}, {340, 500}));

    std::vector<Prompt> prompts{{Action::confirm, "Claim it"}, {Action::back, "Back"}};
    if (career().owned(ware) > 0) prompts.insert(prompts.begin() + 1, {Action::refund, "Hand it back"});
    const std::optional<Action> action = draw_prompts(ui_, {page.low.x, ui_.prompt_line()}, prompts);
    if (action == Action::back) return game_.go(map_screen(game_, campaign_, mission_));
    if (action == Action::refund) {
      career().refund(ware);
    } else if (is_chosen || action == Action::confirm) {
      if (const auto refusal = career().refusal_to_buy(ware)) return game_.tell(*refusal);
      career().buy(ware);
    } else {
      return;
    }
    game_.play(Sound::coins);
    game_.sync_files();
  }

 private:
  Career career() const { return game_.career(*campaign_); }

  void draw_greeting(Vec2 pen) const {
    const Storybook& book = campaign_->storybook;
    const std::vector<Contract>& contracts = campaign_->file.contracts;
    const std::size_t chapter = contracts[career().next().value_or(contracts.size() - 1)].chapter;
    if (chapter >= book.greetings.size()) return;
    const Character keeper = book[book.shopkeeper];
    pen.x += ui_.text(pen, keeper.name, {Face::key, Colour::hex(keeper.colour)}) + 12;
    ui_.paragraph(pen, book.greetings[chapter], 1100);
  }

  void draw_picture(const ShopItem& ware, const Box& box) const {
    draw_art(ui_, game_.painter, "gear/" + name_of(ware.gear), box,
             career().is_on_sale(ware) ? palette::white : palette::night);
  }

  void draw_card(const ShopItem& ware, const Box& box) const {
    draw_picture(ware, Box::around(box.centre() - Vec2{0, 22}, {48, 48}));
    const Vec2 pen{box.low.x + 12, box.high.y - 38};
    if (!career().is_on_sale(ware)) {
      ui_.text(pen + Vec2{0, 20}, fmt::format("From mission {}", ware.from + 1),
               {Face::note, palette::muted});
      return;
    }
    const int owned = career().owned(ware);
    ui_.text(pen, info(ware.gear).name, {Face::card});
    if (owned < ware.stock())
      ui_.text(pen + Vec2{0, 21}, money_text(ware.price),
               {Face::note, ware.price <= career().money() ? palette::caution : palette::muted});
    if (owned > 0) {
      ui_.text(pen + Vec2{box.width() - 24, 21},
               ware.stock() == 1 ? "Yours" : fmt::format("{} of {} yours", owned, ware.stock()),
               {Face::note, palette::selected, Align::right});
    }
  }

  void draw_label(const ShopItem& ware, const Box& card) const {
    const float width = card.width() - 36;
    ui_.panel(card, palette::card.faded(0.95F), palette::border);
    draw_picture(ware, Box::around({card.centre().x, card.low.y + 110}, {96, 96}));
    ui_.paragraph({card.low.x + 18, card.high.y - 44},
                  "Your gear goes on every mission that allows it. All of it is refunded in full.", width,
                  {Face::note, palette::muted});
    Vec2 pen = card.low + Vec2{18, 232};
    if (!career().is_on_sale(ware)) {
      ui_.text(pen, "Nobody has lost one yet.", {Face::body, palette::muted});
      return;
    }
    ui_.text(pen, info(ware.gear).name, {Face::heading});
    pen.y = ui_.paragraph(pen + Vec2{0, 30}, info(ware.gear).effect, width) + 14;
    const Storybook& book = campaign_->storybook;
    if (book.patter.contains(ware.gear))
      ui_.paragraph(pen, book.patter.at(ware.gear), width,
                    {Face::body, Colour::hex(book[book.shopkeeper].colour)});
  }

  CampaignPtr campaign_;
  std::string mission_;
  CardGrid grid_;
};

}  // namespace

ScreenPtr shop_screen(Game& game, CampaignPtr campaign, const std::string& mission) {
  return std::make_unique<ShopScreen>(game, std::move(campaign), mission);
}

}  // namespace story
