#include "story/pilot/plan.hpp"

#include "support/arena.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

constexpr std::string_view locked_out =
    R"({"id": "me", "kind": "self", "at": [5, 0]}, {"id": "the door", "kind": "door", "at": [9, 0]},
    {"id": "switch", "kind": "switch", "at": [3, 1.2], "links": ["socket"]}, {"id": "socket", "kind": "socket", "at": [3, 0.3], "fixed": true},
    {"id": "high", "kind": "switch", "at": [6, 9]})";

TEST(Plan, AHandTypedOneReadsAsTheCleanOneDoes) {
  const Plan plan =
      parse_plan("\xEF\xBB\xBF# mine\r\r\n\tWalk   7.5# there\r\nEXPECT \"the door\" On False\r\n", "a.plan");
  ASSERT_EQ(plan.steps.size(), 2);
  EXPECT_EQ(plan.steps[0].numbers, std::vector{7.5});
  EXPECT_EQ(plan.steps[1].ids, std::vector<std::string>{"the door"});
  EXPECT_EQ(plan.steps[1].words, (std::vector<std::string>{"on", "false"}));
  EXPECT_EQ(plan.steps[1].line, 4);
}

TEST(Plan, OneThatCannotBeUsedNamesItsLineAndTheCause) {
  for (const auto& [steps, message] : std::vector<std::pair<std::string, std::string>>{
           {"wait 1; jump", R"(plan:2: "jump" is not a step)"},
           {"pounce 1 2 3", "plan:1: expected `pounce X Y` or `pounce ID`"},
           {"wait 1,5", "expected `wait SECONDS`"},
           {"wait -1", "SECONDS must be from 0 to 86400"},
           {"load 4", "expected `load 1|2|3`"},
           {"use dor", R"(plan:1: use dor: nothing in the level has the id "dor")"},
           {"expect switch lit true", R"(it has no field "lit")"},
           {"self switch", R"("switch" is not a self)"}}) {
    const std::string plan = steps;
    EXPECT_TRUE(says(error_from([&] { Arena(locked_out).fly(plan); }), message));
  }
}

TEST(Pilot, AStepThatIsRefusedOrUnfinishedFailsAndNamesItsLine) {
  for (const auto& [steps, message] : std::vector<std::pair<std::string, std::string>>{
           {"wait 70; walk 12", "plan:2: walk 12: unfinished after 60 s, at 8.6 0.0"},
           {"link high socket", "a fixed device cannot be rewired"},
           {"use high", "out of reach"},
           {"pounce 50 20", "no arc ends there"},
           {"punch", "no guard is pinned"},
           {"load 2", "there is no card 2"},
           {"expect me pack false", "pack is true"}}) {
    EXPECT_TRUE(says(Arena(locked_out).fly(steps), message));
  }
}

TEST(Pilot, AfterTheRunEndsStepsAreSkippedUntilOneThatTravelsInTime) {
  EXPECT_EQ(Arena(locked_out)
                .fly("wait 2; use switch; wait 9; punch; expect outcome dead; expect cause shocked; rewind "
                     "1; walk 7;"
                     "expect outcome running; restart; expect tick 0"),
            "");
}

TEST(Plan, BelongsToTheLevelWithTheLongestNameThatFits) {
  const TempFolder folder;
  for (const char* name :
       {"door.json", "door.plan", "door.alt.plan", "door-two.json", "door-two.plan", "other.plan"})
    folder.write(name, "");
  EXPECT_EQ(plans_beside(folder.path() / "door.json"),
            (std::vector{folder.path() / "door.alt.plan", folder.path() / "door.plan"}));
}

}  // namespace
}  // namespace story
