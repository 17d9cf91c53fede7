#include "story/generator/generator.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "story/generator/vetting.hpp"
#include "story/history/score.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/proof.hpp"
#include "story/solver/dependence.hpp"
#include "support/arena.hpp"
#include "support/files.hpp"

namespace story {
namespace {

Level generated(const Recipe& recipe) { return generate(recipe, generator_assets()).value_or(Level{}); }

class GeneratedLevel : public testing::TestWithParam<std::pair<int, int>> {};

TEST_P(GeneratedLevel, ReadsBackCleanAndItsProofWinsLateAtTheDepthAskedFor) {
  const auto [depth, selves] = GetParam();
  const Level level = generated({.seed = 1, .depth = depth, .selves = selves});
  const Json file = parse_json(level_text(level));
  ParsedLevel parsed = parse_level(file);
  add_art_problems(furniture(), parsed.level, parsed.problems);
  EXPECT_EQ(describe(parsed.problems, "level"), "");
  EXPECT_EQ(parsed.level, level);
  EXPECT_EQ(file["generator"],
            Json({{"version", generator_version}, {"seed", 1}, {"depth", depth}, {"selves", selves}}));

  const auto stage = std::make_shared<const Stage>(parsed.level);
  std::string lines;
  for (const std::string line : file["proof"]) lines += line + '\n';
  const story::Run win = play_proof(stage, "proof");
  EXPECT_EQ(depth_of(win), depth);
  EXPECT_EQ(score_of(win).selves, selves);
  EXPECT_EQ(run_plan(with_every_step_late(parse_plan(lines, "proof")), stage).outcome(), Outcome::won);
}
INSTANTIATE_TEST_SUITE_P(Generator, GeneratedLevel,
                         testing::Values(std::pair{1, 1}, std::pair{1, 2}, std::pair{3, 1}));

TEST(Generator, KeepsToWhatThePlayerHasMet) {
  Recipe recipe{.seed = 2, .depth = 1, .without = {ingredients().begin(), ingredients().end()}};
  EXPECT_EQ(error_from([&] { generated(recipe); }), "too much is left out for a depth of 1");
  recipe.without.erase("camera");
  EXPECT_EQ(ingredients_in(generated(recipe)), std::set<std::string>{"camera"});
}

TEST(Generator, GivesChargesForOneBridgeWhichTheJobNeeds) {
  Recipe recipe{.depth = 2, .without = {ingredients().begin(), ingredients().end()}};
  for (const char* name : {"bridge", "photocell"}) recipe.without.erase(name);
  Level level;
  for (; recipe.seed < 30 && !ingredients_in(level).contains("bridge"); ++recipe.seed)
    level = generated(recipe);
  ASSERT_EQ(std::erase(level.kit, Gear::bridge), 1);
  EXPECT_EQ(level.charges.value_or(0) / info(Gear::bridge).cost, 1);
  const story::Run start = story::Run::start(std::make_shared<const Stage>(level), Difficulty::standard);
  EXPECT_FALSE(solve(start, bounded_search(tries_for_a_win)).solution);
}

TEST(Generator, TakesTheTradesAndTheirLootInTurn) {
  const std::vector<Business>& trades = generator_assets().businesses.trades;
  const std::string objective = generated({.seed = trades.size() + 2, .depth = 1}).objective;
  EXPECT_TRUE(objective.ends_with(trades[2].loot[3 % trades[2].loot.size()].name)) << objective;
}

TEST(Generator, GivesNothingOnceCancelled) {
  const Cancelled cancelled = true;
  EXPECT_EQ(generate({}, generator_assets(), cancelled), std::nullopt);
}

TEST(Generator, NoticesAWinThatSkipsACause) {
  const auto simpler_win_with = [](std::string_view circuit) {
    const auto stage = stage_with(
        R"({"kind": "self", "at": [4, 0]}, {"id": "exit", "kind": "exit", "at": [20, 0]}, {"id": "switch", "kind": "switch", "at": [6, 1.2]},
        {"kind": "wall", "at": [9.8, 2.4], "size": [0.4, 27.6]}, {"id": "lamp", "kind": "lamp", "at": [40, 3]},
        {"id": "cell", "kind": "photocell", "at": [40, 1.9], "links": ["door"], "fixed": true},
        {"id": "door", "kind": "door", "at": [10, 0], "circuit": )" +
        std::string(circuit) + "}");
    const Plan plan = parse_plan("link switch lamp\nuse switch\nwalk exit", "plan");
    return find_simpler_win(run_plan(plan, stage), tries_for_a_shortcut).has_value();
  };
  EXPECT_TRUE(simpler_win_with("1"));
  EXPECT_FALSE(simpler_win_with("2"));
}

TEST(Recipe, OfADayIsEasiestOnMondayAndHardestOnSaturday) {
  const std::chrono::sys_days monday = std::chrono::year(2027) / 1 / 4;
  std::vector<int> depths;
  depths.reserve(7);
  for (int later = 0; later < 7; ++later)
    depths.push_back(Recipe::of_day(monday + std::chrono::days(later)).depth);
  EXPECT_EQ(depths, (std::vector{1, 2, 3, 3, 4, 5, 4}));
  EXPECT_NE(Recipe::of_day(monday).seed, Recipe::of_day(monday + std::chrono::weeks(1)).seed);
}

TEST(Date, IsReadOnlyIfItIsADayOfTheCalendar) {
  EXPECT_EQ(to_date("2028-02-29"), std::chrono::year(2028) / 2 / 29);
  for (const char* text :
       {"2027-02-29", "2027-13-01", "2027-1-001", "27-01-01", "2027/01/01", "9999999999", ""})
    EXPECT_EQ(to_date(text), std::nullopt) << text;
}

TEST(Businesses, NameOnlyArtThatTheGameHasAndEnoughRooms) {
  constexpr std::size_t most_rooms = 14;
  const Businesses& businesses = generator_assets().businesses;
  for (const Business& business : businesses.trades) {
    Level level;
    std::set<std::string> names;
    for (const auto& rooms : {business.rooms, businesses.back_rooms, std::vector{business.strongroom}}) {
      for (const auto& [style, name] : rooms) {
        level.things.push_back({.kind = Kind::room, .style = style});
        EXPECT_TRUE(names.insert(name).second) << name;
      }
    }
    for (const auto& props : {business.roof, business.trims, business.street}) {
      for (const std::string& art : props) level.things.push_back({.kind = Kind::decor, .art = art});
    }
    for (const Business::Loot& loot : business.loot)
      level.things.push_back({.kind = Kind::prize, .style = loot.style});
    Problems problems;
    add_art_problems(furniture(), level, problems);
    EXPECT_EQ(describe(problems, business.signs.front()), "");
    EXPECT_GE(names.size(), most_rooms);
  }
}

TEST(Catalogue, ListsEachPrizeThatHasAPicture) {
  std::set<std::string> drawn;
  for (const std::string& name : names_in(source_file("assets/art/prizes")))
    drawn.insert(name.substr(0, name.find('.')));
  EXPECT_EQ(std::set(furniture().prize_styles.begin(), furniture().prize_styles.end()), drawn);
}

}  // namespace
}  // namespace story
