#include <gtest/gtest.h>

#include "story/drafting/draft.hpp"
#include "story/sim/sight.hpp"
#include "support/arena.hpp"
#include "support/soak.hpp"

namespace story {
namespace {

/// With a photocell anywhere, and every lamp and door either way.
TEST(Photocell, IsLitExactlyWhenItsPlaceIs) {
  std::map<bool, int> counts;
  for (unsigned seed = 0; seed < 20; ++seed) {
    Monkey monkey{seed};
    Level level = random_level(seed);
    const auto across = [&](double length) {
      return static_cast<float>(monkey.below(static_cast<std::size_t>(length * 10))) / 10;
    };
    for (int cell = 0; cell < 40; ++cell)
      level.things.push_back(make_thing(Kind::photocell, Vec2{across(level.size[0]), across(12)}));
    const auto stage = std::make_shared<const Stage>(level);
    story::Run run = story::Run::start(stage, Difficulty::standard);
    for (int round = 0; round < 10; ++round) {
      for (auto&& [entity, device] : run.world.devices) device.on = monkey.below(2) == 0;
      for (const Entity cell : stage->all(Trigger::light)) {
        const bool lit = is_lit(run.site(), stage->box(cell));
        ASSERT_EQ(is_cell_lit(run.site(), cell), lit) << "seed " << seed;
        ++counts[lit];
      }
    }
  }
  EXPECT_GT(std::min(counts[false], counts[true]), 500);
}

TEST(Photocell, IsLitByTheLastOfMoreLampsThanItKeepsRaysFor) {
  std::string things =
      R"({"kind": "self", "at": [2, 0]}, {"id": "cell", "kind": "photocell", "at": [20, 2]})";
  for (int lamp = 0; lamp < 30; ++lamp) things += R"(, {"kind": "lamp", "at": [21, 3], "on": false})";
  Arena arena{things + R"(, {"id": "last", "kind": "lamp", "at": [21, 3], "on": false})"};
  ASSERT_FALSE(arena.run().stage->rays_to(arena["cell"]));
  World world = arena.run().world;
  const Site site{*arena.run().stage, world};
  EXPECT_FALSE(is_cell_lit(site, arena["cell"]));
  world.devices[arena["last"]].on = true;
  EXPECT_TRUE(is_cell_lit(site, arena["cell"]));
}

}  // namespace
}  // namespace story
