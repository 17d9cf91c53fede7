// Tonight's job, odd jobs and the editor's generated heist, through the whole game.

#include <thread>

#include <gtest/gtest.h>

#include "story/generator/recipe.hpp"
#include "support/files.hpp"
#include "support/puppet/game_test.hpp"

namespace story {
namespace {

class GeneratedJobs : public GameTest {
 protected:
  static void wait_for_generator(Puppet& game) {
    while (game.is_in("Casing the joint")) {
      ASSERT_FALSE(game.window.is_idle()) << "the real loop would stop here until the next input";
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      game.wait(0.2F);
    }
  }
};

TEST_F(GeneratedJobs, ADaysJobIsPlayedFromItsFileAndItsResultCanBeCopied) {
  // One that has been kept is never made again, so a short walk can stand in for it.
  const std::string id = "day-" + date_text(today());
  home.write("Jobs/" + id + ".json",
             R"({"format": 1, "name": "Kept", "size": [30, 12], "proof": ["walk exit"],
      "things": [{"kind": "self", "at": [4, 0]}, {"id": "exit", "kind": "exit", "at": [10, 0]}]})");
  Puppet& game = launch_in(home);
  game.tap({down, down, enter});
  game.until("Tonight's job");
  game.tap({SDL_SCANCODE_RIGHT, enter});  // Tomorrow's cannot be chosen.
  game.until("Kept");
  game.walk_to(10);
  game.until("won");
  game.until(
      [&] {
        game.tap({enter});
        const std::unique_ptr<char, decltype(&SDL_free)> line{SDL_GetClipboardText(), SDL_free};
        return std::string_view(line.get())
            .ends_with(date_text(today()) + ": 0:01 (par 0:02), 0 links (par 0), 1 self (par 1)");
      },
      "the result on the clipboard");
  game.tap({escape});
  game.until("Tonight's job");
  EXPECT_NE(contents_of(home.path() / "progress.json").find('"' + id + '"'), std::string::npos);
}

TEST_F(GeneratedJobs, AnOddJobWaitsForTheCampaignUnlessEverythingIsAllowedAndIsThereToContinue) {
  Puppet& game = launch_in(home);
  game.tap({down, down, down, enter});
  game.until("Odd jobs");
  game.tap({enter});
  EXPECT_TRUE(game.is_in("Odd jobs"));
  game.tap({up, enter, down, enter});
  wait_for_generator(game);
  const Level level = game.run().stage->level();
  EXPECT_EQ(names_in(home.path() / "Jobs").size(), 1U);
  game.tap({SDL_SCANCODE_SPACE});
  game.wait(0.3F);

  Puppet& later = launch_in(home);
  later.tap({enter});
  later.until(level.name);
  EXPECT_EQ(later.run().stage->level(), level);
}

TEST_F(GeneratedJobs, TheEditorStartsFromOneAsUnsavedWork) {
  Puppet& editor = launch_in(home, Opening::editor);
  editor.command(SDL_SCANCODE_K);
  editor.enter("generated heist");
  editor.enter("depth 1");
  wait_for_generator(editor);
  EXPECT_TRUE(editor.is_in("*: editing")) << editor.window.title();
  EXPECT_FALSE(editor.is_in("Untitled"));
}

}  // namespace
}  // namespace story
