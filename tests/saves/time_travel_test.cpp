#include "support/arena.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

void do_something(Playthrough& game, Monkey& monkey) {
  const Run& run = game.run();
  const auto load_one_of = [&](const std::vector<Card>& cards) {
    return cards.empty() || game.load(cards[monkey.below(cards.size())].id);
  };
  game.history().wait_for_past();
  switch (monkey.below(14)) {
    case 0:
    case 1: return game.seek(run.world.tick - Tick{monkey.below(500)});
    case 2: return game.seek(run.world.tick + Tick{monkey.below(300)});
    case 3: ASSERT_TRUE(load_one_of(game.cards())); return;
    case 4: ASSERT_TRUE(load_one_of(game.all_saves())); return;
    case 5: return game.change_self(monkey.below(run.tracks.size()));
    case 6:
      if (monkey.below(4) == 0) game.restart();
      return;
    case 7:
      if (!game.quickload() || monkey.below(2) == 0) game.quicksave();
      return game.leave();
    case 8:
      for (int ticks = monkey.below(300); ticks > 0; --ticks) game.follow();
      return;
    default:
      for (int ticks = monkey.below(500); ticks > 0; --ticks) game.play(monkey.next(run));
  }
}

class TimeTravel : public testing::TestWithParam<unsigned> {};

TEST_P(TimeTravel, AnyMixGivesTheWorldOfTheFinalTracksAndCardsInOrder) {
  const std::array levels{"levels/missions/13-joint-account.json", "levels/missions/15-dead-letter.json",
                          "tests/plans/held-door.json", "tests/plans/lights-out.json"};
  SaveStore store;
  Playthrough game{
      store, {"job", stage_in(source_file(levels[GetParam() % levels.size()])), Difficulty::relaxed, 3.0_s}};
  Monkey monkey{GetParam()};
  for (int round = 0; round < 150; ++round) {
    do_something(game, monkey);
    store.drain();
    const story::Run& run = game.run();
    World world = run.opening();
    while (world.tick < run.world.tick) step(*run.stage, world, run.commands_at(world.tick));
    ASSERT_TRUE(same_world(*run.stage, run.world, world)) << "round " << round;

    Tick younger{-1};
    for (const Card& card : game.cards()) {
      ASSERT_GT(card.age, younger) << "round " << round;
      younger = card.age.value_or(younger);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Seeded, TimeTravel, testing::Range(0U, 12U));

}  // namespace
}  // namespace story
