#include "story/pilot/proof.hpp"

#include "story/drafting/edits.hpp"
#include "story/drafting/winnability.hpp"
#include "story/level/level_file.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

PartialRun attempt_on(const Level& level) {
  return attempt_proof(std::make_shared<const Stage>(level), "proof");
}

/// With its plan as its proof, and with the commands that the plan gives.
std::array<Level, 2> proved_both_ways(const std::string& mission) {
  const Path file = source_file("levels/missions/" + mission + ".json");
  const Plan plan = load_plan(Path(file).replace_extension(".plan"));
  std::array levels{load_level(file).level, load_level(file).level};
  levels[0].proof = proof_of(plan);
  levels[1].proof = proof_of(run_plan(plan, stage_in(file)));
  return levels;
}

TEST(Proof, StillWinsWhenEveryIdHasBeenRenamed) {
  for (const Level& level : proved_both_ways("23-pass-the-parcel")) {
    Draft draft = Draft::of(level);
    for (const Key key : draft.keys) {
      if (!draft[key].id.empty()) rename(draft, key, "new #" + draft[key].id);
    }
    EXPECT_EQ(attempt_on(draft.level).failure, std::nullopt);
    draft.level.proof = level.proof;
    EXPECT_NE(attempt_on(draft.level).failure, std::nullopt);
  }
}

TEST(Proof, ABrokenOneNamesItsStepAndIsPlayedUpToThere) {
  for (Level level : proved_both_ways("02-late-edition")) {
    const Tick whole = attempt_on(level).run.world.tick;
    const auto terminal = std::ranges::find(level.things, Kind::terminal, &Thing::kind);
    const std::string id = terminal->id;
    terminal->at[1] += 6;
    const PartialRun moved = attempt_on(level);
    EXPECT_TRUE(says(moved.failure.value_or(""), id));
    EXPECT_GT(moved.run.world.tick, 2.0_s);

    level.things.erase(terminal);
    const PartialRun removed = attempt_on(level);
    EXPECT_TRUE(says(removed.failure.value_or(""), "nothing in the level has the id \"" + id));
    EXPECT_GT(removed.run.world.tick, 2.0_s);
    EXPECT_LT(removed.run.world.tick, whole);
  }
}

TEST(Winnability, AnObjectiveThatIsWalledInIsAWarningAndNoMissionHasOne) {
  for (const Path& file : json_files_in(source_file("levels/missions")))
    EXPECT_FALSE(unwinnable_problem(stage_in(file))) << file;
  Level level = load_level(source_file("tests/faults/signs.json")).level;
  level.things.push_back(make_thing(Kind::wall, Box{{20, 0}, {21, 14}}));
  EXPECT_TRUE(says(unwinnable_problem(std::make_shared<const Stage>(level)).value_or(Problem{}).message,
                   "it cannot be won: there is no way to the terminal"));
}

}  // namespace
}  // namespace story
