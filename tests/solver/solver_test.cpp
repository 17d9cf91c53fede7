#include "story/solver/solver.hpp"

#include <fmt/format.h>

#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/sim/rating.hpp"
#include "story/solver/dependence.hpp"
#include "story/solver/shortcuts.hpp"
#include "support/arena.hpp"
#include "support/disguise.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/puzzle.hpp"

namespace story {
namespace {

using StagePtr = std::shared_ptr<const Stage>;

/// Limited by tries and not by time, so that each test ends the same way on every machine.
SolverOptions untimed(std::set<Means> forbidden = {}) {
  return {.seconds = 1e6, .forbidden = std::move(forbidden), .most_tries = 20'000};
}
SolveResult solved(const StagePtr& stage, const SolverOptions& options = untimed()) {
  return solve(Run::start(stage, Difficulty::standard), options);
}
StagePtr sample(const std::string& name) { return stage_in(source_file("tests/plans/" + name + ".json")); }

/// From its printed text, by the pilot alone.
testing::AssertionResult wins(const SolveResult& result, const StagePtr& stage) {
  if (!result.solution) return testing::AssertionFailure() << describe_failure(result);
  const std::string text = plan_text(result.solution->plan.steps);
  const Outcome outcome = run_plan(parse_plan(text, "printed"), stage).outcome();
  return testing::AssertionResult(outcome == Outcome::won) << text;
}

StagePtr behind_a_door(std::string_view door, std::string_view things, std::string_view keys = "") {
  return stage_with(fmt::format(R"({{"kind": "self", "at": [20, 0]}}, {{"kind": "exit", "at": [40, 0]}},
      {{"kind": "wall", "at": [29.8, 2.4], "size": [0.4, 27.6]}}, {{"id": "door", "at": [30, 0], {}}},
      {{"kind": "wall", "at": [0, 3.6], "size": [29.8, 0.4]}}, {})",
                                door, things),
                    keys);
}

TEST(Solver, FeedsBothInputsOfAGateFromASplitter) {
  const StagePtr stage =
      behind_a_door(R"("kind": "door", "fixed": true)",
                    R"({"kind": "switch", "at": [22, 1.2]}, {"kind": "lamp", "at": [5, 20]},
      {"kind": "photocell", "at": [5, 18], "circuit": 2}, {"kind": "splitter", "at": [10, 18], "circuit": 2},
      {"kind": "lamp", "at": [50, 20], "circuit": 2}, {"kind": "gate", "at": [15, 18], "circuit": 2, "links": ["door"]})");
  EXPECT_TRUE(wins(solved(stage, {.seconds = 1e6, .most_tries = 300}), stage));
}

TEST(Solver, GetsASlowPlayerThroughADoorThatAGuardKeepsToggling) {
  const StagePtr stage = behind_a_door(
      R"("kind": "door", "circuit": 2)",
      R"({"kind": "switch", "at": [28, 1.2]}, {"kind": "lamp", "at": [50, 22]}, {"kind": "guard", "at": [50, 20]},
      {"kind": "wall", "at": [44, 19.6], "size": [16, 0.4]}, {"kind": "switch", "at": [52, 21.2], "circuit": 2})");
  const SolveResult result = solved(stage);
  ASSERT_TRUE(wins(result, stage));
  EXPECT_EQ(attempt_plan(with_every_step_late(result.solution->plan), stage).failure, std::nullopt);
  EXPECT_EQ(depth_of(result.solution->run), 1);
}

TEST(Solver, PushesACrateThroughAGapOntoAPlateThatNoSelfCanReach) {
  const StagePtr stage = behind_a_door(
      R"("kind": "door", "fixed": true)",
      R"({"kind": "crate", "at": [11.5, 0]}, {"kind": "wall", "at": [9.8, 1.1], "size": [0.4, 2.5]},
      {"kind": "plate", "at": [9, 0], "links": ["door"], "fixed": true})");
  const SolveResult result = solved(stage, {.seconds = 1e6, .most_tries = 30});
  ASSERT_TRUE(wins(result, stage));
  EXPECT_EQ(depth_of(result.solution->run), 1);
}

TEST(Solver, JumpsTheSkylightThatItBrokeOnTheWayIn) {
  const StagePtr stage = stage_with(R"({"kind": "self", "at": [4, 4]}, {"kind": "exit", "at": [2, 4]},
      {"kind": "wall", "at": [0, 3.6], "size": [20, 0.4], "slick": true}, {"kind": "glass", "at": [20, 3.6], "size": [2, 0.4]},
      {"kind": "wall", "at": [22, 3.6], "size": [38, 0.4]}, {"kind": "wall", "at": [19.6, 0], "size": [0.4, 3.6], "slick": true},
      {"kind": "prize", "at": [30, 0]})");
  EXPECT_TRUE(wins(solved(stage, {.seconds = 1e6, .most_tries = 300}), stage));
}

TEST(Solver, LinksAMicrophoneBeforeItBreaksThePaneThatItHears) {
  const StagePtr stage = behind_a_door(R"("kind": "door")", R"({"kind": "microphone", "at": [34, 1.6]},
      {"kind": "glass", "at": [25, 0], "size": [0.1, 3.6]})");
  EXPECT_TRUE(wins(solved(stage, {.seconds = 1e6, .most_tries = 300}), stage));
}

TEST(Solver, ShowsTheTopOfAStackToACameraThatLooksOverEveryHead) {
  const StagePtr stage = behind_a_door(
      R"("kind": "door", "fixed": true)",
      R"({"kind": "self", "at": [18, 0]}, {"kind": "lamp", "at": [26, 3], "range": 3, "fixed": true},
      {"kind": "camera", "at": [25, 3], "links": ["door"], "fixed": true}, {"kind": "magnet", "at": [22, 0], "size": [7, 3.6], "fixed": true})",
      R"("pounce": 0)");
  EXPECT_TRUE(wins(solved(stage, {.seconds = 1e6, .most_tries = 300}), stage));
}

TEST(Solver, DropsOneSelfOnAnotherWhereNoStackCouldWalkToTheCamera) {
  const StagePtr stage = stage_with(R"({"kind": "self", "at": [4, 0]}, {"kind": "self", "at": [12, 5.4]},
      {"kind": "wall", "at": [0, 5], "size": [14, 0.4], "slick": true}, {"kind": "wall", "at": [8, 2], "size": [0.4, 7], "slick": true},
      {"kind": "magnet", "at": [7, 0], "size": [22, 1], "fixed": true}, {"kind": "lamp", "at": [26, 4], "range": 3, "fixed": true},
      {"kind": "camera", "at": [28, 3.4], "facing": "left", "links": ["door"], "fixed": true}, {"id": "door", "kind": "door", "at": [30, 0], "fixed": true},
      {"kind": "wall", "at": [29.8, 2.4], "size": [0.4, 27.6], "slick": true}, {"kind": "exit", "at": [40, 0]})",
                                    R"("pounce": 0)");
  EXPECT_TRUE(wins(solved(stage, {.seconds = 1e6, .most_tries = 300}), stage));
}

TEST(Solver, SaysInWhichRoomItCameNearest) {
  const StagePtr stage = behind_a_door(R"("kind": "door")", R"({"kind": "switch", "at": [22, 1.2]},
      {"kind": "room", "at": [0, 0], "size": [29.8, 3.6], "name": "the {} lobby"})");
  EXPECT_NE(describe_failure(solved(stage, {.seconds = 1e6, .most_tries = 1})).find(" in the {} lobby"),
            std::string::npos);
}

class SolvesSample : public testing::TestWithParam<std::string> {};

TEST_P(SolvesSample, WithAPlanThatNeedsEveryStep) {
  const StagePtr stage = sample(GetParam());
  const SolveResult result = solved(stage);
  ASSERT_TRUE(wins(result, stage));
  for (std::size_t omitted = 0; omitted + 1 < result.solution->plan.steps.size(); ++omitted) {
    Plan plan = result.solution->plan;
    plan.steps.erase(plan.steps.begin() + static_cast<std::ptrdiff_t>(omitted));
    EXPECT_NE(error_from([&] { run_plan(plan, stage); }), "no error") << plan_text(plan.steps);
  }
}
INSTANTIATE_TEST_SUITE_P(Solver, SolvesSample,
                         testing::Values("side-door", "lights-out", "window", "held-door", "hook"));

class SolvesMission : public testing::TestWithParam<std::string> {};

TEST_P(SolvesMission, MirroredAndStripped) {
  const StagePtr stage = std::make_shared<const Stage>(
      disguised(stage_in(source_file("levels/missions/" + GetParam() + ".json"))->level()));
  EXPECT_TRUE(wins(solved(stage), stage));
}
INSTANTIATE_TEST_SUITE_P(Solver, SolvesMission,
                         testing::Values("01-bad-debts", "02-late-edition", "07-room-service", "04-leg-up",
                                         "13-joint-account", "15-dead-letter", "20-night-shift",
                                         "10-dead-air", "11-house-edge", "12-exhibit-a", "22-friendly-fire",
                                         "31-strict-tempo"));

TEST(Puzzles, AreWonByTheirOwnPlansWithOneToThreeLinks) {
  std::set<int> links;
  for (unsigned seed = 0; seed < 100; ++seed) {
    const Puzzle puzzle = make_puzzle(seed);
    EXPECT_FALSE(has_errors(find_problems(puzzle.level))) << seed;
    EXPECT_EQ(error_from([&] {
                run_plan(parse_plan(puzzle.plan, "own"), std::make_shared<const Stage>(puzzle.level));
              }),
              "no error")
        << seed;
    links.insert(puzzle.links);
  }
  EXPECT_EQ(links, (std::set{1, 2, 3}));
}

TEST(Solver, SolvesPuzzlesButNeverWithoutALink) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    const auto stage = std::make_shared<const Stage>(make_puzzle(seed).level);
    EXPECT_TRUE(wins(solved(stage), stage)) << seed;
    EXPECT_FALSE(solved(stage, untimed({Means::link})).solution) << seed;
  }
}

TEST(Solver, ProvesSideDoorImpossibleWithoutLinks) {
  const SolveResult result = solved(sample("side-door"), untimed({Means::link}));
  EXPECT_FALSE(result.solution);
  EXPECT_TRUE(says(describe_failure(result), "It is impossible: the door bars the way to the terminal"));
}

TEST(Solver, WithoutAProofClaimsOnlyThatItFoundNothing) {
  const SolveResult result =
      solved(stage_with(R"({"kind": "self", "at": [4, 0]}, {"kind": "exit", "at": [2, 0]},
      {"kind": "switch", "at": [6, 1.2], "links": ["vault"], "fixed": true}, {"id": "vault", "kind": "vault", "at": [50, 0]},
      {"kind": "wall", "at": [49.8, 2.4], "size": [0.4, 27.6]}, {"kind": "terminal", "at": [55, 0]})",
                        R"("pounce": 0)"));
  EXPECT_FALSE(result.solution);
  EXPECT_FALSE(result.impossible_because);
  EXPECT_TRUE(says(describe_failure(result), "none found in"));
  EXPECT_TRUE(says(describe_failure(result), "0 of 1 terminals hacked"));
  EXPECT_FALSE(result.progress.places.empty());
}

TEST(Solver, SaysWhichStepsAreTight) {
  EXPECT_TRUE(solved(sample("side-door")).solution->tight_steps.empty());
  Level level = sample("side-door")->level();
  level.things =
      stage_with(R"({"kind": "self", "at": [4, 0]}, {"kind": "exit", "at": [24, 0]})", "")->level().things;
  level.pounce = 0;
  const auto limited = [&](double seconds) {
    story::Run start = story::Run::start(std::make_shared<const Stage>(level), Difficulty::standard);
    start.time_limit = Tick::from_seconds(seconds);
    return solve(start, untimed()).solution.value();
  };
  const Solution easy = limited(60);
  EXPECT_TRUE(easy.tight_steps.empty());
  EXPECT_EQ(limited(easy.run.world.tick.seconds() + 0.1).tight_steps, std::vector<std::size_t>{0});
}

TEST(Solver, DepthCountsIndirectCauses) {
  const auto depth = [](const StagePtr& stage) { return depth_of(solved(stage).solution.value().run); };
  EXPECT_EQ(depth(sample("side-door")), 0);
  EXPECT_EQ(depth(sample("held-door")), 1);
  const StagePtr errand = stage_in(source_file("levels/missions/07-room-service.json"));
  EXPECT_GE(depth(errand), 1);
}

TEST(Solver, KeepsToWhatIsAllowed) {
  const StagePtr stage = stage_in(source_file("levels/missions/07-room-service.json"));
  const SolveResult result = solved(stage, untimed({Means::violence}));
  ASSERT_TRUE(wins(result, stage));
  EXPECT_EQ(rating_of(result.solution->run.site()).knocked_out, 0);
  EXPECT_EQ(plan_text(result.solution->plan.steps).find("pounce porter"), std::string::npos);
}

TEST(Solver, WithFurtherSelvesForbiddenTriesEachAlone) {
  const StagePtr stage = stage_with(
      R"({"id": "walled-in", "kind": "self", "at": [5, 0]}, {"id": "free", "kind": "self", "at": [20, 0]},
      {"kind": "wall", "at": [10, 0], "size": [1, 30]}, {"kind": "exit", "at": [30, 0]})");
  const SolveResult result = solved(stage, untimed({Means::selves}));
  ASSERT_TRUE(wins(result, stage));
  EXPECT_EQ(result.solution->run.tracks[0].length, Tick{});
}

TEST(Solver, StillShootsWhereOnlyAShotWillDo) {
  const StagePtr stage = stage_with(R"({"kind": "self", "at": [12, 0]}, {"kind": "exit", "at": [34, 0]},
      {"kind": "guard", "at": [30, 0], "rank": "specialist"}, {"kind": "wall", "at": [0, 2], "size": [60, 1], "slick": true})",
                                    R"("kit": ["pistol"], "pounce": 0)");
  const SolveResult result = solved(stage);
  ASSERT_TRUE(wins(result, stage));
  EXPECT_TRUE(says(plan_text(result.solution->plan.steps), "fire"));
}

TEST(Solver, IgnoresTheProofAndAlwaysGivesTheSameAnswer) {
  Level level = sample("lights-out")->level();
  level.proof = R"(["walk 1", "walk 2"])";
  EXPECT_EQ(plan_text(solved(std::make_shared<const Stage>(level)).solution->plan.steps),
            plan_text(solved(sample("lights-out")).solution->plan.steps));
}

TEST(Solver, NamesThingsThatHaveNoIdOrAnAwkwardOne) {
  Level level = sample("held-door")->level();
  for (Thing& thing : level.things) {
    if (thing.kind == Kind::terminal || thing.kind == Kind::self) thing.id.clear();
    if (thing.kind == Kind::exit) thing.id = "way \"out\" #1";
  }
  const auto stage = std::make_shared<const Stage>(level);
  EXPECT_TRUE(wins(solved(stage), stage));
}

TEST(Solver, WalksToAnExitWhoseIdIsANumber) {
  const StagePtr stage =
      stage_with(R"({"kind": "self", "at": [10, 0]}, {"id": "7", "kind": "exit", "at": [30, 0]})");
  EXPECT_TRUE(wins(solved(stage), stage));
}

TEST(Solver, StacksSelvesAndCratesToReachALedge) {
  for (const char* help :
       {R"({"kind": "crate", "at": [14, 0]})", R"({"id": "b", "kind": "self", "at": [5, 0]})"}) {
    const StagePtr stage = stage_with(
        fmt::format(R"({{"id": "a", "kind": "self", "at": [10, 0]}}, {{"kind": "exit", "at": [30, 2]}},
        {{"kind": "wall", "at": [20, 0], "size": [40, 2], "slick": true}}, {})",
                    help),
        R"("pounce": 0)");
    EXPECT_TRUE(wins(solved(stage), stage)) << help;
  }
}

TEST(Solver, WalksAStackThroughAMagnet) {
  const StagePtr stage = stage_with(
      R"({"kind": "self", "at": [4, 0]}, {"kind": "self", "at": [6, 0]}, {"kind": "self", "at": [8, 0]},
      {"kind": "magnet", "at": [12, 0], "size": [18, 1]}, {"kind": "wall", "at": [30, 0], "size": [30, 4], "slick": true},
      {"kind": "exit", "at": [36, 4]})",
      R"("pounce": 0)");
  EXPECT_TRUE(wins(solved(stage), stage));
}

TEST(Solver, FallsOnASelfThatItCannotClimb) {
  const StagePtr stage = stage_with(R"({"kind": "self", "at": [4, 0]}, {"kind": "self", "at": [8, 6]},
      {"kind": "wall", "at": [0, 5.6], "size": [29.2, 0.4], "slick": true}, {"kind": "wall", "at": [30, 5], "size": [1, 25], "slick": true},
      {"kind": "magnet", "at": [0, 0], "size": [32, 5]}, {"kind": "wall", "at": [30, 0], "size": [30, 1.6], "slick": true},
      {"kind": "exit", "at": [36, 1.6]})",
                                    R"("pounce": 0)");
  EXPECT_TRUE(wins(solved(stage), stage));
}

TEST(Solver, StillSolvesWhenItMustForgetMostOfWhatItKnows) {
  SolverOptions options = untimed();
  options.most_bytes = megabyte;
  const StagePtr stage = stage_in(source_file("levels/missions/07-room-service.json"));
  EXPECT_TRUE(wins(solved(stage, options), stage));
}

TEST(Solver, StopsWhenCancelledOrOutOfTries) {
  const story::Run start =
      story::Run::start(stage_in(source_file("levels/missions/11-house-edge.json")), Difficulty::standard);
  const SolveResult cancelled = solve(start, untimed(), Cancelled{true});
  EXPECT_EQ(cancelled.progress.tries, 0U);
  EXPECT_FALSE(cancelled.is_exhausted);
  const SolveResult limited = solve(start, {.seconds = 1e6, .most_tries = 100});
  EXPECT_FALSE(limited.solution);
  EXPECT_LT(limited.progress.tries, 200U);
}

std::string findings_for(const Level& level) {
  std::string words;
  find_shortcuts(story::Run::start(std::make_shared<const Stage>(level), Difficulty::standard), untimed(), {},
                 {.on_finding = [&](const Finding& finding) { words += finding.words + "\n"; }});
  return words;
}

TEST(Shortcuts, APlantedSkylightIsFound) {
  Level level = stage_with(R"({"id": "me", "kind": "self", "at": [4, 0]}, {"kind": "exit", "at": [2, 0]},
      {"id": "switch", "kind": "switch", "at": [8, 1.2]}, {"id": "door", "kind": "door", "at": [10.2, 0]},
      {"kind": "wall", "at": [10, 2.4], "size": [0.4, 1.2]}, {"kind": "wall", "at": [24, 0], "size": [0.4, 3.6]},
      {"kind": "wall", "at": [10, 3.6], "size": [7, 0.4]}, {"kind": "wall", "at": [19, 3.6], "size": [5.4, 0.4]},
      {"kind": "terminal", "at": [22, 0]}, {"kind": "wall", "at": [17, 3.6], "size": [2, 0.4]})")
                    ->level();
  const std::string sealed = findings_for(level);
  EXPECT_TRUE(says(sealed, "Needed: rewiring. Otherwise the door bars the way to the terminal"));
  EXPECT_TRUE(says(sealed, "Needed: the switch."));
  level.things.back() = {.kind = Kind::glass, .at = {17, 3.9}, .size = {2, 0.1}};
  const std::string glazed = findings_for(level);
  EXPECT_TRUE(says(glazed, "Bypassed: rewiring."));
  EXPECT_TRUE(says(glazed, "Bypassed: the switch."));
}

TEST(Shortcuts, ACrateOnThePlateMakesTheSecondSelfSpare) {
  Level level = sample("held-door")->level();
  EXPECT_TRUE(says(findings_for(level), "Needed: a second self."));
  level.things.push_back({.kind = Kind::crate, .at = {5.5, 0}});
  EXPECT_TRUE(says(findings_for(level), "Bypassed: a second self."));
}

}  // namespace
}  // namespace story
