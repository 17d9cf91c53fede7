// Links, backups and a game that is hidden, through the whole game.

#include <gtest/gtest.h>

#include "story/level/level_file.hpp"
#include "story/sharing/web_link.hpp"
#include "story/ui/clipboard.hpp"
#include "support/files.hpp"
#include "support/puppet/game_test.hpp"

namespace story {
namespace {

class WebLinks : public GameTest {
 protected:
  Puppet& launch(const TempFolder& folder, Opening opening = Opening::title, const Path& opened = {}) {
    Puppet& game = launch_in(folder, opening, opened);
    game.frame();
    return game;
  }

  static void paste(Puppet& game, const std::string& text) {
    copy_to_clipboard(text);
    game.command(SDL_SCANCODE_V);
  }

  const Path file = source_file("tests/faults/short.json");
  const Level level = load_level(file).level;
};

TEST_F(WebLinks, TheEditorsLinkPlaysAtOnceAndIsKeptOnlyOnRequest) {
  Puppet& maker = launch(elsewhere, Opening::editor, file);
  maker.command(SDL_SCANCODE_K);
  maker.enter("Copy as a link");
  const std::string link = clipboard_text();

  Puppet& game = launch(home);
  paste(game, link);
  game.until(level.name + ": playing");
  EXPECT_TRUE(json_files_under(home.path() / "Levels").empty());
  game.tap({escape, up, up, up, enter});
  game.until("paused");
  ASSERT_EQ(json_files_under(home.path() / "Levels").size(), 1U);
  EXPECT_EQ(load_level(json_files_under(home.path() / "Levels").front()).level, level);

  // A second click on the same row must not land on Leave.
  game.tap({up, up, up, enter});
  game.wait(1);
  EXPECT_TRUE(game.is_in(level.name + ": paused"));
  EXPECT_EQ(json_files_under(home.path() / "Levels").size(), 1U);
}

TEST_F(WebLinks, AReplayIsCopiedWholeFromAnyMomentAndWatchedFromItsLink) {
  Puppet& winner = launch(elsewhere, Opening::level, file);
  winner.walk_to(winner.place_of("exit").x);
  winner.until("won");
  const Tick length = winner.run().world.tick;
  winner.tap({enter});
  winner.until("replay");
  winner.tap({SDL_SCANCODE_C});
  const std::string link = clipboard_text();
  EXPECT_EQ(std::get<History>(read_web_link(link).value()).latest(), length);

  Puppet& game = launch(home);
  paste(game, link);
  game.until(level.name + ": replay");
}

TEST_F(WebLinks, OneThatIsCutOrEarlyOrWouldLoseWorkIsRefusedInWords) {
  Puppet& game = launch(home);
  paste(game, web_link_to(level).substr(0, 90));
  paste(game, web_link_to(std::chrono::sys_days(today()) + std::chrono::days(2)));
  EXPECT_TRUE(game.is_in("Main menu"));
  EXPECT_NE(game.messages.str().find("cut short"), std::string::npos);
  EXPECT_NE(game.messages.str().find("yet to come"), std::string::npos);

  Puppet& maker = launch(home, Opening::editor, file);
  maker.command(SDL_SCANCODE_A);
  maker.tap({SDL_SCANCODE_DELETE});
  maker.window.open_link(web_link_to(level));
  maker.frame();
  EXPECT_TRUE(maker.window.has_unsaved_work());
  EXPECT_NE(maker.messages.str().find("Save your work"), std::string::npos);
}

TEST_F(WebLinks, AHiddenGameSavesAtOnceAndComesBackPaused) {
  Puppet& game = launch(home, Opening::level, file);
  game.wait(1);
  const auto saves = [&] { return real_disk().list(real_disk().list(home.path() / "Saves").at(0)).size(); };
  game.window.suspend(0);
  game.window.suspend(1);
  EXPECT_EQ(saves(), 2U);
  game.until("paused");
}

TEST_F(WebLinks, AnExportThatIsDroppedElsewhereContinuesThere) {
  Puppet& first = launch(elsewhere);
  paste(first, web_link_to(level));
  first.until("playing");
  first.wait(1);
  const Tick reached = first.run().world.tick;
  Puppet& again = launch(elsewhere);
  again.tap({up, up, up, enter});
  again.until("Settings");
  again.tap({enter, up, enter});

  Puppet& game = launch(home);
  game.drop(elsewhere.path() / "Exports/second-story.backup");
  game.wait(0.2F);
  game.tap({enter});
  game.until(level.name);
  EXPECT_EQ(game.run().world.tick, reached);
}

}  // namespace
}  // namespace story
