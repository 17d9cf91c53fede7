#include "story/drafting/solver_job.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/pilot/proof.hpp"
#include "story/sim/names.hpp"
#include "story/ui/hint_panel.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

std::vector<Hint> found_hints(const story::Run& run, const Path& level_file) {
  HintSearch search{run, level_file};
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
    if (std::optional<std::vector<Hint>> hints = search.poll()) return *hints;
  }
}

using Sentences = std::vector<std::string>;

Sentences hints_for(const std::string& level, bool knows_its_file = true) {
  const story::Run run = Run::start(stage_in(source_file(level)), Difficulty::standard);
  Sentences hints;
  for (const Hint& hint : found_hints(run, knows_its_file ? source_file(level) : Path()))
    hints.push_back(describe_hint(hint, run));
  return hints;
}

TEST(Hints, AreTheIdeasOfTheMissionsOwnPlanAndNotOfItsOther) {
  EXPECT_EQ(
      hints_for("levels/missions/02-late-edition.json"),
      (Sentences{
          "The front door is in the way.", "To get past the front door, think about the porch switch.",
          "Link the porch switch to the front door.", "Press the porch switch.",
          "The night porter is in the way.", "To get past the night porter, think about the lobby lamp.",
          "Link the porch sensor to the lobby lamp.", "Hack the terminal.", "The fire door is in the way.",
          "To get past the fire door, think about the fire door switch.", "Press the fire door switch.",
          "Leave by the exit."}));
}

TEST(Hints, ComeFromTheSolverWhenThereIsNoPlanAndSayWhoseTheyAre) {
  EXPECT_EQ(hints_for("tests/plans/held-door.json", false),
            (Sentences{"The door is in the way.", "To get past the door, think about the plate.",
                       "Go this way, stay there, and change self.", "As self 2, hack the terminal.",
                       "As self 2, leave by the exit."}));
}

TEST(Hints, SayWhereToBeHeardOrSeenButOnlyWhereThatMatters) {
  const Sentences heard = hints_for("levels/missions/35-welcome-mat.json");
  EXPECT_EQ(heard.at(4), "Land here from a height, for the microphone to hear.");
  EXPECT_EQ(heard.at(5), "Cut the link from the microphone.");
  Sentences seen = hints_for("levels/missions/17-tall-order.json");
  std::erase_if(seen, [](const std::string& hint) { return !says(hint, "catch sight of you here"); });
  // The boot camera also sees both selves at the switch.
  EXPECT_EQ(seen, (Sentences{"As self 2, let the hat camera catch sight of you here.",
                             "As self 2, let the boot camera catch sight of you here."}));
}

TEST(Hints, ThatThePlayerHasFollowedOrGotBeyondAreSkipped) {
  const Path file = source_file("tests/plans/side-door.json");
  const auto stage = stage_in(file);
  const std::vector<Hint> hints = found_hints(story::Run::start(stage, Difficulty::standard), file);
  const auto next_after = [&](const std::string& steps) {
    return hints.at(next_hint(hints, 0, run_plan(parse_plan(steps, "steps"), stage).site())).action;
  };
  EXPECT_EQ(next_after(""), HintAction::obstacle);
  EXPECT_EQ(next_after("link street-switch door"), HintAction::use);
  EXPECT_EQ(next_after("link street-switch door\nuse street-switch\nwait 1\ncut street-switch\nuse terminal"),
            HintAction::leave);
}

TEST(Hints, NeverGiveAStepFirstWhereSomethingIsInTheWayNorNameTwoThingsAlike) {
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    const story::Run run = story::Run::start(stage_in(file), Difficulty::standard);
    std::set<Entity> told{Entity::none};
    for (const Hint& hint : found_hints(run, file)) {
      if (hint.action == HintAction::obstacle) told.insert(hint.thing);
      EXPECT_TRUE(told.contains(hint.obstacle)) << describe_hint(hint, run);
      if (hint.action == HintAction::link) {
        EXPECT_NE(name_in_sentence(*run.stage, hint.thing), name_in_sentence(*run.stage, hint.other));
      }
    }
    EXPECT_GT(told.size(), 1U) << file;
  }
}

TEST(Hints, TellEachLaterMissionsClueOnceAndBeforeTheStepsThatItExplains) {
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    const story::Run run = story::Run::start(stage_in(file), Difficulty::standard);
    const std::vector<Hint> hints = found_hints(run, file);
    const bool has_catch = file.filename() >= "04";
    ASSERT_EQ(std::ranges::count(hints, HintAction::clue, &Hint::action), has_catch ? 1 : 0) << file;
    if (!has_catch) continue;
    const auto clue = std::ranges::find(hints, HintAction::clue, &Hint::action);
    EXPECT_EQ(describe_hint(*clue, run), run.stage->thing(clue->thing).clue);
    const auto is_its_step = [&](const Hint& hint) {
      return hint.obstacle == clue->thing && !hint.names_a_thing();
    };
    EXPECT_EQ(std::ranges::find_if(hints, is_its_step), clue + 1) << file;
  }
}

TEST(Hints, KeepAClueWhenItsDoorIsOpenAlready) {
  const Path file = source_file("levels/missions/04-leg-up.json");
  const auto stage = stage_in(file);
  const std::vector<Hint> hints = found_hints(story::Run::start(stage, Difficulty::standard), file);
  const story::Run opened = run_plan(parse_plan("use bay-switch\nuntil dock-gate on true", "steps"), stage);
  const std::size_t next = next_hint(hints, 0, opened.site());
  EXPECT_EQ(hints.at(next).action, HintAction::clue);
  EXPECT_GT(next_hint(hints, next + 1, opened.site()), next + 1);
}

TEST(SolverJob, ItsSolutionIsKeptAsAPlanEvenIfNothingHadAnId) {
  Draft draft = Draft::of(stage_in(source_file("tests/plans/window.json"))->level());
  for (Thing& thing : draft.level.things) thing.id.clear();
  SolverJob job{draft, furniture(), SolverTask::Question::solution};
  while (!job.task.poll().question.empty()) std::this_thread::yield();

  keep_proof(draft, furniture(), job.playtest_of(job.task.status().findings.at(0)->solution.value()));
  EXPECT_TRUE(says(draft.level.proof, R"("pounce guard")"));
  EXPECT_EQ(play_proof(std::make_shared<const Stage>(draft.level), "proof").outcome(), Outcome::won);
}

TEST(SolverTask, SaysSoOnceWhenItIsStopped) {
  const auto stage = stage_in(source_file("levels/missions/24-second-story.json"));
  SolverTask task{story::Run::start(stage, Difficulty::standard), SolverTask::Question::shortcuts};
  task.stop();
  task.stop();
  EXPECT_EQ(task.status().question, "");
  ASSERT_EQ(task.status().findings.size(), 1U);
  EXPECT_TRUE(task.status().findings.front()->words.starts_with("Stopped"));
}

}  // namespace
}  // namespace story
