#include <nlohmann/json.hpp>

#include "story/campaign/career.hpp"
#include "story/campaign/missions.hpp"
#include "story/campaign/story.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

TEST(Campaign, AShippedMissionHasItsOwnIdAndAnyOtherLevelOneFromItsPath) {
  const Campaign campaign{source_file("levels/missions")};
  EXPECT_EQ(campaign.mission_in(source_file("tests/../levels/missions/02-late-edition.json")).id,
            "late-edition");

  const std::string id = campaign.mission_in(source_file("tests/plans/window.json")).id;
  EXPECT_TRUE(id.starts_with("window-"));
  EXPECT_EQ(campaign.mission_in(source_file("tests/../tests/plans/window.json")).id, id);
  EXPECT_NE(campaign.mission_in(source_file("tests/window.json")).id, id);
}

TEST(Progress, KeepsTheBestTimeAndEveryBadgeEverEarned) {
  Progress progress;
  EXPECT_TRUE(
      progress.record_win("one", {.knocked_out = 1, .loud_noises = 1, .time = 30.0_s, .laptops = 1}, 4));
  EXPECT_FALSE(
      progress.record_win("one", {.witnesses = 1, .loud_noises = 1, .time = 40.0_s, .laptops = 1}, 9));
  EXPECT_EQ(progress.wins["one"], (Progress::Win{30.0_s, 9, {Badge::unseen, Badge::gentle}}));
  EXPECT_FALSE(badges_for({.killed = 1}).contains(Badge::unseen));
}

class ProgressFile : public testing::Test {
 protected:
  Progress load() { return load_progress(real_disk(), file, notices); }

  TempFolder folder;
  Path file = folder.path() / "progress.json";
  std::vector<std::string> notices;
  Progress progress{{{"one", {30.0_s, 4, {Badge::request}}}},
                    {"two"},
                    {Gear::boots, Gear::charge_time, Gear::charge_time},
                    {"haggled"},
                    {"one before"}};
};

TEST_F(ProgressFile, ANewPlayerHasNoneAndIsToldNothing) {
  EXPECT_EQ(load(), Progress{});
  EXPECT_EQ(notices.size(), 0);
}

TEST_F(ProgressFile, TroubleWithAnotherFileIsNotTakenForItsOwn) {
  notices = {"The settings cannot be read."};
  load();
  EXPECT_EQ(notices.size(), 1);
}

TEST_F(ProgressFile, KeepsEverything) {
  ASSERT_EQ(store_progress(real_disk(), file, progress), std::nullopt);
  EXPECT_EQ(load(), progress);
  EXPECT_EQ(notices.size(), 0);
}

TEST_F(ProgressFile, ADamagedOneIsKeptAndItsLastGoodCopyUsed) {
  ASSERT_EQ(store_progress(real_disk(), file, progress), std::nullopt);
  const std::string half = contents_of(file).substr(0, 40);
  folder.write("progress.json", half);

  EXPECT_EQ(load(), progress);
  ASSERT_EQ(notices.size(), 2);
  EXPECT_NE(notices[0].find("progress.json"), std::string::npos);
  EXPECT_EQ(contents_of(folder.path() / "progress.json.unread-1"), half);
  EXPECT_EQ(Progress::from_json(parse_json(contents_of(file))), progress);
}

TEST_F(ProgressFile, WithNoGoodCopyThePlayerIsToldAndBothAreKept) {
  folder.write("progress.json", "");
  folder.write("progress.good.json", R"({"format": 1, "wins": 3})");
  EXPECT_EQ(load(), Progress{});
  EXPECT_EQ(notices.size(), 3);
  EXPECT_EQ(names_in(folder.path()),
            (std::vector<std::string>{"progress.good.json.unread-1", "progress.json.unread-1"}));
}

class SmallCareer : public testing::Test {
 protected:
  Itinerary itinerary{
      {"Only"},
      {{"a", 0, 100, {"Quietly.", 50, {{Measure::loud_noises, 0}}, {{Measure::laptops_read, 1}}}},
       {"b", 0, 200},
       {"c", 0, 300},
       {"d", 0, 400},
       {"e", 0, 500}},
      {{Gear::boots, 120, 1}, {Gear::charge_time, 10, 1}, {Gear::pistol, 10, 3}}};
  Progress progress;
  Career career{itinerary, progress};
};

TEST_F(SmallCareer, AMissionAndItsRequestEachPayOnce) {
  EXPECT_EQ(career.win("a", {}, 0).pay, 100) << "the laptop was not read";
  EXPECT_EQ(career.win("a", {.loud_noises = 1, .laptops_read = 1}, 0).pay, 0);
  EXPECT_EQ(career.win("a", {.laptops_read = 1}, 0).pay, 50);
  const Takings again = career.win("a", {.laptops_read = 1}, 0);
  EXPECT_TRUE(again.request_met);
  EXPECT_EQ(again.pay, 0);
  EXPECT_EQ(career.win("somebody's-own-level", {}, 0).pay, 0);
  EXPECT_EQ(career.money(), 150);
}

TEST_F(SmallCareer, TwoCanBeSkippedAtATimeAndNeverTheLast) {
  career.skip(1);
  EXPECT_EQ(career.standing(1), Standing::locked);
  for (std::size_t contract = 0; contract < 3; ++contract) career.skip(contract);
  EXPECT_EQ(progress.skipped, (std::set<std::string>{"a", "b"}));
  EXPECT_EQ(career.next(), 2);
  EXPECT_EQ(career.standing(3), Standing::locked);

  career.win("b", {}, 0);
  career.skip(2);
  career.win("c", {}, 0);
  career.win("d", {}, 0);
  career.skip(4);
  EXPECT_EQ(career.standing(4), Standing::open);
  career.win("e", {}, 0);
  EXPECT_EQ(career.standing(itinerary.contracts.size() - 1), Standing::won);
  EXPECT_EQ(career.next(), 0);
}

TEST_F(SmallCareer, TheShopSellsWhatIsInStockAndAffordableAndRefundsInFull) {
  const Ware& boots = itinerary.shop[0];
  const Ware& upgrade = itinerary.shop[1];
  EXPECT_FALSE(career.is_shop_open());
  career.win("a", {}, 0);
  career.buy(boots);
  career.buy(itinerary.shop[2]);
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
