#include "story/drafting/document.hpp"

#include <random>

#include <nlohmann/json.hpp>

#include "story/drafting/building.hpp"
#include "story/drafting/clippings.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/level_files.hpp"
#include "story/drafting/mockup.hpp"
#include "story/drafting/placing.hpp"
#include "story/level/level_file.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

/// Makes every kind of edit that the editor can, anywhere, to anything.
class Meddler {
 public:
  explicit Meddler(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t limit) { return random_() % limit; }

  void operator()(Sheet& sheet) {
    const Selection some = sheet.all([&](const Thing& /*thing*/) { return below(12) == 0; });
    const Selection devices = sheet.all([](const Thing& thing) { return info(thing.kind).device; });
    const Vec2 here = point();
    const auto kind = static_cast<Kind>(below(names_of(Kind{}).size()));
    const std::vector<std::function<void()>> edits{
        [&] { raise_building(sheet, furniture(), building_plot(sheet.level, Box::between(here, point()))); },
        [&] { place(sheet, furniture(), make_thing(kind, Vec2{}), here); },
        [&] { cut_in(sheet, info(below(2) == 0 ? Kind::door : Kind::glass).defaults, here); },
        [&] { cut_hole(sheet, here); },
        [&] { add_partition(sheet, here.x, here.y, point().y); },
        [&] { add_shaft(sheet, below(2) == 0 ? Kind::stairs : Kind::lift, here.x, here.y, point().y); },
        [&] { furnish(sheet, furniture(), here, static_cast<unsigned>(below(99))); },
        [&] { move(sheet, some, here - point()); },
        [&] { mirror(sheet, some); },
        [&] { align(sheet, some, static_cast<Edge>(below(6)), furniture()); },
        [&] { bring_to_front(sheet, some); },
        [&] { paint_circuit(sheet, some, static_cast<int>(below(5)) + 1); },
        [&] { sheet.remove(some); },
        [&] {
          sheet.add(read_clipping(clipping_text({"Copied", sheet.copies_of(some)})).things);
        },
        [&] {
          if (!devices.empty()) link(sheet, any_of(devices), any_of(devices));
        },
        [&] {
          if (!devices.empty()) rename(sheet, any_of(devices), "name-" + std::to_string(below(5)));
        },
        [&] { sheet.level.briefing += "é"; },
        [&] { sheet.level.time_limit[Difficulty::swift] = tidy(here.x + 1); }};
    const std::size_t chosen = below(edits.size());
    if (!some.empty() || chosen < 7) edits[chosen]();
  }

 private:
  Vec2 point() { return {static_cast<float>(below(4500)) / 100, static_cast<float>(below(1700)) / 100}; }
  Key any_of(const Selection& keys) {
    return *std::next(keys.begin(), static_cast<std::ptrdiff_t>(below(keys.size())));
  }

  std::mt19937 random_;
};

TEST(Document, AnyEditsAllUndoneGiveTheFirstFileAndAllRedoneTheLast) {
  std::size_t steps = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Meddler meddler{seed};
    Document document{seed % 2 == 0 ? Workfile::untitled().level
                                    : load_draft(source_file("tests/fixtures/1/level.json")).level};
    std::vector<std::string> files{level_text(document.sheet().level)};
    for (int turn = 0; turn < 50; ++turn) {
      if (meddler.below(8) == 0) document.go_to(meddler.below(files.size()));
      for (std::size_t drags = meddler.below(3); drags-- > 0;) document.preview(std::ref(meddler));
      const std::size_t before = document.position();
      meddler.below(6) == 0 ? document.cancel() : document.commit("Meddle");
      if (document.position() != before) files.resize(document.position() + 1);
      if (document.position() != before) files.back() = level_text(document.sheet().level);
      ASSERT_EQ(level_text(document.sheet().level), files[document.position()]);
    }
    document.go_to(files.size() - 1);
    for (std::size_t step = files.size() - 1; step > 0; --step) {
      document.undo();
      ASSERT_EQ(level_text(document.sheet().level), files[step - 1]);
    }
    for (std::size_t step = 1; step < files.size(); ++step) {
      document.redo();
      ASSERT_EQ(level_text(document.sheet().level), files[step]);
    }
    steps += files.size() - 1;
  }
  EXPECT_GT(steps, 250U);
}

TEST(Document, WhateverItIsLeftInOpensAgainAndCanBePlayed) {
  for (unsigned seed = 100; seed < 130; ++seed) {
    SCOPED_TRACE(seed);
    Meddler meddler{seed};
    Sheet sheet = Sheet::of(Workfile::untitled().level);
    for (int turn = 0; turn < 60; ++turn) meddler(sheet);
    const std::string file = level_text(sheet.level);
    EXPECT_EQ(level_text(read_draft(parse_json(file)).level), file);

    const Mockup mockup = Mockup::of(sheet, furniture());
    World world = opening_world(*mockup.stage, Cast().set());
    while (world.tick < 1.0_s) step(*mockup.stage, world, {});
    EXPECT_EQ(error_from([&] { require_valid(*mockup.stage, world); }), "no error");
  }
}

TEST(Document, ADragIsOneStepAndAnEditThatChangesNothingIsNone) {
  Document document{Workfile::untitled().level};
  const Key self = document.sheet().keys.front();
  for (const float by : {1.0F, 2.0F, 3.0F})
    document.preview([&](Sheet& sheet) { move(sheet, {self}, {by, 0}); });
  document.commit("Move");
  document.preview([&](Sheet& sheet) { move(sheet, {self}, {}); });
  document.commit("Move");
  EXPECT_EQ(document.history().size(), 1U);
  EXPECT_EQ(document.sheet()[self].at, (Pair{8, 0}));
}

TEST(Document, RefusesMoreThingsThanALevelMayHold) {
  Document document{Workfile::untitled().level};
  EXPECT_FALSE(document.preview(
      [](Sheet& sheet) { sheet.add(std::vector(most_things, make_thing(Kind::decor, Vec2{}))); }));
  EXPECT_EQ(document.sheet().keys.size(), 2U);
}

TEST(Edits, ClearingAnIdCutsTheLinksToIt) {
  Sheet sheet = Sheet::of(Workfile::untitled().level);
  sheet.add({make_thing(Kind::switch_, Vec2{3, 1}), make_thing(Kind::lamp, Vec2{5, 3})});
  link(sheet, sheet.keys[2], sheet.keys[3]);
  ASSERT_EQ(sheet[sheet.keys[2]].links.size(), 1);
  rename(sheet, sheet.keys[3], "");
  EXPECT_EQ(describe(find_problems(sheet.level), ""), "");
}

TEST(Catalogue, AMisspeltPropIsNamedWithItsFolder) {
  const TempFolder folder;
  folder.write("a.json", R"({"props": {}, "sets": {}, "styles": {"bank": {"floor": ["dsek"], "wall": []}}})");
  EXPECT_TRUE(says(error_from([&] { Catalogue::load(folder.path()); }),
                   to_text(folder.path()) + R"(: "dsek" is neither)"));
}

TEST(Clipping, PastedThingsGetFreeIdsAndLinkAmongThemselves) {
  Sheet sheet = Sheet::of(Workfile::untitled().level);
  const Clipping clipping =
      read_clipping(R"([{"id": "lever", "kind": "switch", "at": [2, 1], "links": ["light"]},
      {"id": "light", "kind": "lamp", "at": [4, 3], "links": ["elsewhere"]}])");
  sheet.add(clipping.things);
  const std::vector<Thing> pasted = sheet.copies_of(sheet.add(clipping.things));
  EXPECT_NE(pasted[1].id, "light");
  EXPECT_EQ(pasted[0].links, std::vector{pasted[1].id});
  EXPECT_TRUE(pasted[1].links.empty());
  EXPECT_FALSE(has_errors(find_problems(sheet.level)));
  EXPECT_NE(error_from([] { read_clipping("a shopping list"); }), "no error");
}

TEST(Building, ARectangleADoorStairsAndATerminalMakeAMissionWithNoProblems) {
  Sheet sheet = Sheet::of(Workfile::untitled().level);
  raise_building(sheet, furniture(), building_plot(sheet.level, {{12, 0.3F}, {30, 11.6F}}));
  cut_in(sheet, info(Kind::door).defaults, {12.1F, 1});
  add_shaft(sheet, Kind::stairs, 16, 1, 1);
  const Selection terminal = place(sheet, furniture(), make_thing(Kind::terminal, Vec2{}), {25, 10});
  for (const float y : {2.0F, 6.0F, 10.0F}) furnish(sheet, furniture(), {20, y}, 0);

  const Mockup mockup = Mockup::of(sheet, furniture());
  EXPECT_EQ(describe(mockup.problems, "level"), "");
  EXPECT_EQ(mockup.stage->all(Kind::room).size(), 3U);
  EXPECT_EQ(mockup.stage->all(Kind::stairs).size(), 3U);
  EXPECT_GE(mockup.stage->all(Kind::decor).size(), 9U);
  EXPECT_EQ(sheet[*terminal.begin()].at, (Pair{25, 8}));
}

}  // namespace
}  // namespace story
