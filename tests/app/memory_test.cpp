#include <gtest/gtest.h>

#include "story/campaign/campaign_file.hpp"
#include "story/campaign/progress.hpp"
#include "support/files.hpp"
#include "support/puppet/puppet.hpp"

#ifdef __GLIBC__
#include "support/heap.hpp"

namespace story {
namespace {

TEST(Memory, DoesNotGrowWithTheMissionsPlayed) {
  const TempFolder home;
  Progress progress;
  for (const Contract& contract : CampaignFile::load(source_file("levels/campaign.json")).contracts)
    progress.wins[contract.mission] = {.best_time = Tick{1}};
  ASSERT_TRUE(ProgressFile(real_disk(), home.path() / "progress.json").sync(progress).empty());
  Puppet::work_unseen();
  Puppet game{home.path()};
  game.tap({SDL_SCANCODE_RETURN});
  game.wait(1);
  game.finish_painting();

  std::vector<std::size_t> bytes_at_the_map;
  for (int played = 0; played < 5; ++played) {
    game.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    game.until("messages");
    game.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB});
    game.until("wiring");
    game.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    game.until("Missions");
    game.wait(1);
    game.finish_painting();
    bytes_at_the_map.push_back(bytes_in_use());
  }
  EXPECT_LT(bytes_at_the_map.back(), bytes_at_the_map.front() + 2 * megabyte);
}

}  // namespace
}  // namespace story
#endif
