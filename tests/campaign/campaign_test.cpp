#include <nlohmann/json.hpp>

#include "story/campaign/missions.hpp"
#include "story/campaign/progress.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

TEST(Campaign, AShippedMissionHasItsOwnIdAndAnyOtherLevelOneFromItsPath) {
  const Campaign campaign{source_file("levels/missions")};
  EXPECT_EQ(campaign.mission_in(source_file("tests/../levels/missions/02-late-edition.json")).id,
            "late-edition");
  EXPECT_EQ(campaign.after("bad-debts"), campaign.find("late-edition"));
  EXPECT_EQ(campaign.after(campaign.missions().back().id), nullptr);

  const std::string id = campaign.mission_in(source_file("tests/plans/window.json")).id;
  EXPECT_TRUE(id.starts_with("window-"));
  EXPECT_EQ(campaign.mission_in(source_file("tests/../tests/plans/window.json")).id, id);
  EXPECT_NE(campaign.mission_in(source_file("tests/window.json")).id, id);
}

TEST(Progress, KeepsTheBestTimeAndSurvivesItsFile) {
  Progress progress;
  EXPECT_TRUE(progress.record_win("one", 30.0_s, 4));
  EXPECT_FALSE(progress.record_win("one", 40.0_s, 9));
  EXPECT_EQ(progress.wins["one"], (Progress::Win{30.0_s, 9}));
  EXPECT_EQ(Progress::from_json(progress.to_json()), progress);
}

}  // namespace
}  // namespace story
