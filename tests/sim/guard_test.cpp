#include <fmt/format.h>

#include "support/arena.hpp"
#include "support/expect.hpp"

namespace story {
namespace {

/// How long a self that stands still lasts before a guard at x = 30 who faces left. Nothing if it lives.
std::optional<int> ticks_to_live(Vec2 at, std::string_view scenery) {
  Arena arena{fmt::format(R"({{"kind": "self", "at": [{}, {}]}}, {{"kind": "guard", "at": [30, 0]}}, {})",
                          at.x, at.y, scenery)};
  arena.wait(2.0_s);
  return arena.run().outcome() == Outcome::dead ? std::optional(arena.run().world.tick.count) : std::nullopt;
}

TEST(Guard, SeesAndFiresByTheRules) {
  const std::string light = R"({"kind": "lamp", "at": [22, 8], "range": 30})";
  const std::string dark = R"({"kind": "lamp", "at": [22, 8], "range": 30, "on": false})";
  EXPECT_EQ(ticks_to_live({13.8F, 0}, light), 24);
  EXPECT_EQ(ticks_to_live({13.6F, 0}, light), std::nullopt) << "beyond 16 m";
  EXPECT_EQ(ticks_to_live({31, 0}, light), std::nullopt) << "behind him";
  EXPECT_EQ(ticks_to_live({28.3F, 0}, dark), 9);
  EXPECT_EQ(ticks_to_live({28.1F, 0}, dark), std::nullopt) << "beyond 1.5 m";
  EXPECT_EQ(ticks_to_live({20, 3.3F}, light + R"(, {"kind": "glass", "at": [19, 3.2], "size": [2, 0.1]})"),
            24);
  EXPECT_EQ(ticks_to_live({20, 3.6F}, light + R"(, {"kind": "glass", "at": [19, 3.5], "size": [2, 0.1]})"),
            std::nullopt)
      << "above 11 degrees";
  EXPECT_EQ(ticks_to_live({20, 0}, light + R"(, {"kind": "glass", "at": [25, 0], "size": [0.1, 4]})"), 24);
  EXPECT_EQ(ticks_to_live({20, 0}, light + R"(, {"kind": "door", "at": [25, 0]})"), std::nullopt);
  EXPECT_EQ(ticks_to_live({20, 0}, light + R"(, {"kind": "door", "at": [25, 0], "on": true})"), 24);
  EXPECT_EQ(ticks_to_live({20, 0}, light + R"(, {"kind": "wall", "at": [15, 4], "size": [10, 0.4]})"),
            std::nullopt)
      << "in shadow";
}

TEST(Guard, PatrolsWithoutWalkingOffAnEdgeOrThroughADoor) {
  Arena arena{
      R"({"kind": "self", "at": [1, 0]}, {"kind": "wall", "at": [20, 4], "size": [20, 1]}, {"kind": "door", "at": [30, 5]},
                 {"id": "guard", "kind": "guard", "at": [25, 5], "patrol": [10, 38]})"};
  arena.wait(1.0_s);
  EXPECT_NEAR(arena.place_of("guard").x, 23.5, 0.01);
  Box beat = Box::around(arena.place_of("guard"), {});
  for (Tick tick; tick < 30.0_s; ++tick) {
    arena.hold({});
    beat = beat.joined(Box::around(arena.place_of("guard"), {}));
  }
  EXPECT_NEAR(beat.low.x, 20.2, 0.1);
  EXPECT_NEAR(beat.high.x, 29.55, 0.05);
  EXPECT_EQ(beat.height(), 0);
}

constexpr std::string_view office =
    R"({"kind": "self", "at": [2, 0]}, {"id": "mine", "kind": "switch", "at": [2, 1.2], "links": ["lamp"]},
    {"kind": "wall", "at": [10, 0], "size": [1, 9]}, {"kind": "wall", "at": [40, 0], "size": [1, 9]}, {"kind": "switch", "at": [9.9, 1.2]},
    {"id": "lamp", "kind": "lamp", "at": [16, 3]}, {"id": "guard", "kind": "guard", "at": [13, 0]},
    {"id": "his", "kind": "switch", "at": [19, 1.2], "links": ["lamp"]}, {"kind": "switch", "at": [25, 1.2]})";

TEST(Guard, PutsHisLightBackOnAtTheNearestSwitchHeCanReachAndReturns) {
  Arena arena{office};
  EXPECT_EQ(arena.fly("use mine; until lamp on false; until lamp on true; expect guard x 18.55; until guard "
                      "duty watching;"
                      "expect guard x 13; wait 0.1; expect guard facing left"),
            "");
  EXPECT_EQ(arena.count(EventType::press), 2) << "once by the self and once by him";
}

TEST(Guard, PressesADeadSwitchThreeTimesASecondApartAndThenPatrolsTheFloor) {
  Arena arena{office};
  ASSERT_EQ(arena.fly("cut his; use mine; until guard duty pressing-switch"), "");
  const Tick first = arena.device("his").pulsed;
  ASSERT_EQ(arena.fly("until guard duty roaming; until guard x 11.3; until guard x 39.7"), "");
  EXPECT_EQ(arena.device("his").pulsed - first, 2.0_s);
}

TEST(Guard, WhoDropsThroughTheFloorNoLongerReachesHisSwitch) {
  const auto presses_if_dropped_by = [](std::string_view trigger) {
    Arena arena{fmt::format(
        R"({{"kind": "self", "at": [2, 0]}}, {{"id": "mine", "kind": "switch", "at": [2, 1.2], "links": ["lamp"]}},
        {{"kind": "wall", "at": [10, 2.1], "size": [7, 0.4]}}, {{"id": "trap", "kind": "trapdoor", "at": [17, 2.1], "size": [3, 0.4]}},
        {{"id": "lamp", "kind": "lamp", "at": [12, 5.5], "range": 4}}, {{"id": "guard", "kind": "guard", "at": [12, 2.5], "facing": "right"}},
        {{"id": "his", "kind": "switch", "at": [19.5, 3.7], "links": [{}]}},
        {{"kind": "motion", "at": [18.6, 4.7], "links": [{}]}})",
        trigger == "his" ? R"("trap")" : "", trigger == "beam" ? R"("trap")" : "")};
    EXPECT_EQ(arena.fly("use mine; wait 10"), "");
    return arena.count(EventType::press) - 1;
  };
  EXPECT_EQ(presses_if_dropped_by("nothing"), 3);
  EXPECT_EQ(presses_if_dropped_by("his"), 1);
  EXPECT_EQ(presses_if_dropped_by("beam"), 0);
}

TEST(Guard, AHardLandingTurnsHimOnlyWithinEightMetres) {
  for (const auto& [at, facing] :
       {std::pair{"38, 4.7", Facing::right}, {"38, 4.3", Facing::left}, {"39, 4.7", Facing::left}}) {
    Arena arena{fmt::format(
        R"({{"kind": "self", "at": [{}]}}, {{"id": "guard", "kind": "guard", "at": [30, 0]}})", at)};
    arena.wait(1.0_s);
    EXPECT_EQ(arena.guard().facing, facing) << at;
  }
}

TEST(Guard, BreakingGlassBringsHimRunningThroughWallsAndHeLooksBothWays) {
  Arena arena{R"({"kind": "self", "at": [8, 5]}, {"kind": "wall", "at": [0, 4], "size": [50, 1]},
                 {"id": "pane", "kind": "glass", "at": [10, 5], "size": [0.1, 4]},
                 {"id": "guard", "kind": "guard", "at": [25, 0]}, {"id": "far", "kind": "guard", "at": [31, 0]})"};
  ASSERT_EQ(arena.fly("pounce pane; wait 1; expect far duty watching"), "");
  EXPECT_NEAR(arena.run().world.bodies[arena["guard"]].velocity.x, -4, 0.01);
  EXPECT_EQ(arena.fly("until guard duty searching; expect guard x 10; until guard facing right; expect guard "
                      "duty searching;"
                      "until guard duty watching; expect guard x 25"),
            "");
}

constexpr std::string_view turned_back =
    R"({"kind": "self", "at": [10, 0]}, {"id": "guard", "kind": "guard", "at": [15, 0], "facing": "right"})";

TEST(Guard, OnePunchKnocksHimOutAndTenKill) {
  Arena arena{turned_back};
  ASSERT_EQ(arena.fly("pounce guard; expect guard state pinned; punch; expect guard state out"), "");
  arena.hold({.punch = true}, Tick{8});
  EXPECT_EQ(arena.fly("expect guard state out; punch; expect guard state dead"), "");
}

TEST(Guard, GetsUpIfHeIsLeftUnpunched) {
  Arena arena{turned_back};
  EXPECT_EQ(
      arena.fly(
          "pounce guard; walk 30; expect guard state awake; until guard duty watching; expect guard x 15"),
      "");
}

TEST(Guard, IsCarriedThroughAWindowAndTheFallDecidesHowHeEnds) {
  for (const auto& [height, state] : {std::pair{2.5, "pinned"}, {4.0, "out"}, {8.0, "dead"}}) {
    Arena arena{fmt::format(
        R"({{"kind": "wall", "at": [0, 0], "size": [16, {0}]}}, {{"id": "me", "kind": "self", "at": [11, {0}]}},
        {{"id": "pane", "kind": "glass", "at": [15.9, {0}], "size": [0.1, 3]}}, {{"id": "guard", "kind": "guard", "at": [15.3, {0}], "facing": "right"}})",
        height)};
    EXPECT_EQ(arena.fly(fmt::format("pounce guard; expect pane on true; expect me y 0; expect guard state {}",
                                    state)),
              "");
  }
}

/// He stands at 20 with his lamp. A shut door at 26 lies between him and the only switch, at 30.
constexpr std::string_view shut_in =
    R"({"kind": "self", "at": [3, 0]}, {"kind": "wall", "at": [8, 0], "size": [1, 9]},
    {"id": "guard", "kind": "guard", "at": [20, 0]}, {"id": "lamp", "kind": "lamp", "at": [20, 3], "range": 4},
    {"id": "door", "kind": "door", "at": [26, 0]}, {"kind": "switch", "at": [30, 1.2], "links": ["lamp"]},
    {"id": "dark", "kind": "switch", "at": [3, 1.2], "links": ["lamp"]},
    {"id": "open", "kind": "switch", "at": [3.5, 1.2], "links": ["door"]})";

TEST(Guard, GoesForHisSwitchOnceTheWayOpensAndBackToHisPostLikewise) {
  Arena arena{shut_in};
  EXPECT_EQ(arena.fly("use dark; wait 20; use open; until lamp on true; use open; wait 20"), "");
  EXPECT_GT(arena.place_of("guard").x, 26) << "he is shut out";
  EXPECT_EQ(arena.fly("use open; wait 10"), "");
  EXPECT_NEAR(arena.place_of("guard").x, 20, 0.2);
  EXPECT_EQ(arena.guard().duty, Duty::watching);
}

TEST(Guard, AnswersAnAlarmThatHeWasCutOffFromOnTheWay) {
  Arena arena{std::string(shut_in) + R"(, {"id": "alarm", "kind": "alarm", "at": [32, 2]},
      {"id": "ring", "kind": "switch", "at": [2.5, 1.2], "links": ["alarm"]})"};
  EXPECT_EQ(arena.fly("use open; wait 0.5; use ring; wait 0.8; use open; wait 15"), "");
  EXPECT_TRUE(arena.device("alarm").on);
  EXPECT_EQ(arena.fly("use open; wait 10"), "");
  EXPECT_FALSE(arena.device("alarm").on);
}

}  // namespace
}  // namespace story
