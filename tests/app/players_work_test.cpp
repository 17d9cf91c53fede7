// Ordinary things that a player does, none of which may cost them any work.

#include <nlohmann/json.hpp>

#include "story/campaign/progress.hpp"
#include "story/drafting/recovery.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/settings/settings_file.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/puppet/puppet.hpp"

namespace story {
namespace {

class PlayersWork : public testing::Test {
 protected:
  Puppet launch(Opening opening = Opening::title, const Path& file = {}) const {
    Puppet::work_unseen();
    return Puppet{home.path(), opening, file};
  }

  Path copy_in(const std::string& name, const std::string& to) const {
    return home.write(to, contents_of(source_file("tests/faults/" + name)));
  }

  void replace_in(const Path& file, std::string_view from, std::string_view to) const {
    std::string text = contents_of(file);
    replace_all(text, from, to);
    home.write(to_text(file.lexically_relative(home.path())), text);
  }

  static void win(Puppet& game) {
    game.walk_to(game.place_of("exit").x);
    game.tap({SDL_SCANCODE_E});
    game.until("won");
  }

  void play_and_win(const Path& level) const {
    Puppet game = launch(Opening::level, level);
    win(game);
  }

  /// Returns the tick at which the game is closed.
  Tick continue_and_walk() const {
    Puppet game = launch();
    game.tap({SDL_SCANCODE_RETURN});
    game.walk_to(game.feet().x + 1);
    return game.run().world.tick;
  }

  Progress stored_progress() const {
    return Progress::from_json(parse_json(contents_of(home.path() / "progress.json")));
  }

  /// As another copy of the game would.
  void change_progress(const std::function<void(Progress&)>& change) const {
    ProgressFile file{real_disk(), home.path() / "progress.json"};
    Progress progress;
    file.sync(progress);
    change(progress);
    file.sync(progress);
  }

  const TempFolder home;
};

TEST_F(PlayersWork, AWinAndASettingFromAnotherCopyOfTheGameSurviveThisOnesWrites) {
  copy_in("progress.json", "progress.json");
  Puppet game = launch();
  change_progress([](Progress& progress) { progress.record_win({"elsewhere"}); });
  Settings settings{.difficulty = Difficulty::swift};
  SettingsFile(real_disk(), home.path() / "settings.json").sync(settings);

  game.tap({SDL_SCANCODE_F11, SDL_SCANCODE_F11, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_B});
  game.until("Lost Property");
  game.tap({SDL_SCANCODE_U});
  EXPECT_EQ(stored_progress().gear.size(), 0);
  EXPECT_TRUE(stored_progress().wins.contains("elsewhere"));
  EXPECT_TRUE(says(contents_of(home.path() / "progress.good.json"), "elsewhere"));
  EXPECT_TRUE(says(contents_of(home.path() / "settings.json"), "swift"));
}

TEST_F(PlayersWork, ProgressThatCannotBeReadAtTheStartIsPickedUpWhileTheGameRuns) {
  std::filesystem::create_directory(home.path() / "progress.json");
  Puppet game = launch();
  EXPECT_TRUE(says(game.messages.str(), "It is left as it is"));
  std::filesystem::remove(home.path() / "progress.json");
  copy_in("progress.json", "progress.json");
  game.wait(2.5F);
  game.tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(game.run().stage->level(), stage_in(source_file("levels/missions/03-spin-cycle.json"))->level());
}

TEST_F(PlayersWork, ContinueGoesBackToAHalfPlayedMissionAfterOtherWins) {
  copy_in("progress.json", "progress.json");
  const Tick left_at = continue_and_walk();
  play_and_win(copy_in("short.json", "Levels/short.json"));
  Puppet game = launch();
  game.tap({SDL_SCANCODE_RETURN});
  EXPECT_GT(left_at, Tick{});
  EXPECT_EQ(game.run().world.tick, left_at);
}

TEST_F(PlayersWork, ASaveSaysThatItKeepsItsGearAndRestartBringsWhatIsOwned) {
  copy_in("progress.json", "progress.json");
  continue_and_walk();
  change_progress([](Progress& progress) { progress.gear = {Gear::charge_time}; });
  Puppet game = launch();
  game.tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(game.run().brought, std::vector{Gear::soft_soles});
  EXPECT_TRUE(says(game.messages.str(), "keeps the gear"));
  game.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R});
  EXPECT_EQ(game.run().brought, std::vector{Gear::charge_time});
}

TEST_F(PlayersWork, RestartPlaysTheLevelAsItsFileHasItNow) {
  const Path level = copy_in("short.json", "Levels/pack/short.json");
  launch(Opening::level, level).walk_to(5);
  replace_in(level, "Case", "Second");
  Puppet game = launch();
  game.tap({SDL_SCANCODE_RETURN});
  EXPECT_TRUE(game.is_in("Case"));
  game.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R});
  EXPECT_TRUE(game.is_in("Second"));
  replace_in(level, "Second", "Third");
  game.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R});
  EXPECT_TRUE(game.is_in("Third"));
}

TEST_F(PlayersWork, CustomLevelsListsThoseInSubfolders) {
  copy_in("short.json", "Levels/pack/short.json");
  Puppet game = launch();
  game.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  game.until("Custom levels");
  game.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_TRUE(game.is_in("Case"));
}

TEST_F(PlayersWork, ABestFollowsARenameAndStopsCountingWhenPlayChanges) {
  for (const bool names_its_version : {true, false}) {
    for (const Path& old : real_disk().list(home.path())) std::filesystem::remove_all(old);
    const Path level = home.path() / "Levels" / "renamed.json";
    play_and_win(copy_in("short.json", "Levels/short.json"));
    if (!names_its_version) replace_in(home.path() / "progress.json", "\"version\"", "\"other\"");
    const auto [id, first] = *stored_progress().wins.begin();
    std::filesystem::rename(home.path() / "Levels" / "short.json", level);
    {
      Puppet game = launch(Opening::level, level);
      game.tap({SDL_SCANCODE_G});
      EXPECT_EQ(game.messages.str(), "");
    }

    replace_in(level, "[4, 0]", "[24, 0]");
    replace_in(level, "[7, 0]", "[4, 0]");
    Puppet game = launch(Opening::level, level);
    game.tap({SDL_SCANCODE_G});
    EXPECT_TRUE(says(game.messages.str(), "older version of this level"));
    win(game);
    EXPECT_EQ(stored_progress().wins.size(), 1);
    EXPECT_GT(stored_progress().wins.at(id).best_time, first.best_time);
    EXPECT_EQ(load_replay_end(PlayerFolder{home.path()}.best_run(id)).stage->level(),
              load_level(level).level);
  }
}

TEST_F(PlayersWork, AGhostThatCouldNotBeReadAtFirstStillTellsWhichVersionItsBestWasSetOn) {
  const Path level = copy_in("short.json", "Levels/short.json");
  play_and_win(level);
  replace_in(home.path() / "progress.json", "\"version\"", "\"other\"");
  replace_in(level, "[4, 0]", "[24, 0]");
  const Path ghost = PlayerFolder{home.path()}.best_run(stored_progress().wins.begin()->first);
  std::filesystem::rename(ghost, home.path() / "away");
  Puppet game = launch(Opening::level, level);
  std::filesystem::rename(home.path() / "away", ghost);
  game.tap({SDL_SCANCODE_G});
  EXPECT_TRUE(says(game.messages.str(), "They no longer count"));
}

TEST_F(PlayersWork, TheFileOnTheCommandLineIsNotOpenedAgainWhenTheDesktopDropsItToo) {
  const Path level = copy_in("short.json", "elsewhere/short.json");
  Puppet game = launch(Opening::level, level);
  for (const bool is_at_start : {true, false}) {
    game.drop(level);
    game.wait(2);
    EXPECT_EQ(names_in(home.path() / "Levels").size(), is_at_start ? 0 : 1);
  }
}

class MakersWork : public PlayersWork {
 protected:
  static void nudge_everything(Puppet& editor) {
    editor.command(SDL_SCANCODE_A);
    editor.tap({SDL_SCANCODE_RIGHT});
  }

  std::vector<Path> recovery_files() const { return json_files_in(home.path() / "Recovery"); }

  const Path level = copy_in("short.json", "Levels/short.json");
};

TEST_F(MakersWork, RecoveredWorkAsksBeforeItReplacesANewerFile) {
  {
    Puppet killed = launch(Opening::editor, level);
    nudge_everything(killed);
  }
  ASSERT_EQ(recovery_files().size(), 1);
  Workfile newer = Workfile::open(real_disk(), level);
  Level edited = newer.level;
  edited.author = "Newer";
  newer.save(real_disk(), edited, {});

  Puppet editor = launch(Opening::editor, level);
  editor.until("Recover your work?");
  editor.tap({SDL_SCANCODE_RETURN});
  editor.command(SDL_SCANCODE_S);
  EXPECT_TRUE(editor.is_in("The file has changed"));
  EXPECT_EQ(contents_of(level), newer.text);
}

TEST_F(MakersWork, EachEditReachesTheRecoveryFileWithinTwoSeconds) {
  {
    Puppet killed = launch(Opening::editor, level);
    nudge_everything(killed);
    killed.until([&] { return !recovery_files().empty(); }, "a recovery file");
    killed.wait(0.1F);
    killed.tap({SDL_SCANCODE_DELETE});
    killed.wait(1.5F);
  }
  std::vector<std::string> troubles;
  EXPECT_EQ(find_recovered(home.path() / "Recovery", troubles).at(0).level.things.size(), 0);
}

}  // namespace
}  // namespace story
