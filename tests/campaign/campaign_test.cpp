#include "story/campaign/campaign.hpp"

#include <nlohmann/json.hpp>

#include "story/campaign/career.hpp"
#include "story/campaign/story.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

TEST(Campaign, KnowsItsOwnMissionsByAnyPath) {
  const Campaign campaign = Campaign::shipped(source_file("levels"));
  EXPECT_EQ(campaign.mission_in(source_file("tests/../levels/missions/02-late-edition.json")),
            campaign.find("late-edition"));
  EXPECT_NE(campaign.find("late-edition"), nullptr);
  EXPECT_EQ(campaign.mission_in(source_file("tests/plans/window.json")), nullptr);
}

class SmallCareer : public testing::Test {
 protected:
  CampaignFile campaign_file{
      {"Only"},
      {{"a", 0, 100, {"Quietly.", 50, {{Measure::loud_noises, 0}}, {{Measure::laptops_read, 1}}}},
       {"b", 0, 200},
       {"c", 0, 300},
       {"d", 0, 400},
       {"e", 0, 500}},
      {{Gear::boots, 120, 1}, {Gear::charge_time, 10, 1}, {Gear::pistol, 10, 3}}};
  Progress progress;
  Career career{campaign_file, progress};
};

TEST_F(SmallCareer, AMissionAndItsRequestEachPayOnce) {
  EXPECT_EQ(career.win({"a"}).pay, 100) << "the laptop was not read";
  EXPECT_EQ(career.win({"a", {.loud_noises = 1, .laptops_read = 1}}).pay, 0);
  EXPECT_EQ(career.win({"a", {.laptops_read = 1}}).pay, 50);
  const Reward again = career.win({"a", {.laptops_read = 1}});
  EXPECT_TRUE(again.request_met);
  EXPECT_EQ(again.pay, 0);
  EXPECT_EQ(career.win({"somebody's-own-level"}).pay, 0);
  EXPECT_EQ(career.money(), 150);
}

TEST_F(SmallCareer, TwoCanBeSkippedAtATimeAndNeverTheLast) {
  career.skip(1);
  EXPECT_EQ(career.standing(1), Standing::locked);
  for (std::size_t contract = 0; contract < 3; ++contract) career.skip(contract);
  EXPECT_EQ(progress.skipped, (std::set<std::string>{"a", "b"}));
  EXPECT_EQ(career.next(), 2);
  EXPECT_EQ(career.standing(3), Standing::locked);

  career.win({"b"});
  career.skip(2);
  career.win({"c"});
  career.win({"d"});
  career.skip(4);
  EXPECT_EQ(career.standing(4), Standing::open);
  career.win({"e"});
  EXPECT_EQ(career.standing(campaign_file.contracts.size() - 1), Standing::won);
  EXPECT_EQ(career.next(), 0);
}

TEST_F(SmallCareer, AnOptionalMissionOpensInItsTurnAndHoldsNothingUp) {
  campaign_file.contracts[1].is_optional = campaign_file.contracts[4].is_optional = true;
  EXPECT_EQ(career.standing(1), Standing::locked);
  career.win({"a"});
  EXPECT_EQ(career.standing(1), Standing::open);
  EXPECT_EQ(career.next(), 2);
  EXPECT_EQ(campaign_file.number_of(2), 2);
  EXPECT_TRUE(career.refusal_to_skip(1));
  career.win({"c"});
  EXPECT_TRUE(career.refusal_to_skip(3));
  EXPECT_TRUE(campaign_file.is_the_last(3));
  EXPECT_FALSE(campaign_file.is_the_last(4));
  career.win({"d"});
  EXPECT_EQ(career.next(), std::nullopt);
  EXPECT_EQ(career.win({"b"}).pay, 200);

  const TempFolder folder;
  EXPECT_EQ(CampaignFile::load(folder.write("campaign.json", campaign_file.to_json().dump())), campaign_file);
}

TEST_F(SmallCareer, TheShopSellsWhatIsInStockAndAffordableAndRefundsInFull) {
  const ShopItem& boots = campaign_file.shop[0];
  const ShopItem& upgrade = campaign_file.shop[1];
  EXPECT_FALSE(career.is_shop_open());
  career.win({"a"});
  career.buy(boots);
  career.buy(campaign_file.shop[2]);
  EXPECT_EQ(progress.gear.size(), 0) << "one is too dear, and the other is not yet on sale";
  for (int times = 0; times < 4; ++times) career.buy(upgrade);
  EXPECT_EQ(career.money(), 70);
  EXPECT_EQ(career.gear_for("b"), std::vector(3, Gear::charge_time));
  EXPECT_EQ(career.gear_for("somebody's-own-level").size(), 0);
  for (int times = 0; times < 4; ++times) career.refund(upgrade);
  EXPECT_EQ(career.money(), 100);
}

std::vector<std::string> said_in(const std::vector<Message>& scene, std::set<std::string>& flags,
                                 std::size_t reply) {
  Conversation conversation{scene, flags};
  while (conversation.next() != nullptr)
    conversation.awaits_reply() ? conversation.reply(reply) : conversation.advance();
  std::vector<std::string> texts;
  for (const Message& message : conversation.messages()) texts.push_back(message.text);
  return texts;
}

TEST(Conversation, AReplyLeadsToItsOwnMessagesAndIsRemembered) {
  const std::vector<Message> scene{{"quill", "Well?"},
                                   {.replies = {{"Yes.", "agreed", {{"quill", "Good."}}}, {"No."}}},
                                   {.from = "quill", .text = "Partner.", .only_if = "agreed"},
                                   {.from = "quill", .text = "Pity.", .unless = "agreed"}};
  std::set<std::string> flags;
  EXPECT_EQ(said_in(scene, flags, 0), (std::vector<std::string>{"Well?", "Yes.", "Good.", "Partner."}));
  EXPECT_EQ(flags, std::set<std::string>{"agreed"});
  EXPECT_EQ(said_in(scene, flags, 1), (std::vector<std::string>{"Well?", "No.", "Pity."}));
}

TEST(Episode, ABrokenFileIsNamedWithItsCause) {
  const TempFolder folder;
  folder.write("a.json", R"({"format": 1, "client": "x", "before": [{"from": "x"}], "after": []})");
  const std::string error = error_from([&] { Episode::load(folder.path(), "a"); });
  for (const char* part : {"a.json", "before", "text"})
    EXPECT_NE(error.find(part), std::string::npos) << error;
}

}  // namespace
}  // namespace story
