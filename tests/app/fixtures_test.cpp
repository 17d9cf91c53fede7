// Files as released versions stored them. They are never made anew: a later format adds a folder.

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "story/campaign/progress.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/saves/save.hpp"
#include "story/settings/settings.hpp"
#include "support/files.hpp"

namespace story {
namespace {

Path fixture(const std::string& name) { return source_file("tests/fixtures/" + name); }

TEST(Fixtures, TheLevelOpensWhole) {
  const Draft draft = load_draft(fixture("1/level.json"));
  EXPECT_EQ(describe(draft.problems, ""), "");
  EXPECT_EQ(draft.level.things.size(), parse_json(contents_of(fixture("1/level.json")))["things"].size());
  EXPECT_EQ(draft.level.time_limit.at(Difficulty::swift), 36);
}

TEST(Fixtures, TheSaveOpensWithItsTracksAndAncestors) {
  const Save save = load_save(real_disk(), fixture("1/autosave-000004.sav"));
  EXPECT_EQ(save.number, 4);
  EXPECT_EQ(save.ancestors.size(), 3);
  EXPECT_EQ(save.run.lived(), 30.0_s);
  EXPECT_EQ(save.run.played, 1);
  EXPECT_GT(save.run.tracks[0].changes.size(), 0);
  EXPECT_EQ(save.run.stage->level(), load_draft(fixture("1/level.json")).level);
}

TEST(Fixtures, TheReplayPlaysToItsWin) {
  History replay = load_replay(fixture("1/win.replay"));
  replay.seek(replay.latest());
  EXPECT_EQ(replay.run().outcome(), Outcome::won);
  EXPECT_EQ(replay.run().world.tick, Tick{1246});
}

TEST(Fixtures, SettingsAndProgressOpenWhole) {
  EXPECT_EQ(Settings::from_json(parse_json(contents_of(fixture("1/settings.json")))),
            (Settings{.difficulty = Difficulty::swift, .autosave_seconds = 20, .foresight = false}));
  const Progress progress = Progress::from_json(parse_json(contents_of(fixture("1/progress.json"))));
  EXPECT_EQ(progress.wins.at("bad-debts"), (Progress::Win{Tick{1234}, 7}));
}

}  // namespace
}  // namespace story
