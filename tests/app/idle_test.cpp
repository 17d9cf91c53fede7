// The loop draws nothing while the window is idle, so it must be idle only when nothing would change.

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/puppet/puppet.hpp"

namespace story {
namespace {

class Idling : public testing::Test {
 protected:
  Puppet launch(Opening opening) const {
    Puppet::work_unseen();
    return Puppet{home.path(), opening,
                  home.write("level.json", contents_of(source_file("levels/missions/01-bad-debts.json")))};
  }

  static void settle(Puppet& game) {
    game.until(
        [&] {
          game.finish_painting();
          return game.window.is_idle();
        },
        "rest");
  }

  TempFolder home;
};

TEST_F(Idling, TheEditorRestsUntilAnEventComes) {
  Puppet game = launch(Opening::editor);
  settle(game);
  EXPECT_FALSE(game.window.is_painting());
  game.window.idle(0.1F);
  EXPECT_TRUE(game.window.is_idle());

  game.point_at_pixel({600, 400});
  game.window.idle(0.1F);
  EXPECT_FALSE(game.window.is_idle());
}

TEST_F(Idling, TheEditorDoesNotRestInADrag) {
  Puppet game = launch(Opening::editor);
  settle(game);
  game.point_at_pixel({600, 200});
  game.button(true);
  game.wait(3);
  EXPECT_FALSE(game.window.is_idle());
}

TEST_F(Idling, AMissionThatShowsNeverRests) {
  Puppet game = launch(Opening::level);
  game.wait(3);
  EXPECT_FALSE(game.window.is_idle());
}

}  // namespace
}  // namespace story
