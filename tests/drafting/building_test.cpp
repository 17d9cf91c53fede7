#include "story/drafting/building.hpp"

#include <random>

#include <fmt/format.h>

#include "story/drafting/document.hpp"
#include "story/drafting/draft_stage.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/level_files.hpp"
#include "story/drafting/openings.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/rearranging.hpp"
#include "story/drafting/shafts.hpp"
#include "story/drafting/storeys.hpp"
#include "story/level/level_file.hpp"
#include "support/building_faults.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

using Faults = std::vector<std::string>;

Key key_of(const Draft& draft, std::string_view id) {
  return *draft.all([&](const Thing& thing) { return thing.id == id; }).begin();
}
Selection all_of_kind(const Draft& draft, Kind kind) {
  return draft.all([&](const Thing& thing) { return thing.kind == kind; });
}
Key wall_at(const Draft& draft, Vec2 point) { return nearest_of(draft, Kind::wall, point, 0).value(); }
Building only_building(const Draft& draft) { return find_buildings(draft).at(0); }

/// Three storeys from x = 12 to 32, furnished and wired, with a partition at 22 upstairs.
Draft office_block() {
  Draft draft = Draft::of(Workfile::untitled().level);
  raise_building(draft, furniture(), {{12, 0}, {32, 12}});
  add_partition(draft, 22, 5, 5);
  cut_in(draft, info(Kind::door).defaults, {12.2F, 1});
  cut_in(draft, info(Kind::door).defaults, {22, 5});
  cut_in(draft, info(Kind::glass).defaults, {31.8F, 9});
  add_shaft(draft, Kind::lift, 16, 1, 1);
  place(draft, furniture(), make_thing(Kind::terminal, Vec2{}), {27, 9});
  const Key guard = *place(draft, furniture(), make_thing(Kind::guard, Vec2{}), {27, 5}).begin();
  draft[guard].patrol = {24, 30};
  link(draft, key_of(draft, "switch"), key_of(draft, "door-2"));
  for (const Vec2 room : {Vec2{20, 2}, {18, 6}, {26, 6}, {20, 10}}) furnish(draft, furniture(), room, 0);
  return draft;
}

std::map<std::string, std::vector<std::string>> links_in(const Draft& draft) {
  std::map<std::string, std::vector<std::string>> links;
  for (const Thing& thing : draft.level.things) {
    if (!thing.links.empty()) links[thing.id] = thing.links;
  }
  return links;
}

TEST(BuildingFaults, AreFoundWhereLooseEditsLeaveThem) {
  EXPECT_EQ(faults_of_buildings(office_block()), Faults());
  for (const char* id : {"door", "glass"}) {
    Draft draft = office_block();
    draft.remove({key_of(draft, id)});
    EXPECT_TRUE(says(faults_of_buildings(draft).at(0), "a hole")) << id;
  }
  Draft draft = office_block();
  move(draft, {wall_at(draft, {31.8F, 2})}, {3, 0});
  EXPECT_NE(faults_of_buildings(draft), Faults());
}

TEST(Openings, TheWallHealsWhereOneLeavesAndIsCutWhereItArrives) {
  const Draft before = office_block();
  Draft draft = before;
  drag(draft, furniture(), {key_of(draft, "glass")}, {-19.6F, -4});
  EXPECT_EQ(draft[key_of(draft, "glass")].at, (Pair{12.15, 4}));
  EXPECT_EQ(bounds(draft[wall_at(draft, {31.8F, 9})]).height(), 12) << "in one piece again";
  drag(draft, furniture(), {key_of(draft, "door")}, {19.6F, 0});
  demolish(draft, {key_of(draft, "door-2")});
  EXPECT_EQ(faults_of_buildings(draft), Faults());

  draft = before;
  drag(draft, furniture(), {key_of(draft, "door")}, {5, 0});
  drag(draft, furniture(), {key_of(draft, "door")}, {0.2F, 0.2F});
  drag(draft, furniture(), {key_of(draft, "door")}, {19.6F, 8});
  EXPECT_EQ(draft, before) << "there is no wall there, it is there already, and the window is there";
}

TEST(Openings, ADoorCutOverAWindowLeavesNoGapAndAHoleCanBeFilled) {
  Draft draft = office_block();
  cut_in(draft, info(Kind::door).defaults, {31.8F, 9.5F});
  EXPECT_TRUE(all_of_kind(draft, Kind::glass).empty());
  for (const Vec2 point : {Vec2{12.2F, 5}, {26, 3.8F}, {31.8F, 1}}) {
    toggle_hole(draft, point);
    EXPECT_NE(faults_of_buildings(draft), Faults());
    toggle_hole(draft, point);
    EXPECT_EQ(faults_of_buildings(draft), Faults());
  }
}

TEST(Walls, AnEndWallTakesItsFloorsRoomsWindowAndSwitches) {
  Draft draft = office_block();
  const auto links = links_in(draft);
  drag(draft, furniture(), {wall_at(draft, {31.8F, 2})}, {6, 0.4F});
  EXPECT_EQ(only_building(draft).box, (Box{{12.4F, 0}, {37.6F, 12}}));
  EXPECT_EQ(draft[key_of(draft, "switch")].at[0], 36.8);
  EXPECT_EQ(draft[key_of(draft, "glass")].at[0], 37.75);
  EXPECT_EQ(draft[key_of(draft, "terminal")].at[0], 27);
  drag(draft, furniture(), {wall_at(draft, {37.8F, 2})}, {-30, 0});
  EXPECT_FLOAT_EQ(only_building(draft).box.high.x, 24.2F) << "it stops 2 m short of the partition";
  EXPECT_LT(draft[key_of(draft, "guard")].patrol.value()[1], 24.2);
  EXPECT_EQ(faults_of_buildings(draft), Faults());
  EXPECT_EQ(links_in(draft), links);
}

TEST(Walls, APartitionMovesWithItsDoorAndLeavesOneRoomWhenItGoes) {
  Draft draft = office_block();
  drag(draft, furniture(), {wall_at(draft, {22, 7})}, {3, 0});
  EXPECT_EQ(draft[key_of(draft, "door-2")].at[0], 25);
  EXPECT_EQ(bounds(draft[only_building(draft).storeys[1].rooms[0]]).high.x, 25);
  demolish(draft, {wall_at(draft, {25, 7})});
  EXPECT_EQ(only_building(draft).storeys[1].rooms.size(), 1);
  EXPECT_EQ(all_of_kind(draft, Kind::door).size(), 1);
  EXPECT_EQ(faults_of_buildings(draft), Faults());
}

TEST(Building, DrawnAgainWiderAndTallerIsStillOne) {
  Draft draft = office_block();
  raise_building(draft, furniture(), building_plot(draft.level, {{10, 0}, {38, 16}}));
  ASSERT_EQ(find_buildings(draft).size(), 1);
  EXPECT_EQ(only_building(draft).box, (Box{{10.4F, 0}, {37.6F, 16}}));
  EXPECT_EQ(faults_of_buildings(draft), Faults());
}

TEST(Storeys, ANewOneInTheMiddleHasWallsLightAndTheLift) {
  Draft draft = office_block();
  insert_storey(draft, furniture(), only_building(draft), 1);
  EXPECT_EQ(only_building(draft).storeys.size(), 4);
  EXPECT_EQ(draft[key_of(draft, "guard")].at, (Pair{27, 8}));
  EXPECT_EQ(draft[key_of(draft, "self")].at, (Pair{5, 0}));
  EXPECT_EQ(shaft_of(draft, key_of(draft, "lift")).size(), 4);
  EXPECT_EQ(faults_of_buildings(draft), Faults());
  const Draft before = draft;
  add_shaft(draft, Kind::lift, 16.4F, 5, 5);
  add_shaft(draft, Kind::stairs, 16, 5, 5);
  EXPECT_EQ(draft, before) << "no second shaft is laid over the first";
}

TEST(Storeys, ACopyIsWiredAmongItselfAndRemovingItGivesBackTheRest) {
  Draft draft = office_block();
  const auto links = links_in(draft);
  copy_storey(draft, only_building(draft), 1);
  EXPECT_EQ(all_of_kind(draft, Kind::guard).size(), 2);
  EXPECT_GT(links_in(draft).size(), links.size());
  EXPECT_EQ(faults_of_buildings(draft), Faults());
  remove_storey(draft, only_building(draft), 2);
  EXPECT_EQ(links_in(draft), links);
  raise_storey(draft, only_building(draft), 0);
  EXPECT_EQ(draft[key_of(draft, "guard")].at, (Pair{27, 0}));
  EXPECT_EQ(draft[key_of(draft, "door")].at, (Pair{12.2, 4}));
  drag(draft, furniture(), {wall_at(draft, {26, 3.8F})}, {0, 2});
  EXPECT_EQ(draft[key_of(draft, "terminal")].at, (Pair{27, 10}));
  EXPECT_EQ(faults_of_buildings(draft), Faults());
}

TEST(Building, ASkylightSlidesClearOfAPartitionThatComesUpUnderIt) {
  Draft draft = office_block();
  const Key skylight = *cut_in(draft, info(Kind::glass).defaults, {22.5F, 11.8F}).begin();
  raise_storey(draft, only_building(draft), 1);
  EXPECT_NEAR(bounds(draft[skylight]).low.x, 22.2F, 0.01F);
  EXPECT_EQ(faults_of_buildings(draft), Faults());
}

TEST(Shafts, MoveGrowShrinkAndGoAsOne) {
  Draft draft = office_block();
  const Key lift = key_of(draft, "lift");
  drag(draft, furniture(), {lift}, {6, 3});
  for (const Key landing : shaft_of(draft, lift))
    EXPECT_EQ(draft[landing].at[0], 21) << "short of the partition";
  move_shaft_end(draft, lift, true, 1);
  EXPECT_EQ(shaft_of(draft, lift).size(), 2);
  move_shaft_end(draft, lift, true, 30);
  EXPECT_EQ(shaft_of(draft, lift).size(), 3);
  demolish(draft, {lift});
  EXPECT_TRUE(all_of_kind(draft, Kind::lift).empty());
}

TEST(Furnish, KeepsClearOfDoorsSignsAndDevicesAndLeavesALaptopItsDesk) {
  for (unsigned take = 0; take < 20; ++take) {
    Draft draft = office_block();
    Thing sign = make_thing(Kind::sign, Vec2{27, 1});
    sign.text = "HI";
    Thing desk = make_thing(Kind::decor, Vec2{20, 0});
    desk.art = "desk-oak";
    draft.remove(all_of_kind(draft, Kind::decor));
    const Key kept = *draft.add({desk}).begin();
    draft.add({sign});
    place(draft, furniture(), make_thing(Kind::laptop, Vec2{}), {20, 1});
    const Selection added = furnish(draft, furniture(), {24, 2}, take);
    EXPECT_EQ(draft[kept], desk);
    EXPECT_FALSE(added.empty());
    for (const Thing& thing : draft.level.things) {
      if (thing.kind != Kind::sign && !info(thing.kind).device) continue;
      const Box kept_clear = furniture().outline(thing).grown({is_door(thing.kind) ? 0.8F : 0, -0.02F});
      for (const Key key : added)
        EXPECT_FALSE(furniture().outline(draft[key]).overlaps(kept_clear))
            << draft[key].art << " on " << thing.id;
    }
  }
}

/// Changes its mind about a building in every way that should leave it whole.
class Rebuilder {
 public:
  explicit Rebuilder(unsigned seed) : random_(seed) {}

  std::string last;

  void operator()(Draft& draft) {
    const std::vector<Building> buildings = find_buildings(draft);
    const Building& building = buildings[below(buildings.size())];
    const std::size_t storeys = building.storeys.size();
    const std::size_t storey = below(storeys);
    const Box box = building.storeys[storey].box;
    const Vec2 here{mix(box.low.x, box.high.x, chance()), box.low.y + 1.2F};
    const Vec2 end{below(2) == 0 ? box.low.x - 0.2F : box.high.x + 0.2F, here.y};
    const Vec2 by{chance() * 16 - 8, 0};
    const auto with_any = [&](auto is_wanted, auto edit) {
      const Selection found = draft.all([&](const Thing& thing) { return is_wanted(thing); });
      if (!found.empty()) edit(*std::next(found.begin(), static_cast<std::ptrdiff_t>(below(found.size()))));
    };
    const auto is_opening = [](const Thing& thing) {
      return info(thing.kind).placing.mount == Mount::opening;
    };
    const auto is_shaft = [](const Thing& thing) { return is_landing(thing.kind); };
    const auto is_upright = [](const Thing& thing) {
      return thing.kind == Kind::wall && thing.size[0] < 0.5 && thing.size[1] > 0.5;
    };
    const auto drag_to = [&](Vec2 to) {
      return [&, to](Key key) { drag(draft, furniture(), {key}, to - bounds(draft[key]).centre()); };
    };
    const auto pull = [&](Key key) { drag(draft, furniture(), {key}, by); };
    const auto remove = [&](Key key) { demolish(draft, {key}); };
    const std::map<std::string, std::function<void()>> edits{
        {"stretch",
         [&] {
           stretch_building(draft, building, below(2) == 0 ? Facing::left : Facing::right, snapped(by.x));
         }},
        {"wall", [&] { with_any(is_upright, pull); }},
        {"insert", [&] { insert_storey(draft, furniture(), building, below(storeys + 1)); }},
        {"copy", [&] { copy_storey(draft, building, storey); }},
        {"remove", [&] { storeys > 2 ? remove_storey(draft, building, storey) : void(); }},
        {"raise", [&] { raise_storey(draft, building, storey); }},
        {"height", [&] { set_storey_height(draft, building, storey, snapped(4 + 2 * chance())); }},
        {"partition", [&] { add_partition(draft, here.x, here.y, here.y); }},
        {"door", [&] { cut_in(draft, info(below(2) == 0 ? Kind::door : Kind::glass).defaults, end); }},
        {"trapdoor",
         [&] {
           cut_in(draft, info(Kind::trapdoor).defaults, {here.x, box.high.y - 0.2F});
         }},
        {"slide",
         [&] {
           with_any(is_opening, drag_to(below(3) == 0 ? Vec2{here.x, box.high.y - 0.2F} : end));
         }},
        {"wall up", [&] { with_any(is_opening, remove); }},
        {"shaft",
         [&] { add_shaft(draft, below(2) == 0 ? Kind::stairs : Kind::lift, here.x, here.y, here.y); }},
        {"move shaft", [&] { with_any(is_shaft, pull); }},
        {"shaft end",
         [&] { with_any(is_shaft, [&](Key key) { move_shaft_end(draft, key, below(2) == 0, here.y); }); }}};
    const auto& [name, edit] = *std::next(edits.begin(), static_cast<std::ptrdiff_t>(below(edits.size())));
    last =
        fmt::format("{} on storey {} of the building at {}, by {}", name, storey, building.box.low.x, by.x);
    edit();
  }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  float chance() { return static_cast<float>(below(1000)) / 1000; }

  std::mt19937 random_;
};

TEST(Building, StaysWholeThroughRandomEditsAndUndoGivesTheSameFile) {
  std::size_t steps = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    Draft start = office_block();
    if (seed % 3 == 0) raise_building(start, furniture(), building_plot(start.level, {{32, 0}, {40, 8}}));
    Document document{start.level};
    Rebuilder rebuilder{seed};
    for (int edit = 0; edit < 15; ++edit) {
      document.preview(std::ref(rebuilder));
      document.commit("Edit");
      const Faults faults = faults_of_buildings(document.draft());
      EXPECT_EQ(faults, Faults()) << "seed " << seed << ", edit " << edit << ": " << rebuilder.last;
      if (!faults.empty()) break;
    }
    steps += document.position();
    document.go_to(0);
    ASSERT_EQ(level_text(document.draft().level), level_text(start.level));
  }
  EXPECT_GT(steps, 1500) << "most edits must do something";
}

TEST(LooseWalls, EveryDoorAndWindowOfTheMissionsHealsAndTheirBuildingsTakeAStorey) {
  std::size_t healed = 0;
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    const Draft mission = Draft::of(load_level(file).level);
    EXPECT_EQ(describe(DraftStage::of(mission, furniture()).problems, ""), "") << file;
    for (const Key key : mission.keys) {
      if (!is_set_in_wall(mission, key)) continue;
      Draft draft = mission;
      demolish(draft, {key});
      EXPECT_TRUE(nearest_of(draft, Kind::wall, bounds(mission[key]).centre(), 0)) << file << mission[key].id;
      ++healed;
    }
    for (const Building& building : find_buildings(mission)) {
      Document document{mission.level};
      document.preview([&](Draft& draft) { insert_storey(draft, furniture(), building, 1); });
      EXPECT_EQ(describe(find_problems(document.draft().level), ""), "") << file << " with a new storey";
      document.preview([&](Draft& draft) { stretch_building(draft, building, Facing::right, 2); });
      EXPECT_EQ(describe(find_problems(document.draft().level), ""), "") << file << " stretched";
    }
  }
  EXPECT_GT(healed, 100);
}

}  // namespace
}  // namespace story
