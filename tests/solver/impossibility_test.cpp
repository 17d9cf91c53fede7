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

TEST(Impossible, KnowsThatOnlyALampInReachSendsAGuardOrSetsOffAPhotocell) {
  for (const std::string_view sensor :
       {R"({"kind": "photocell", "at": [30, 1.9], "circuit": 2})",
        R"({"kind": "switch", "at": [30, 1.2], "circuit": 2}, {"kind": "guard", "at": [28, 0]})"}) {
    const auto with_lamp_at = [&](int x) {
      // The alarm frees the guard from his beat.
      return vault_with(
          fmt::format(R"({}, {{"kind": "switch", "at": [6, 1.2]}}, {{"kind": "alarm", "at": [40, 2]}},
                                       {{"kind": "lamp", "at": [{}, 8], "range": 9}})",
                      sensor, x));
    };
    EXPECT_EQ(reason_for(with_lamp_at(29)), "no proof") << sensor;
    EXPECT_NE(reason_for(with_lamp_at(0)), "no proof") << sensor;
  }
}

TEST(Impossible, KnowsWhenALedgeNeedsASecondSelf) {
  const auto stage = stage_in(source_file("levels/missions/04-leg-up.json"));
  EXPECT_EQ(reason_for(stage), "no proof");
  EXPECT_TRUE(
      says(reason_for(stage, {.forbidden = {Means::selves}}), "for self 1 or 2 alone, there is no way"));
}

TEST(Impossible, KnowsThatACrateOutOfReachIsNoStep) {
  const auto with_crate_at = [](std::string_view place) {
    return reason_for(
        stage_with(fmt::format(R"({{"kind": "self", "at": [4, 0]}}, {{"kind": "exit", "at": [40, 2]}},
        {{"kind": "wall", "at": [20, 0], "size": [40, 2], "slick": true}}, {{"kind": "crate", "at": {}}})",
                               place),
                   R"("pounce": 0)"));
  };
  EXPECT_TRUE(says(with_crate_at("[30, 2]"), "no way to the exit"));
  EXPECT_EQ(with_crate_at("[10, 0]"), "no proof");
}

TEST(Impossible, KnowsThatAGuardCannotClimbToASwitchUnlessACrateMightLiftHim) {
  const std::string shelf = R"({"kind": "wall", "at": [14, 5], "size": [3, 0.4]},
      {"kind": "switch", "at": [15.5, 6.6], "links": ["door"], "circuit": 2}, {"kind": "guard", "at": [12, 0]},
      {"kind": "switch", "at": [6, 1.2], "links": ["lamp"]}, {"id": "lamp", "kind": "lamp", "at": [12, 3]})";
  EXPECT_TRUE(says(reason_for(vault_with(shelf), {.forbidden = {Means::link}}), "never sends a pulse"));
  const auto with_crate_at = [&](std::string_view place) {
    return reason_for(vault_with(fmt::format(R"({}, {{"kind": "crate", "at": {}}})", shelf, place)),
                      {.forbidden = {Means::link}});
  };
  EXPECT_TRUE(says(with_crate_at("[18, 0]"), "never sends a pulse")) << "a crate on the ground stays on it";
  EXPECT_EQ(with_crate_at("[14.6, 5.4]"), "no proof");
}

TEST(Impossible, KnowsWhichPlatesACrateCouldGetTo) {
  const std::string plate = R"({"kind": "plate", "at": [14, 0], "links": ["door"], "circuit": 2}, )";
  EXPECT_TRUE(says(reason_for(vault_with(plate + R"({"kind": "crate", "at": [6, 0]})")),
                   "nothing on circuit 2 can be set off"));
  EXPECT_EQ(reason_for(vault_with(plate + R"({"kind": "crate", "at": [18, 0]})")), "no proof");
}

std::string reason_alone(std::string_view things, std::string_view settings = "") {
  return reason_for(stage_with(
      fmt::format(R"({{"kind": "self", "at": [4, 0]}}, {{"kind": "exit", "at": [2, 0]}}, {})", things),
      settings));
}

TEST(Impossible, KnowsThatOneSelfCannotHoldAPlateAndBeAtItsDoor) {
  const auto with_plate_at = [](double x, std::string_view more = "") {
    return reason_alone(fmt::format(R"({{"kind": "plate", "at": [{}, 0], "links": ["door"], "fixed": true}},
        {{"id": "door", "kind": "door", "at": [30, 0], "fixed": true}}, {{"kind": "wall", "at": [29.8, 2.4], "size": [0.4, 27.6]}},
        {{"kind": "terminal", "at": [40, 0]}} {})",
                                    x, more));
  };
  EXPECT_EQ(with_plate_at(8),
            "the door bars the way to the terminal, and nothing else can hold down the plate");
  EXPECT_EQ(with_plate_at(29), "no proof");
  for (const char* kind : {"crate", "guard", "self"})
    EXPECT_EQ(with_plate_at(8, fmt::format(R"(, {{"kind": "{}", "at": [14, 0]}})", kind)), "no proof")
        << kind;
}

TEST(Impossible, KnowsThatAPackCannotRiseThroughAMagnet) {
  const auto with = [](std::string_view more) {
    return reason_alone(fmt::format(
        R"({{"kind": "wall", "at": [0, 3.6], "size": [57, 0.4]}}, {{"kind": "prize", "at": [40, 4]}},
        {{"kind": "wall", "at": [59, 0], "size": [1, 4]}}, {{"kind": "hook", "at": [10, 1.6]}},
        {{"id": "magnet", "kind": "magnet", "at": [55, 0], "size": [4, 4]}} {})",
        more));
  };
  EXPECT_EQ(with(""), "no pack can be brought to the prize");
  EXPECT_EQ(with(R"(, {"kind": "switch", "at": [20, 1.2]})"), "no proof");
  EXPECT_EQ(with(R"(, {"kind": "pack", "at": [30, 4]})"), "no proof");
}

TEST(Impossible, KnowsThatAGuardWhomNothingDisturbsKeepsHisPost) {
  const std::string guarded =
      R"({"kind": "scanner", "at": [11.2, 1.1], "links": ["door"], "circuit": 2, "fixed": true},
      {"kind": "guard", "at": [16, 0]}, {"kind": "lamp", "at": [16, 3]})";
  EXPECT_TRUE(says(reason_for(vault_with(guarded)), "nothing on circuit 2 can be set off"));
  EXPECT_EQ(reason_for(vault_with(guarded), {}, {Gear::pistol}), "no proof");
  for (const char* more : {R"({"kind": "switch", "at": [6, 1.2]})", R"({"kind": "self", "at": [7, 0]})",
                           R"({"kind": "glass", "at": [8, 0], "size": [0.1, 2]})"})
    EXPECT_EQ(reason_for(vault_with(guarded + ", " + more)), "no proof") << more;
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

/// One of each thing that the proofs reason closely about, in a small building where random play meets them.
Level small_level(Monkey& dice) {
  const auto x = [&] { return 5 + dice.below(200) / 10.0; };
  const auto maybe = [&](std::string_view things) { return std::string(dice.below(3) == 0 ? things : ""); };
  const double gap = 6 + static_cast<double>(dice.below(16));
  std::string things =
      fmt::format(R"({{"kind": "self", "at": [2, 0]}}, {{"kind": "wall", "at": [0, 3.6], "size": [{0}, 0.4]}},
      {{"kind": "wall", "at": [{1}, 3.6], "size": [{2}, 0.4]}}, {{"kind": "wall", "at": [0, 7.6], "size": [40, 0.4]}},
      {{"kind": "wall", "at": [27.8, 2.4], "size": [0.4, 5.2]}}, {{"id": "door", "kind": "door", "at": [28, 0], "fixed": true}},
      {{"kind": "plate", "at": [{3}, {4}], "links": ["door"], "fixed": true}})",
                  gap, gap + 2, 38 - gap, x(), 4 * dice.below(2));
  things += maybe(fmt::format(R"(, {{"kind": "magnet", "at": [{}, 0], "size": [{}, 4], "fixed": true}})",
                              gap - static_cast<double>(dice.below(4)), 3 + dice.below(5)));
  for (const char* kind : {"crate", "pack", "guard", "hook"})
    things += maybe(fmt::format(R"(, {{"kind": "{}", "at": [{}, {}]}})", kind, x(), 4 * dice.below(2)));
  return stage_with(things + R"(, {"kind": "exit", "at": [55, 20]})")->level();
}

TEST(Solver, NeverCallsImpossibleWhatRandomPlayHasWonAmongPlatesAndMagnets) {
  int reached = 0;
  int proved = 0;
  for (unsigned seed = 0; seed < 110; ++seed) {
    Monkey monkey{seed};
    Level level = small_level(monkey);
    const auto stage = std::make_shared<const Stage>(level);
    const auto reason_with_exit_at = [&](Vec2 feet) {
      level.things.back().at = {feet.x, feet.y};
      return reason_for(std::make_shared<const Stage>(level));
    };
    std::set<std::pair<bool, bool>> parts;
    for (int attempt = 0; attempt < 4; ++attempt) {
      story::Run run = story::Run::start(stage, Difficulty::standard);
      while (run.world.tick < 60.0_s && run.outcome() == Outcome::running) {
        run.play(monkey.next(run));
        const Self& self = run.world.selves[run.self()];
        const Vec2 feet = run.world.bodies[run.self()].at;
        if (self.stance != Stance::standing || !self.has_pack() ||
            !parts.emplace(feet.x > 29, feet.y > 3.9F).second)
          continue;
        EXPECT_EQ(reason_with_exit_at(feet), "no proof") << seed;
        reached += static_cast<int>(feet.x > 29 || feet.y > 3.9F);
      }
    }
    proved += static_cast<int>(reason_with_exit_at({34, 0}) != "no proof");
  }
  EXPECT_GT(reached, 30);
  EXPECT_GT(proved, 5) << "the control";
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
