// What the shipped missions, story and shop promise as a whole.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/campaign/campaign.hpp"
#include "story/campaign/career.hpp"
#include "story/campaign/story.hpp"
#include "story/pilot/pilot.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/mission_needs.hpp"

namespace story {
namespace {

class ShippedCampaign : public testing::Test {
 protected:
  Path file_of(const Contract& contract) const { return campaign.find(contract.mission)->file; }
  static Path main_plan_of(Path level) { return level.replace_extension(".plan"); }

  std::vector<Path> plans_of(const Contract& contract) const {
    std::vector<Path> plans;
    for (const PlanCase& plan : every_plan) {
      if (plan.level == file_of(contract)) plans.push_back(plan.plan);
    }
    return plans;
  }

  Rating rating_for(const Contract& contract, const Path& plan) const {
    SaveStore store;
    Playthrough game{store, {contract.mission, stage_in(file_of(contract)), Difficulty::swift}};
    EXPECT_EQ(play_plan(load_plan(plan), game), std::nullopt) << plan;
    EXPECT_EQ(game.run().outcome(), Outcome::won) << plan;
    return rating_of(game.run().site());
  }

  static int count_in(const Path& plan, std::string_view verb) {
    return static_cast<int>(std::ranges::count_if(load_plan(plan).steps, [&](const Step& step) {
      return step.text.starts_with(std::string(verb) + " ");
    }));
  }

  void read(const Contract& contract, Occasion occasion, std::set<std::string>& flags) const {
    Conversation conversation{Episode::load(story_folder, contract.mission).scene(occasion), flags};
    while (conversation.next() != nullptr)
      conversation.awaits_reply() ? conversation.reply(0) : conversation.advance();
    EXPECT_GT(conversation.messages().size(), 1) << contract.mission;
  }

  Path story_folder = source_file("levels/story");
  Campaign campaign = Campaign::shipped(source_file("levels"));
  CampaignFile campaign_file = CampaignFile::load(source_file("levels/campaign.json"));
  std::vector<PlanCase> every_plan = plans_under(source_file("levels/missions"));
};

TEST_F(ShippedCampaign, HasSixMissionsAndFourOptionalJobsInEachChapter) {
  ASSERT_EQ(campaign.missions.size(), 40);
  ASSERT_EQ(campaign_file.contracts.size(), 40);
  EXPECT_EQ(campaign_file.chapters.size(), 4);
  for (std::size_t number = 0; number < 40; ++number) {
    const Contract& contract =
        campaign_file.contracts[campaign_file.index_of(campaign.missions[number].id).value()];
    EXPECT_EQ(contract.is_optional, number >= 24) << contract.mission;
    EXPECT_EQ(contract.chapter, number < 24 ? number / 6 : (number - 24) / 4) << contract.mission;
  }
}

TEST_F(ShippedCampaign, EveryPlanStillWinsWithEveryStepLate) {
  for (const PlanCase& mission : every_plan) {
    const auto [run, failure] =
        attempt_plan(with_every_step_late(load_plan(mission.plan)), stage_in(mission.level));
    EXPECT_EQ(failure, std::nullopt);
    EXPECT_EQ(run.outcome(), Outcome::won) << mission.plan;
  }
}

TEST_F(ShippedCampaign, HasFewPromptsAndStartsWithFewLinks) {
  std::ptrdiff_t prompts = 0;
  for (const Contract& contract : campaign_file.contracts) {
    prompts += std::ranges::count(stage_in(file_of(contract))->level().things, Kind::hint, &Thing::kind);
    if (contract.chapter == 0 && !contract.is_optional) {
      EXPECT_LE(count_in(main_plan_of(file_of(contract)), "link"), 3) << contract.mission;
    }
  }
  EXPECT_LE(prompts, 40);
}

TEST_F(ShippedCampaign, EachMissionAfterTheFirstSaysWhatItsIdeaNeeds) {
  for (const Mission& mission : std::span(campaign.missions).subspan(1))
    EXPECT_FALSE(needs_of(mission.file).empty()) << mission.id;
}

TEST_F(ShippedCampaign, ProgressFromTheFirstReleaseKeepsItsMoneyAndItsPlace) {
  Progress progress =
      Progress::from_json(parse_json(contents_of(source_file("tests/fixtures/1/progress.json"))));
  const Career career{campaign_file, progress};
  EXPECT_EQ(career.next(), campaign_file.index_of("spin-cycle"));
  // The first release paid 7,080 for its missions and 3,520 for their requests, and its whole shop cost
  // 8,750.
  progress = {};
  for (const Mission& mission : std::span(campaign.missions).first(24))
    progress.wins[mission.id].badges = {Badge::request};
  EXPECT_EQ(career.money(), 7080 + 3520);
  for (const ShopItem& ware : campaign_file.shop) {
    for (int count = 0; count < ware.stock(); ++count) progress.gear.insert(ware.gear);
  }
  EXPECT_EQ(career.money(), 7080 + 3520 - 8750);
}

TEST_F(ShippedCampaign, GoesFromANewGameToTheCreditsWithProgressReloadedEachNight) {
  const TempFolder home;
  const Path file = home.path() / "progress.json";
  const std::vector<std::string> no_notices;
  const std::size_t last = campaign_file.index_of("second-story").value();
  ASSERT_TRUE(campaign_file.is_the_last(last));
  for (std::size_t night = 0; night <= last; ++night) {
    if (campaign_file.contracts[night].is_optional) continue;
    ProgressFile stored{real_disk(), file};
    Progress progress;
    ASSERT_EQ(stored.sync(progress), no_notices);
    const Career career{campaign_file, progress};
    ASSERT_NE(career.standing(last), Standing::won);
    ASSERT_EQ(career.next(), night);
    const Contract& contract = campaign_file.contracts[night];
    read(contract, Occasion::before, progress.flags);
    EXPECT_GE(career.win({contract.mission, rating_for(contract, main_plan_of(file_of(contract)))}).pay,
              contract.pay);
    read(contract, Occasion::after, progress.flags);
    for (const ShopItem& ware : campaign_file.shop) career.buy(ware);
    EXPECT_GE(career.money(), 0);
    ASSERT_EQ(stored.sync(progress), no_notices);
  }
  Progress progress;
  EXPECT_EQ(ProgressFile(real_disk(), file).sync(progress), no_notices);
  EXPECT_EQ(Career(campaign_file, progress).standing(last), Standing::won);
  EXPECT_EQ(Career(campaign_file, progress).next(), std::nullopt);
  EXPECT_GT(progress.gear.size(), 0);
  EXPECT_GT(Storybook::load(story_folder).credits.size(), 0);
}

TEST_F(ShippedCampaign, EveryRequestIsMetByAPlanAndHalfTheMissionsCanBeWonUnseenWithoutViolence) {
  int ghostly = 0;
  for (const Contract& contract : campaign_file.contracts) {
    bool is_met = false;
    bool is_ghostly = false;
    for (const Path& plan : plans_of(contract)) {
      const Rating rating = rating_for(contract, plan);
      is_met = is_met || contract.request.is_met_by(rating);
      is_ghostly =
          is_ghostly || rating.witnesses + rating.knocked_out + rating.killed + rating.selves_lost == 0;
    }
    EXPECT_TRUE(is_met) << contract.mission;
    ghostly += is_ghostly ? 1 : 0;
  }
  EXPECT_GE(ghostly, 12);
}

TEST_F(ShippedCampaign, TimeLimitsLeaveAPersonRoom) {
  const std::map<Difficulty, double> room{
      {Difficulty::swift, 1.4}, {Difficulty::standard, 2.3}, {Difficulty::relaxed, 4.6}};
  for (const Contract& contract : campaign_file.contracts) {
    const Path plan = main_plan_of(file_of(contract));
    const double needed = rating_for(contract, plan).time.seconds() + 2 * count_in(plan, "link");
    const auto stage = stage_in(file_of(contract));
    for (const auto& [difficulty, seconds] : stage->level().time_limit)
      EXPECT_GE(seconds, needed * room.at(difficulty)) << contract.mission;
  }
}

TEST_F(ShippedCampaign, HasSecondPlansAndMissionsForSeveralSelves) {
  int with_second_plan = 0;
  int with_selves = 0;
  int with_selves_and_links = 0;
  for (const Contract& contract : campaign_file.contracts) {
    const Path plan = main_plan_of(file_of(contract));
    const bool has_selves = count_in(plan, "self") > 0;
    with_second_plan += std::filesystem::exists(file_of(contract).replace_extension(".alt.plan")) ? 1 : 0;
    with_selves += has_selves ? 1 : 0;
    with_selves_and_links += has_selves && count_in(plan, "link") > 0 ? 1 : 0;
  }
  EXPECT_GE(with_second_plan, 21);
  EXPECT_GE(with_selves, 8);
  EXPECT_GE(with_selves_and_links, 5);
}

TEST_F(ShippedCampaign, UsesEveryKindRankAndPieceOfGear) {
  std::set<std::string> used;
  for (const Mission& mission : campaign.missions) {
    const auto stage = stage_in(mission.file);
    for (const Gear gear : stage->level().kit) used.insert(name_of(gear));
    for (const Thing& thing : stage->level().things) {
      used.insert(name_of(thing.kind));
      if (thing.kind == Kind::guard) used.insert(name_of(thing.rank));
    }
  }
  for (const auto* names : {&names_of(Kind{}), &names_of(Rank{}), &names_of(Gear{})}) {
    for (const std::string& name : *names) EXPECT_TRUE(used.contains(name)) << name;
  }
}

void gather(const std::vector<Message>& scene, std::vector<Message>& messages, std::set<std::string>& flags) {
  for (const Message& message : scene) {
    messages.push_back(message);
    for (const Reply& reply : message.replies) {
      flags.insert(reply.sets);
      gather(reply.then, messages, flags);
    }
  }
}

TEST_F(ShippedCampaign, TheStoryHasOnlyItsCastAndFlagsThatAreSetInTime) {
  const Storybook book = Storybook::load(story_folder);
  std::set<std::string> flags{""};
  for (const Contract& contract : campaign_file.contracts) {
    const Episode episode = Episode::load(story_folder, contract.mission);
    EXPECT_TRUE(book.cast.contains(episode.client)) << contract.mission;
    std::vector<Message> messages;
    for (const std::vector<Message>& scene : episode.scenes) gather(scene, messages, flags);
    for (const Message& message : messages) {
      EXPECT_TRUE(!message.replies.empty() || message.from == the_player || book.cast.contains(message.from))
          << message.from;
      EXPECT_TRUE(flags.contains(message.only_if) && flags.contains(message.unless)) << message.text;
    }
  }
  EXPECT_EQ(book.greetings.size(), campaign_file.chapters.size());
  for (const ShopItem& ware : campaign_file.shop)
    EXPECT_TRUE(book.patter.contains(ware.gear)) << name_of(ware.gear);
}

}  // namespace
}  // namespace story
