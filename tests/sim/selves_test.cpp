#include <fmt/format.h>

#include "support/arena.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/soak.hpp"

namespace story {
namespace {

constexpr std::string_view two_selves =
    R"({"id": "a", "kind": "self", "at": [10, 0]}, {"id": "b", "kind": "self", "at": [6, 0]})";

std::string with_two(std::string_view more) { return fmt::format("{}, {}", two_selves, more); }

TEST(Selves, OneNotYetPlayedIsNeitherTouchedNorSeen) {
  Arena arena{with_two(R"({"id": "guard", "kind": "guard", "at": [5, 0], "facing": "right"})")};
  EXPECT_EQ(
      arena.fly("wait 1; expect b state alive; expect b stance waiting; self b; wait 1; expect outcome dead"),
      "");
  Arena empty{two_selves};
  EXPECT_EQ(empty.fly("walk 2; expect b x 6"), "");
}

TEST(Selves, BlockAndPushEachOtherUnlessOneHoldsDown) {
  Arena arena{two_selves};
  ASSERT_EQ(arena.fly("wait 1; self b"), "");
  arena.hold(Command::steering(1), 3.0_s);
  EXPECT_GT(arena.place_of("a").x, 11);
  EXPECT_NEAR(arena.place_of("a").x - arena.place_of("b").x, 0.6, 0.03);
  EXPECT_EQ(arena.fly("self b; slip 20; expect a x 10"), "");
}

TEST(Selves, AStackOfFourStandsStillAndWalks) {
  Arena arena{
      with_two(R"({"id": "c", "kind": "self", "at": [4, 0]}, {"id": "d", "kind": "self", "at": [2, 0]})")};
  ASSERT_EQ(arena.fly("wait 10; walk 20; hop; self b; use a; wait 1; self c; wait 2; use a; self d; wait 4; "
                      "use a; wait 1"),
            "");
  const Vec2 top = arena.place_of("d");
  EXPECT_NEAR(top.y, 5.1, 0.001);
  while (arena.run().world.tick < 10.0_s) {
    arena.hold({});
    ASSERT_EQ(arena.place_of("d"), top);
  }
  float highest = 0;
  while (arena.run().world.tick < 15.0_s) {
    arena.hold({});
    highest = std::max(highest, arena.place_of("a").y);
  }
  EXPECT_NEAR(highest, 1.2, 0.01) << "riders do not weigh a hop down";
  EXPECT_EQ(arena.fly("expect a x 20; expect d at 20 5.1; expect d riding c"), "");
}

TEST(Selves, OneLandsOnAPackButNotOnASelfWithoutOne) {
  for (const auto& [pack, height] : {std::pair{true, 1.7}, {false, 0.0}}) {
    Arena arena{fmt::format(
        R"({{"kind": "self", "at": [10, 0], "pack": {}}}, {{"id": "b", "kind": "self", "at": [10.2, 5]}})",
        pack)};
    ASSERT_EQ(arena.fly("wait 1; self b; wait 2"), "");
    EXPECT_NEAR(arena.body().at.y, height, 0.001);
  }
}

TEST(Selves, AWallScrapesARiderOff) {
  Arena arena{with_two(R"({"kind": "wall", "at": [15, 2.4], "size": [1, 5]})")};
  EXPECT_EQ(arena.fly("wait 2; walk 20; self b; use a; wait 5; expect a x 20; expect b at 14.7 0"), "");
}

TEST(Selves, ALoosePackIsSolidFromAboveOnly) {
  Arena arena{R"({"id": "me", "kind": "self", "at": [5, 0]}, {"id": "spare", "kind": "pack", "at": [8, 0]})"};
  EXPECT_EQ(arena.fly("walk 11; expect spare x 8; walk 8; hop; expect me y 0.9; expect me riding spare"), "");
}

TEST(Selves, AHookHoldsForSixTenthsOfASecondAndKeepsThePack) {
  Arena arena{
      R"({"id": "me", "kind": "self", "at": [4, 5]}, {"kind": "wall", "at": [0, 0], "size": [8, 5]}, {"kind": "hook", "at": [8, 5]})"};
  while (arena.self().stance != Stance::hanging) arena.hold(Command::steering(1));
  const Vec2 hung = arena.body().at;
  EXPECT_GT(hung.x, 8.3);
  arena.hold({.x = 1, .hop = true}, 0.6_s - Tick{1});
  EXPECT_EQ(arena.body().at, hung);
  EXPECT_EQ(
      arena.fly("expect me pack true; wait 0.02; expect me pack false; wait 1; expect me-pack at 8.36 0"),
      "");
}

TEST(Selves, AHookNeverPullsASelfThroughAWall) { EXPECT_EQ(soak(1544).fault, ""); }

TEST(Selves, APackIsHandedOnOrTakenFromTheDeadAndNoneWinsWithoutOne) {
  const std::string things =
      R"({"id": "a", "kind": "self", "at": [10, 0]}, {"id": "b", "kind": "self", "at": [6, 0], "pack": false},
      {"id": "exit", "kind": "exit", "at": [2, 0]}, {"id": "switch", "kind": "switch", "at": [14, 1], "links": ["socket"]},
      {"id": "socket", "kind": "socket", "at": [14, 0.3]})";
  EXPECT_EQ(Arena(things).fly("self b; walk exit; expect outcome running; self a; use b; expect a-pack "
                              "wearer b; expect a pack false"),
            "");
  EXPECT_EQ(Arena(things).fly(
                "use switch; wait 1; expect outcome dead; self b; until a state dead; expect outcome running;"
                "use a-pack; walk exit; expect outcome won"),
            "");
}

TEST(Selves, OnlyThePackWithThePrizeWins) {
  Arena arena{with_two(
      R"({"id": "prize", "kind": "prize", "at": [14, 0]}, {"id": "exit", "kind": "exit", "at": [2, 0]})")};
  EXPECT_EQ(arena.fly("use prize; self b; until prize on true; walk exit; expect outcome running; self a; "
                      "use prize; slip exit; expect outcome won"),
            "");
}

TEST(Selves, AMagnetHoldsDownOnlyThoseWithAPack) {
  const auto level = [](bool pack) {
    return fmt::format(
        R"({{"id": "me", "kind": "self", "at": [12, 0], "pack": {}}}, {{"kind": "magnet", "at": [10, 0], "size": [5, 20]}},
                          {{"kind": "wall", "at": [14, 0], "size": [1, 5]}})",
        pack);
  };
  for (const char* step : {"hop", "pounce 5 0", "walk 13.5; climb up"}) {
    EXPECT_TRUE(says(Arena(level(true)).fly(step), "plan:")) << step;
    EXPECT_EQ(Arena(level(false)).fly(step), "");
  }
  Arena arena{level(true)};
  ASSERT_EQ(arena.fly("walk 5"), "");
  arena.hold({.charge = true}, 0.5_s);
  arena.hold({.pounce = Aim::of({12, 17})});
  arena.wait(2.0_s);
  EXPECT_NEAR(arena.body().at.x, 9.8, 0.15);
}

TEST(Selves, ACrateCanBeStoodOnAndHoldsAPlateDown) {
  Arena arena{R"({"id": "me", "kind": "self", "at": [5, 0]}, {"id": "crate", "kind": "crate", "at": [7, 0]},
                 {"id": "plate", "kind": "plate", "at": [12, 0], "links": ["door"]}, {"id": "door", "kind": "door", "at": [30, 0]})"};
  EXPECT_EQ(arena.fly("walk 11; walk 9; wait 1; expect door on true; walk crate; hop right; expect me riding "
                      "crate; expect me y 1"),
            "");
}

TEST(Selves, TheTimeLimitIsTheDifficultys) {
  const auto stage = stage_with(two_selves, R"("time_limit": {"standard": 2, "swift": 1})");
  for (const auto& [difficulty, ticks] :
       {std::pair{Difficulty::swift, 60}, {Difficulty::standard, 120}, {Difficulty::relaxed, 600}}) {
    story::Run run = story::Run::start(stage, difficulty);
    while (run.outcome() == Outcome::running && run.world.tick < 10.0_s) run.play({});
    EXPECT_EQ(run.world.tick.count, ticks);
  }
}

TEST(Selves, ADifficultyWithNoLimitHasTheNextEasierOnes) {
  const auto stage = stage_in(source_file("tests/faults/limit.json"));
  EXPECT_EQ(story::Run::start(stage, Difficulty::swift).time_limit, 5.0_s);
  EXPECT_EQ(story::Run::start(stage, Difficulty::relaxed).time_limit, std::nullopt);
  const auto leisurely = stage_with(two_selves, R"("time_limit": {"relaxed": 9, "swift": 3})");
  EXPECT_EQ(story::Run::start(leisurely, Difficulty::standard).time_limit, 9.0_s);
}

TEST(Selves, OneKnockedOffCourseIsMarkedWhereItStrayed) {
  Arena arena{with_two(
      R"({"id": "door", "kind": "door", "at": [20, 0], "on": true}, {"id": "switch", "kind": "switch", "at": [6, 1], "links": ["door"]})")};
  ASSERT_EQ(arena.fly("walk 30; self b; wait 5"), "");
  EXPECT_FALSE(arena.playthrough().history().timeline_index().straying(0, 5.0_s));
  ASSERT_EQ(arena.fly("self b; use switch; wait 5"), "");
  const TimelineIndex& timeline_index = arena.playthrough().history().timeline_index();
  EXPECT_FALSE(timeline_index.straying(0, 1.5_s));
  EXPECT_TRUE(timeline_index.straying(0, 2.5_s));
}

TEST(Selves, AfterGoesOnAtTheSameMomentOrAtTheEndOfTheTrack) {
  Arena arena{two_selves};
  EXPECT_EQ(arena.fly("wait 2; self b after; expect tick 120; wait 1; self a after; expect tick 180"), "");
  EXPECT_EQ(arena.fly("self b; wait 1; self a after; expect tick 180"), "");
}

TEST(Selves, TakingOverKeepsTheTrackUpToThenAndRecordingAnewKeepsNone) {
  Arena arena{two_selves};
  ASSERT_EQ(arena.fly("walk 30; self b; wait 1; self a from 2; wait 1; self b; wait 9; expect a x 19.95"),
            "");
  EXPECT_EQ(arena.fly("self a; wait 1; self b; wait 9; expect a x 10"), "");
}

}  // namespace
}  // namespace story
