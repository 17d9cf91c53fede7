#include <fmt/format.h>

#include "story/history/pounce_arc.hpp"
#include "story/level/kinds.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "support/arena.hpp"
#include "support/expect.hpp"

namespace story {
namespace {

constexpr std::string_view lone_self = R"({"id": "me", "kind": "self", "at": [10, 0]})";

float highest_after(Arena& arena, const Command& launch) {
  float highest = 0;
  for (arena.hold(launch); arena.self().is_airborne(); arena.hold({}))
    highest = std::max(highest, arena.body().at.y);
  return highest;
}

TEST(Walking, ReachesFullSpeedAndStopsWithinATenthOfASecond) {
  Arena arena{lone_self};
  arena.hold(Command::steering(1), Tick{5});
  EXPECT_FLOAT_EQ(arena.body().velocity.x, 5);
  const float from = arena.body().at.x;
  arena.hold(Command::steering(1), 1.0_s);
  EXPECT_NEAR(arena.body().at.x - from, 5, 0.001);
  arena.wait(Tick{4});
  EXPECT_EQ(arena.body().velocity.x, 0);
}

TEST(Walking, StopsFlushAtAWallAndAtTheLevelsEdge) {
  Arena arena{R"({"kind": "self", "at": [2, 0]}, {"kind": "wall", "at": [5, 0], "size": [1, 4]})"};
  arena.hold(Command::steering(1), 2.0_s);
  EXPECT_NEAR(arena.body().at.x, 4.7, 0.001);
  arena.hold(Command::steering(-1, 1), 2.0_s);
  EXPECT_NEAR(arena.body().at.x, 0.3, 0.001);
  EXPECT_EQ(arena.body().at.y, 0) << "the edge is slick";
}

TEST(Walking, NeverCatchesOnASeamEvenWhilePushingACrate) {
  std::string things = R"({"kind": "self", "at": [1, 2]}, {"id": "crate", "kind": "crate", "at": [3, 2]})";
  for (int slab = 0; slab < 50; ++slab)
    things += fmt::format(R"(, {{"kind": "wall", "at": [{}, 0], "size": [1.1, 2]}})", slab * 1.1);
  Arena arena{things};
  arena.hold(Command::steering(1), 2.0_s);
  for (Tick tick; tick < 7.0_s; ++tick) {
    arena.hold(Command::steering(1));
    ASSERT_GT(arena.body().at.x - arena.body().was.x, 0.06) << "at " << arena.body().at.x;
    ASSERT_NEAR(arena.place_of("crate").y, 2, 0.001);
  }
}

TEST(Jumping, RisesAsFarAsTheRulesSay) {
  struct Case {
    bool pack;
    std::string keys;
    Tick charge;
    Command launch;
    double height;
  };
  const Command hop{.hop = true};
  const Command pounce{.pounce = Aim::of({0, 100})};
  for (const Case& jump : std::vector<Case>{{true, "", {}, hop, 1.2},
                                            {false, "", {}, hop, 1.6},
                                            {true, "", 0.5_s, pounce, 9},
                                            {true, "", 3.0_s, pounce, 9},
                                            {false, "", 0.5_s, pounce, 10},
                                            {true, "", 0.25_s, pounce, 5.4},
                                            {false, R"("pounce": 4)", 0.5_s, pounce, 4},
                                            {true, R"("pounce": 0)", 0.5_s, pounce, 0}}) {
    Arena arena{fmt::format(R"({{"kind": "self", "at": [10, 0], "pack": {}}})", jump.pack), jump.keys};
    arena.hold({.charge = true}, jump.charge);
    EXPECT_NEAR(highest_after(arena, jump.launch), jump.height, 0.01);
  }
}

TEST(Jumping, AHopIsForgivenForATenthOfASecondAfterALedge) {
  for (const auto& [late, hops] : {std::pair{5, 1}, {7, 0}}) {
    Arena arena{R"({"kind": "self", "at": [4, 5]}, {"kind": "wall", "at": [0, 0], "size": [5, 5]})"};
    while (arena.body().grounded) arena.hold(Command::steering(1));
    arena.wait(Tick{late});
    arena.hold({.hop = true});
    EXPECT_EQ(arena.count(EventType::hop), hops) << late;
  }
}

TEST(Jumping, AHopIsForgivenForATenthOfASecondBeforeLanding) {
  Arena timed{R"({"kind": "self", "at": [4, 3]})"};
  while (!timed.body().grounded) timed.hold({});
  for (const auto& [early, hops] : {std::pair{6, 1}, {8, 0}}) {
    Arena arena{R"({"kind": "self", "at": [4, 3]})"};
    arena.wait(timed.run().world.tick - Tick{early});
    arena.hold({.hop = true});
    arena.wait(0.5_s);
    EXPECT_EQ(arena.count(EventType::hop), hops) << early;
  }
}

TEST(Pouncing, TheArcIsTheTruePath) {
  Monkey dice{7};
  for (int trial = 0; trial < 40; ++trial) {
    Arena arena{R"({"kind": "self", "at": [10, 0]}, {"kind": "wall", "at": [4, 6], "size": [9, 0.4]},
                   {"kind": "wall", "at": [20, 0], "size": [1, 9], "slick": true}, {"kind": "glass", "at": [15, 0], "size": [0.1, 6]})"};
    arena.hold({.charge = true}, Tick{dice.below(40)});
    const Aim aim{static_cast<std::int16_t>(dice.below(4000) - 2000),
                  static_cast<std::int16_t>(dice.below(2000))};
    const PounceArc arc = trace_pounce(arena.run(), aim);
    std::vector<Vec2> flown;
    do {
      arena.hold(flown.empty() ? Command{.pounce = aim} : Command{});
      flown.push_back(arena.body().at);
    } while (arena.self().stance == Stance::pouncing);
    ASSERT_EQ(arc.path, flown);
  }
}

TEST(Pouncing, PassesThroughThePointAimedAt) {
  for (const Vec2 offset : {Vec2{6, 3}, Vec2{-5, 7}, Vec2{12, 0.5F}, Vec2{0, 4}}) {
    Arena arena{lone_self};
    arena.hold({.charge = true}, tuning::full_charge);
    float nearest = 100;
    for (const Vec2 place :
         trace_pounce(arena.run(), aim_through(arena.run().site(), arena.run().site().box(arena["me"]),
                                               Vec2{10, 0.85F} + offset, 21))
             .path)
      nearest = std::min(nearest, length(place - Vec2{10, 0} - offset));
    EXPECT_LT(nearest, 0.02);
  }
}

TEST(Pouncing, AimedAtARoofClearsItsEdge) {
  Arena arena{
      R"({"id": "me", "kind": "self", "at": [2.2, 0]}, {"kind": "wall", "at": [4.6, 0], "size": [6, 3.6]})"};
  arena.hold({.charge = true}, tuning::full_charge);
  const Site site = arena.run().site();
  const Vec2 end =
      trace_pounce(arena.run(), aim_through(site, site.box(arena["me"]), {7.5F, 4.45F}, 21)).path.back();
  EXPECT_LT(length(end - Vec2{7.5F, 3.6F}), 0.05);
}

TEST(Climbing, OneHeldKeyGoesAlongACeilingRoundItsEndAndOntoTheTop) {
  Arena arena{R"({"kind": "self", "at": [10, 0]}, {"kind": "wall", "at": [8, 5], "size": [5, 2]})"};
  ASSERT_EQ(arena.fly("pounce 10 5; expect outcome running"), "");
  EXPECT_EQ(arena.self().grip, Side::up);
  while (arena.self().stance == Stance::clinging && arena.run().world.tick < 9.0_s)
    arena.hold(Command::steering(1));
  EXPECT_EQ(arena.self().stance, Stance::standing);
  EXPECT_NEAR(arena.body().at.x, 13, 0.01);
  EXPECT_NEAR(arena.body().at.y, 7, 0.001);
}

TEST(Climbing, DownAtALedgeGoesOverItAndRoundUnderneath) {
  Arena arena{R"({"kind": "self", "at": [12.8, 7]}, {"kind": "wall", "at": [8, 5], "size": [5, 2]})"};
  arena.hold(Command::steering(0, -1), 1.3_s);
  EXPECT_EQ(arena.self().stance, Stance::clinging);
  EXPECT_EQ(arena.self().grip, Side::up);
  EXPECT_LT(arena.body().at.x, 12.7);
}

TEST(Climbing, GoesFromAWallOntoACeilingAndDropsFromIt) {
  Arena arena{
      R"({"id": "me", "kind": "self", "at": [9.5, 0]}, {"kind": "wall", "at": [10, 0], "size": [1, 5]},
                 {"kind": "wall", "at": [2, 5], "size": [9, 1]})"};
  EXPECT_EQ(
      arena.fly("climb up; expect me y 3.3; climb left 4; expect me at 5.7 3.3; drop; expect me at 5.7 0"),
      "");
}

TEST(Climbing, AHopLeavesAWallEvenIfTheKeyAwayFromItComesFirst) {
  Arena arena{
      R"({"id": "me", "kind": "self", "at": [9.5, 0]}, {"kind": "wall", "at": [10, 0], "size": [1, 9]})"};
  ASSERT_EQ(arena.fly("climb up 3"), "");
  arena.hold(Command::steering(-1), Tick{3});
  EXPECT_GT(highest_after(arena, {.x = -1, .hop = true}), 4);
}

TEST(Climbing, NothingSlickCanBeClungTo) {
  for (const char* surface : {R"("kind": "wall", "size": [1, 9], "slick": true)",
                              R"("kind": "glass", "size": [0.1, 9])", R"("kind": "door")"}) {
    Arena arena{fmt::format(R"({{"kind": "self", "at": [9, 0]}}, {{"at": [10, 0], {}}})", surface)};
    arena.hold(Command::steering(1, 1), 1.0_s);
    EXPECT_EQ(arena.body().at.y, 0) << surface;
  }
}

TEST(Edges, WhatIsPlacedInACornerStartsInsideAndFalls) {
  Arena arena{
      R"({"id": "me", "kind": "self", "at": [60, 30]}, {"id": "guard", "kind": "guard", "at": [0, 30]})"};
  EXPECT_EQ(arena.run().site().box(arena["me"]).high, (Vec2{60, 30}));
  arena.wait(3.0_s);
  EXPECT_EQ(arena.body().at, (Vec2{59.7F, 0}));
  EXPECT_EQ(arena.place_of("guard").y, 0);
}

TEST(Edges, HoldEveryBodyHoweverCrampedTheLevel) {
  constexpr std::array kinds{Kind::self,   Kind::guard, Kind::crate, Kind::clacker, Kind::stairs,
                             Kind::stairs, Kind::lift,  Kind::lift,  Kind::door,    Kind::wall};
  for (unsigned seed = 0; seed < 600; ++seed) {
    Monkey monkey{seed};
    const auto up_to = [&](double most) { return most * monkey.below(3) / 2; };
    Level level{.size = {0.1 + up_to(1) + up_to(3), 0.1 + up_to(1) + up_to(3)}};
    for (int count = 0; count < 5; ++count) {
      Thing thing = info(count == 0 ? Kind::self : kinds[monkey.below(kinds.size())]).defaults;
      if (thing.kind == Kind::wall) thing.size = level.size;
      thing.at = {up_to(level.size[0] - thing.size[0]), up_to(level.size[1] - thing.size[1])};
      level.things.push_back(thing);
    }
    story::Run run = story::Run::start(std::make_shared<const Stage>(level), Difficulty::standard);
    while (run.world.tick < 5.0_s && run.outcome() == Outcome::running) {
      run.play(monkey.next(run));
      for (const auto& [entity, body] : run.world.bodies) {
        if (run.stage->is(entity, Kind::pack)) continue;  // It is worn above the feet.
        ASSERT_TRUE(run.stage->extent().grown(0.01F).contains(body.at))
            << "seed " << seed << ": " << name_of(run.stage->kind(entity));
      }
    }
  }
}

TEST(Glass, StopsAWalkerAndBreaksForAPounce) {
  Arena arena{
      R"({"id": "me", "kind": "self", "at": [9, 0]}, {"id": "pane", "kind": "glass", "at": [10, 0], "size": [0.1, 4]})"};
  arena.hold(Command::steering(1), 1.0_s);
  EXPECT_EQ(
      arena.fly("expect me x 9.7; expect pane on false; pounce 14 0; expect pane on true; expect me x 14"),
      "");
  EXPECT_EQ(arena.count(EventType::loud_noise), 1);
}

TEST(Solids, AnOpenDoorStillBoundsTheLeastTravel) {
  const Arena arena{R"({"kind": "self", "at": [2, 0]}, {"kind": "door", "at": [10, 0], "on": true})"};
  const Box box = Box::standing({8, 1}, {0.1F, 0.1F});
  EXPECT_EQ(free_travel(arena.run().site(), box, Side::right, 4), 4);
  EXPECT_LT(least_travel(*arena.run().stage, box, Side::right, 4), 2);
}

}  // namespace
}  // namespace story
