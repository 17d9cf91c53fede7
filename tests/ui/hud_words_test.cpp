// The HUD says only what holds.

#include "story/base/text.hpp"
#include "story/level/level_file.hpp"
#include "story/ui/descriptions.hpp"
#include "story/ui/forecast_words.hpp"
#include "story/ui/play_hud.hpp"
#include "support/arena.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

TEST(UsefulGear, LeavesOutWhatTheLevelGivesNothingToDo) {
  const std::string kit =
      R"("kit": ["pounce-strength", "charge-time", "glass-cutter", "extra-charges", "soft-soles"])";
  const auto useful = [&](const std::string& things, const std::string& keys) {
    return useful_gear(Arena(R"({"kind": "self", "at": [5, 0]})" + things, kit + keys).run().site());
  };
  using enum Gear;
  EXPECT_EQ(useful("", R"(, "pounce": 0)"), std::set{soft_soles});
  EXPECT_EQ(useful("", R"(, "pounce": 5)"), (std::set{soft_soles, charge_time}));
  EXPECT_EQ(useful(R"(, {"kind": "glass", "at": [9, 0], "size": [0.1, 3]})", ""),
            (std::set{soft_soles, charge_time, pounce_strength, glass_cutter, extra_charges}));
}

TEST(ZonePrompts, GoOnceTheirThingIsDealtWithAndComeBackWithARewind) {
  Arena arena{R"({"kind": "self", "at": [5, 0]}, {"id": "terminal", "kind": "terminal", "at": [5, 0]},
      {"id": "hint", "kind": "hint", "at": [0, 0], "size": [20, 4], "text": "Hack it with {use}.", "until": "terminal"})"};
  const ZonePrompts prompts;
  EXPECT_EQ(prompts.wanted(arena.run()), arena["hint"]);
  ASSERT_EQ(arena.fly("use terminal"), "");
  EXPECT_EQ(prompts.wanted(arena.run()), Entity::none);
  arena.playthrough().seek({});
  EXPECT_EQ(prompts.wanted(arena.run()), arena["hint"]);
}

TEST(ZonePrompts, ThatTeachAControlGoOnceItHasBeenUsed) {
  const Arena arena{
      R"({"kind": "self", "at": [5, 0]}, {"id": "hint", "kind": "hint", "at": [0, 0], "size": [20, 4], "text": "Hop with {Hop}."})"};
  ZonePrompts prompts;
  prompts.note(arena.run(), Command::steering(1));
  EXPECT_EQ(prompts.wanted(arena.run()), arena["hint"]);
  prompts.note(arena.run(), {.hop = true});
  EXPECT_EQ(prompts.wanted(arena.run()), Entity::none);
}

TEST(ZonePrompts, NoMissionAsksForAPunchWhichOnlyAPinnedGuardPrompts) {
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    const auto stage = stage_in(file);
    for (const Entity hint : stage->all(Kind::hint))
      EXPECT_FALSE(says(keyword(stage->thing(hint).text), "punch")) << file;
  }
}

TEST(Delay, SaysWhenEachPulseIsDueAndOnlyItsOwnSwitchHasOneOnItsWay) {
  Arena arena{
      R"({"kind": "self", "at": [5, 0]}, {"id": "switch", "kind": "switch", "at": [5, 1.2], "links": ["delay"]},
      {"id": "delay", "kind": "delay", "at": [9, 2], "seconds": 12}, {"id": "idle", "kind": "switch", "at": [20, 1.2]},
      {"kind": "guard", "at": [40, 0], "patrol": [40, 60]}, {"kind": "motion", "at": [44, 2.2], "links": ["delay"]})"};
  for (const auto& [id, is_on_its_way] : {std::pair{"switch", true}, {"idle", false}})
    EXPECT_EQ(is_still_on_its_way(arena.run(), foresee(arena.run(), {.trigger = arena[id]})), is_on_its_way)
        << id;

  World world = arena.run().world;
  const Entity delay = arena["delay"];
  world.tick = 10.0_s;
  world.pulses = {{delay, delay, 1.0_s}, {arena["switch"], delay, 9.9_s}, {delay, delay, 5.5_s}};
  EXPECT_EQ(describe_delay({*arena.run().stage, world}, delay),
            "Holds each pulse for 12 s before it passes it on. Due in 3.0 s, 7.5 s.");
}

TEST(ForecastLines, EndOnHowADoorIsLeftButDoNotListEveryFlap) {
  const Arena arena{
      R"({"kind": "self", "at": [5, 0]}, {"id": "switch", "kind": "switch", "at": [5, 1.2], "links": ["lamp"]},
      {"id": "lamp", "kind": "lamp", "at": [30, 3]}, {"kind": "guard", "at": [30, 0], "facing": "right"},
      {"kind": "switch", "at": [30.5, 1.2], "links": ["door"]}, {"id": "door", "kind": "door", "at": [50, 0]})"};
  std::vector<std::string> of_door;
  for (const ForecastLine& line :
       lines_of(arena.run(), foresee(arena.run(), {.trigger = arena["switch"]}), 20)) {
    if (line.text.starts_with("Door")) of_door.push_back(line.text);
  }
  EXPECT_EQ(of_door, (std::vector<std::string>{"Door opens", "Door shuts", "Door opens"}));

  const Forecast forecast = foresee(arena.run(), {.trigger = arena["switch"]});
  const std::size_t in_all = lines_of(arena.run(), forecast, 20).size();
  EXPECT_EQ(lines_of(arena.run(), forecast, 3).back().text, "and " + std::to_string(in_all - 2) + " more");
  EXPECT_EQ(lines_of(arena.run(), forecast, in_all).back().text, "Door opens");
}

TEST(ForecastLines, SayThatALoopGoesOn) {
  const Arena arena{
      R"({"kind": "self", "at": [5, 0]}, {"id": "switch", "kind": "switch", "at": [5, 1.2], "links": ["door"]},
      {"id": "door", "kind": "door", "at": [20, 0], "links": ["lamp"]}, {"id": "lamp", "kind": "lamp", "at": [30, 3], "links": ["door"]})"};
  std::vector<std::string> of_door;
  for (const ForecastLine& line :
       lines_of(arena.run(), foresee(arena.run(), {.trigger = arena["switch"]}), 20)) {
    if (line.text.starts_with("Door")) of_door.push_back(line.text);
  }
  EXPECT_EQ(of_door, (std::vector<std::string>{"Door opens", "Door shuts", "Door keeps changing"}));
}

TEST(ForecastLines, KeepAKnockOutWhenThereIsNoRoomForAll) {
  const Arena arena{
      R"({"kind": "self", "at": [5, 0]}, {"id": "switch", "kind": "switch", "at": [5, 1.2], "links": ["a"]},
      {"id": "a", "kind": "door", "at": [10, 0], "links": ["b"]}, {"id": "b", "kind": "door", "at": [15, 0], "links": ["socket"]},
      {"id": "socket", "kind": "socket", "at": [50, 0.3]}, {"kind": "guard", "at": [50, 0]})"};
  const std::vector<ForecastLine> lines =
      lines_of(arena.run(), foresee(arena.run(), {.trigger = arena["switch"]}), 2);
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(lines[0].text, "Guard is knocked out");
}

TEST(ForecastLines, SayWhoStopsToListen) {
  const Arena arena{
      R"({"kind": "self", "at": [5, 0]}, {"id": "switch", "kind": "switch", "at": [5, 1.2], "links": ["lift"]},
      {"id": "lift", "kind": "lift", "at": [30, 0]}, {"kind": "guard", "at": [36, 0], "name": "near guard"},
      {"kind": "guard", "at": [50, 0], "name": "far guard"})"};
  std::vector<std::string> texts;
  for (const ForecastLine& line :
       lines_of(arena.run(), foresee(arena.run(), {.trigger = arena["switch"]}), 20))
    texts.push_back(line.text);
  EXPECT_EQ(texts, (std::vector<std::string>{"Lift arrives and rings", "Near guard stops to listen"}));
}

TEST(GuardsDuty, GivesTheTimeThatHisRoundReallyTakes) {
  Arena arena{
      R"({"kind": "self", "at": [5, 0]}, {"id": "guard", "kind": "guard", "at": [42, 0], "patrol": [44.5, 40]})"};
  EXPECT_EQ(describe_duty(arena.run().site(), arena["guard"]),
            "If nothing stops him, his round takes 8 s, with a rest of 1 s at each end.");
  arena.wait(8.0_s);
  EXPECT_NEAR(arena.run().world.bodies[arena["guard"]].at.x, 42, 0.1);
}

TEST(GuardsDuty, NamesTheSwitchThatHeWants) {
  Arena arena{
      R"({"kind": "self", "at": [5, 0]}, {"id": "switch", "kind": "switch", "at": [5, 1.2], "links": ["lamp"]},
      {"id": "lamp", "kind": "lamp", "at": [30, 3]}, {"id": "guard", "kind": "guard", "at": [30, 0]},
      {"kind": "switch", "at": [33, 1.2], "name": "fuse switch"})"};
  const auto duty = [&] { return describe_duty(arena.run().site(), arena["guard"]); };
  EXPECT_EQ(duty(), "He keeps his post.");
  ASSERT_EQ(arena.fly("use switch\nwait 1"), "");
  EXPECT_EQ(duty(), "He has lost his light, and tries the fuse switch.");
}

TEST(Ending, NamesTheKillerOrElseHisRoom) {
  for (const auto& [name, words] :
       {std::pair{"prompter", "Shot by the prompter."}, {"", "Shot by the guard in the wings."}}) {
    Arena arena{
        R"({"kind": "self", "at": [5, 0]}, {"kind": "room", "at": [0, 0], "size": [9, 4], "name": "the wings"},
        {"kind": "guard", "at": [6, 0], "name": ")" +
        std::string(name) + R"("})"};
    arena.wait(1.0_s);
    EXPECT_EQ(describe_ending(arena.run()), words);
  }
}

TEST(RequestTerms, AreLostOnTheTickThatALimitIsBroken) {
  Arena arena{R"({"kind": "self", "at": [5, 0]}, {"kind": "guard", "at": [12, 0], "patrol": [2, 12]})"};
  const Request unseen{.most = {{Measure::witnesses, 0}}};
  const Request quick{.most = {{Measure::seconds, 2}}};
  const Request violent{.least = {{Measure::knocked_out, 1}}};
  while (arena.count(EventType::seen) == 0) {
    EXPECT_EQ(lost_term(unseen, arena.run().site()), "");
    EXPECT_EQ(lost_term(quick, arena.run().site()), arena.run().world.tick > 2.0_s ? "Out by 0:02" : "");
    arena.wait(Tick{1});
  }
  EXPECT_EQ(lost_term(unseen, arena.run().site()), "No witnesses");
  EXPECT_EQ(lost_term(violent, arena.run().site()), "");
  World massacre = arena.run().world;
  massacre.guards[arena.run().stage->guards()[0]].condition = Condition::dead;
  EXPECT_EQ(lost_term(violent, {*arena.run().stage, massacre}), "Knock-outs: 0 of 1 wanted");
}

}  // namespace
}  // namespace story
