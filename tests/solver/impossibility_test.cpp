#include "story/solver/impossibility.hpp"

#include <fmt/format.h>

#include "story/level/level_file.hpp"
#include "story/pilot/par.hpp"
#include "story/solver/dead_end.hpp"
#include "support/arena.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/soak.hpp"

namespace story {
namespace {

std::string reason_for(const std::shared_ptr<const Stage>& stage, const SolverOptions& options = {},
                       const std::vector<Gear>& gear = {}) {
  return prove_impossible(story::Run::start(stage, Difficulty::standard, gear).site(), options)
      .value_or("no proof");
}

std::shared_ptr<const Stage> vault_with(std::string_view things) {
  return stage_with(fmt::format(R"({{"kind": "self", "at": [4, 0]}}, {{"kind": "exit", "at": [2, 0]}},
      {{"kind": "wall", "at": [9.8, 2.4], "size": [0.4, 27.6]}}, {{"id": "door", "kind": "door", "at": [10, 0], "circuit": 2}},
      {{"kind": "terminal", "at": [20, 0]}}, {})",
                                things));
}

TEST(Impossible, SaysWhatBarsTheWayAndWhy) {
  const std::string bars = "the door bars the way to the terminal, and ";
  const auto with_switch = vault_with(R"({"kind": "switch", "at": [6, 1.2], "circuit": 2})");
  EXPECT_EQ(reason_for(with_switch), "no proof");
  EXPECT_EQ(reason_for(with_switch, {.forbidden = {Means::link}}), bars + "nothing is linked to it");

  const auto on_another_circuit = vault_with(R"({"kind": "switch", "at": [6, 1.2]})");
  EXPECT_EQ(reason_for(on_another_circuit), bars + "nothing on circuit 2 can be set off");
  EXPECT_EQ(reason_for(on_another_circuit, {}, {Gear::bridge}), "no proof");
  EXPECT_EQ(reason_for(on_another_circuit, {}, {Gear::boots}), "no proof");

  EXPECT_EQ(reason_for(vault_with(R"({"kind": "switch", "at": [6, 1.2], "circuit": 2},
                                     {"kind": "box", "at": [16, 0.8], "circuit": 2})")),
            bars + "no self can get to a box of circuit 2");
}

TEST(Impossible, KnowsWhenALedgeNeedsASecondSelf) {
  const auto stage = stage_in(source_file("levels/missions/04-leg-up.json"));
  EXPECT_EQ(reason_for(stage), "no proof");
  EXPECT_TRUE(
      says(reason_for(stage, {.forbidden = {Means::selves}}), "for self 1 or 2 alone, there is no way"));
}

TEST(Impossible, KnowsThatAGuardCannotClimbToASwitchUnlessACrateMightLiftHim) {
  const std::string shelf = R"({"kind": "wall", "at": [14, 5], "size": [3, 0.4]},
      {"kind": "switch", "at": [15.5, 6.6], "links": ["door"], "circuit": 2}, {"kind": "guard", "at": [12, 0]},
      {"kind": "switch", "at": [6, 1.2], "links": ["lamp"]}, {"id": "lamp", "kind": "lamp", "at": [12, 3]})";
  EXPECT_TRUE(says(reason_for(vault_with(shelf), {.forbidden = {Means::link}}), "never sends a pulse"));
  EXPECT_EQ(
      reason_for(vault_with(shelf + R"(, {"kind": "crate", "at": [18, 0]})"), {.forbidden = {Means::link}}),
      "no proof");
}

TEST(Impossible, KnowsWhichPlatesACrateCouldGetTo) {
  const std::string plate = R"({"kind": "plate", "at": [14, 0], "links": ["door"], "circuit": 2}, )";
  EXPECT_TRUE(says(reason_for(vault_with(plate + R"({"kind": "crate", "at": [6, 0]})")),
                   "nothing on circuit 2 can be set off"));
  EXPECT_EQ(reason_for(vault_with(plate + R"({"kind": "crate", "at": [18, 0]})")), "no proof");
}

std::vector<Gear> random_gear(Monkey& dice) {
  std::vector<Gear> gear;
  for (const Gear item : every<Gear>()) {
    if (dice.below(2) == 0) gear.push_back(item);
  }
  return gear;
}

/// All that the win did without.
SolverOptions strictest_for(const story::Run& win) {
  SolverOptions options;
  bool has_rewired = false;
  for (std::size_t self = 0; self < win.tracks.size(); ++self) {
    const Track& track = win.tracks[self];
    if (track.length == Tick{} && self != win.played) options.unplayed.insert(win.stage->selves()[self]);
    for (Tick tick; tick < track.length; ++tick) has_rewired = has_rewired || !track.at(tick).rewires.empty();
  }
  if (!has_rewired) options.forbidden.insert(Means::link);
  return options;
}

void expect_no_proof_against(const story::Run& win, Monkey& dice) {
  const std::string& name = win.stage->level().name;
  EXPECT_EQ(reason_for(win.stage, strictest_for(win)), "no proof") << name;
  EXPECT_EQ(reason_for(win.stage, strictest_for(win), random_gear(dice)), "no proof") << name;
  story::Run run = win;
  for (run.world = run.opening(); run.world.tick < win.world.tick; run.follow()) {
    if (dice.below(1200) == 0) {
      EXPECT_EQ(prove_impossible(run.site()), std::nullopt) << name << " at tick " << run.world.tick.count;
    }
  }
}

TEST(Solver, NeverCallsImpossibleWhatAPlanHasWon) {
  Monkey dice{17};
  int wins = 0;
  for (const char* folder : {"levels/missions", "tests/plans", "tests/solver/levels"}) {
    for (const Path& file : json_files_in(source_file(folder))) {
      for (const story::Run& win : known_wins(stage_in(file), file, {})) {
        expect_no_proof_against(win, dice);
        ++wins;
      }
    }
  }
  EXPECT_GT(wins, 85);
}

/// Where random play gets the last self to, with all the others played before it.
std::vector<Vec2> places_reached(const std::shared_ptr<const Stage>& stage, Monkey& monkey, bool may_link) {
  story::Run run = story::Run::start(stage, Difficulty::standard);
  std::vector<Vec2> places;
  for (std::size_t self = 0; self < run.tracks.size(); ++self) {
    run.change_self(self);
    while (run.world.tick < 40.0_s && run.outcome() == Outcome::running) {
      Command command = monkey.next(run);
      if (!may_link) command.rewires.clear();
      run.play(command);
      if (run.world.selves[run.self()].stance == Stance::standing)
        places.push_back(run.world.bodies[run.self()].at);
    }
  }
  return places;
}

/// Most random buildings can be entered anywhere, which would leave nothing to prove.
void seal(Level& level) {
  std::erase(level.kit, Gear::boots);
  for (Thing& thing : level.things) {
    if (thing.kind == Kind::glass) thing.kind = Kind::wall;
    if (thing.kind == Kind::door) thing.on = thing.handle = false;
  }
}

// With nothing to hack or take, an exit at a place that was reached is a win.
TEST(Solver, NeverCallsImpossibleWhatRandomPlayHasWon) {
  int reached = 0;
  int proved_elsewhere = 0;
  for (unsigned seed = 0; seed < 100; ++seed) {
    Level level = random_level(seed);
    std::erase_if(level.things, [](const Thing& thing) {
      return thing.kind == Kind::terminal || thing.kind == Kind::prize;
    });
    std::ranges::find(level.things, Kind::self, &Thing::kind)->pack = true;
    if (seed % 3 != 0) seal(level);
    Monkey monkey{seed};
    const bool may_link = seed % 2 == 0;
    const std::vector<Vec2> places = places_reached(std::make_shared<const Stage>(level), monkey, may_link);
    const auto reason_with_exit_at = [&](Vec2 feet) {
      Level with_exit = level;
      with_exit.things.push_back({.kind = Kind::exit, .at = {feet.x, feet.y}});
      return reason_for(std::make_shared<const Stage>(with_exit),
                        {.forbidden = may_link ? std::set<Means>() : std::set{Means::link}});
    };
    for (int trial = 0; trial < 4 && !places.empty(); ++trial, ++reached)
      EXPECT_EQ(reason_with_exit_at(trial == 0 ? places.back() : places[monkey.below(places.size())]),
                "no proof")
          << seed;
    const Vec2 any_room{11.5F + 7 * static_cast<float>(monkey.below(3)),
                        4 * static_cast<float>(monkey.below(2))};
    proved_elsewhere += static_cast<int>(reason_with_exit_at(any_room) != "no proof");
  }
  EXPECT_GT(reached, 350);
  EXPECT_GT(proved_elsewhere, 5) << "the control: such levels do have rooms that are proved out of reach";
}

TEST(DeadEnd, GivesTheMomentAtWhichAPitWasEntered) {
  Arena arena{R"({"kind": "self", "at": [4, 5]}, {"kind": "exit", "at": [1, 5]},
                 {"kind": "wall", "at": [0, 0], "size": [10, 5], "slick": true})",
              R"("pounce": 0)"};
  arena.wait(3.0_s);
  arena.hold(Command::steering(1), 0.5_s);
  EXPECT_FALSE(find_dead_end(arena.run()));
  arena.hold(Command::steering(1), 3.0_s);
  arena.wait(10.0_s);
  const std::optional<DeadEnd> dead_end = find_dead_end(arena.run());
  ASSERT_TRUE(dead_end);
  EXPECT_TRUE(says(dead_end->because, "no way to the exit"));
  EXPECT_GT(dead_end->since, 3.5_s);
  EXPECT_LT(dead_end->since, 6.0_s);
}

}  // namespace
}  // namespace story
