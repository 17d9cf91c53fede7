#include "story/drafting/document.hpp"

#include <random>

#include <nlohmann/json.hpp>

#include "story/drafting/building.hpp"
#include "story/drafting/draft_stage.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/level_files.hpp"
#include "story/drafting/openings.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/rearranging.hpp"
#include "story/drafting/shafts.hpp"
#include "story/drafting/snippets.hpp"
#include "story/drafting/storeys.hpp"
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

  void operator()(Draft& draft) {
    const Selection some = draft.all([&](const Thing& /*thing*/) { return below(12) == 0; });
    const Selection devices = draft.all([](const Thing& thing) { return info(thing.kind).device; });
    const Vec2 here = point();
    const std::optional<Building> building = building_at(draft, here);
    const auto kind = static_cast<Kind>(below(names_of(Kind{}).size()));
    const std::vector<std::function<void()>> edits{
        [&] { raise_building(draft, furniture(), building_plot(draft.level, Box::between(here, point()))); },
        [&] { place(draft, furniture(), make_thing(kind, Vec2{}), here); },
        [&] { cut_in(draft, info(below(2) == 0 ? Kind::door : Kind::glass).defaults, here); },
        [&] { toggle_hole(draft, here); },
        [&] { add_partition(draft, here.x, here.y, point().y); },
        [&] { add_shaft(draft, below(2) == 0 ? Kind::stairs : Kind::lift, here.x, here.y, point().y); },
        [&] { furnish(draft, furniture(), here, static_cast<unsigned>(below(99))); },
        [&] { move(draft, some, here - point()); },
        [&] { move_freely(draft, some, here - point()); },
        [&] { drag(draft, furniture(), {any_of(some)}, here - point()); },
        [&] { demolish(draft, {any_of(some)}); },
        [&] {
          if (building) insert_storey(draft, furniture(), *building, building->storey_at(here.y));
        },
        [&] {
          if (building) copy_storey(draft, *building, building->storey_at(here.y));
        },
        [&] {
          if (building) remove_storey(draft, *building, building->storey_at(here.y));
        },
        [&] {
          if (building) raise_storey(draft, *building, building->storey_at(here.y));
        },
        [&] { mirror(draft, some); },
        [&] { align(draft, some, static_cast<Edge>(below(6)), furniture()); },
        [&] { bring_to_front(draft, some); },
        [&] { paint_circuit(draft, some, static_cast<int>(below(5)) + 1); },
        [&] { draft.remove(some); },
        [&] {
          draft.add(read_snippet(snippet_text({"Copied", draft.copies_of(some)})).things);
        },
        [&] {
          if (!devices.empty()) link(draft, any_of(devices), any_of(devices));
        },
        [&] {
          if (!devices.empty()) rename(draft, any_of(devices), "name-" + std::to_string(below(5)));
        },
        [&] { draft.level.briefing += "é"; },
        [&] { draft.level.time_limit[Difficulty::swift] = tidy(here.x + 1); }};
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
  for (unsigned seed = 0; seed < 50; ++seed) {
    SCOPED_TRACE(seed);
    Meddler meddler{seed};
    Document document{seed % 2 == 0 ? Workfile::untitled().level
                                    : load_level(source_file("tests/fixtures/1/level.json")).level};
    std::vector<std::string> files{level_text(document.draft().level)};
    for (int turn = 0; turn < 50; ++turn) {
      if (meddler.below(8) == 0) document.go_to(meddler.below(files.size()));
      for (std::size_t drags = meddler.below(3); drags-- > 0;) document.preview(std::ref(meddler));
      const std::size_t before = document.position();
      meddler.below(6) == 0 ? document.cancel() : document.commit("Meddle");
      if (document.position() != before) files.resize(document.position() + 1);
      if (document.position() != before) files.back() = level_text(document.draft().level);
      ASSERT_EQ(level_text(document.draft().level), files[document.position()]);
    }
    document.go_to(files.size() - 1);
    for (std::size_t step = files.size() - 1; step > 0; --step) {
      document.undo();
      ASSERT_EQ(level_text(document.draft().level), files[step - 1]);
    }
    for (std::size_t step = 1; step < files.size(); ++step) {
      document.redo();
      ASSERT_EQ(level_text(document.draft().level), files[step]);
    }
    steps += files.size() - 1;
  }
  EXPECT_GT(steps, 250U);
}

TEST(Document, WhateverItIsLeftInOpensAgainAndCanBePlayed) {
  for (unsigned seed = 100; seed < 130; ++seed) {
    SCOPED_TRACE(seed);
    Meddler meddler{seed};
    Draft draft = Draft::of(Workfile::untitled().level);
    for (int turn = 0; turn < 60; ++turn) meddler(draft);
    const std::string file = level_text(draft.level);
    EXPECT_EQ(level_text(parse_level(parse_json(file)).level), file);

    const DraftStage draft_stage = DraftStage::of(draft, furniture());
    World world = opening_world(*draft_stage.stage, Cast().set());
    while (world.tick < 1.0_s) step(*draft_stage.stage, world, {});
    EXPECT_EQ(error_from([&] { require_valid(*draft_stage.stage, world); }), "no error");
  }
}

TEST(Document, ADragIsOneStepAndAnEditThatChangesNothingIsNone) {
  Document document{Workfile::untitled().level};
  const Key self = document.draft().keys.front();
  for (const float by : {1.0F, 2.0F, 3.0F})
    document.preview([&](Draft& draft) { move(draft, {self}, {by, 0}); });
  document.commit("Move");
  document.preview([&](Draft& draft) { move(draft, {self}, {}); });
  document.commit("Move");
  EXPECT_EQ(document.history().size(), 1U);
  EXPECT_EQ(document.draft()[self].at, (Pair{8, 0}));
}

TEST(Document, RefusesMoreThingsThanALevelMayHold) {
  Document document{Workfile::untitled().level};
  EXPECT_FALSE(document.preview(
      [](Draft& draft) { draft.add(std::vector(most_things, make_thing(Kind::decor, Vec2{}))); }));
  EXPECT_EQ(document.draft().keys.size(), 2U);
}

TEST(Edits, ClearingAnIdCutsTheLinksToIt) {
  Draft draft = Draft::of(Workfile::untitled().level);
  draft.add({make_thing(Kind::switch_, Vec2{3, 1}), make_thing(Kind::lamp, Vec2{5, 3})});
  link(draft, draft.keys[2], draft.keys[3]);
  ASSERT_EQ(draft[draft.keys[2]].links.size(), 1);
  rename(draft, draft.keys[3], "");
  EXPECT_EQ(describe(find_problems(draft.level), ""), "");
}

TEST(Catalogue, AMisspeltPropIsNamedWithItsFolder) {
  const TempFolder folder;
  folder.write("a.json", R"({"props": {}, "sets": {}, "styles": {"bank": {"floor": ["dsek"], "wall": []}}})");
  EXPECT_TRUE(says(error_from([&] { Catalogue::load(folder.path()); }),
                   to_text(folder.path()) + R"(: "dsek" is neither)"));
}

TEST(Snippet, PastedThingsGetFreeIdsAndLinkAmongThemselves) {
  Draft draft = Draft::of(Workfile::untitled().level);
  const Snippet snippet =
      read_snippet(R"([{"id": "lever", "kind": "switch", "at": [2, 1], "links": ["light"]},
      {"id": "light", "kind": "lamp", "at": [4, 3], "links": ["elsewhere"]}])");
  draft.add(snippet.things);
  const std::vector<Thing> pasted = draft.copies_of(draft.add(snippet.things));
  EXPECT_NE(pasted[1].id, "light");
  EXPECT_EQ(pasted[0].links, std::vector{pasted[1].id});
  EXPECT_TRUE(pasted[1].links.empty());
  EXPECT_FALSE(has_errors(find_problems(draft.level)));
  EXPECT_NE(error_from([] { read_snippet("a shopping list"); }), "no error");
}

TEST(Building, ARectangleADoorStairsAndATerminalMakeAMissionWithNoProblems) {
  Draft draft = Draft::of(Workfile::untitled().level);
  raise_building(draft, furniture(), building_plot(draft.level, {{12, 0.3F}, {30, 11.6F}}));
  cut_in(draft, info(Kind::door).defaults, {12.1F, 1});
  add_shaft(draft, Kind::stairs, 16, 1, 1);
  const Selection terminal = place(draft, furniture(), make_thing(Kind::terminal, Vec2{}), {25, 10});
  for (const float y : {2.0F, 6.0F, 10.0F}) furnish(draft, furniture(), {20, y}, 0);

  const DraftStage draft_stage = DraftStage::of(draft, furniture());
  EXPECT_EQ(describe(draft_stage.problems, "level"), "");
  EXPECT_EQ(draft_stage.stage->all(Kind::room).size(), 3U);
  EXPECT_EQ(draft_stage.stage->all(Kind::stairs).size(), 3U);
  EXPECT_GE(draft_stage.stage->all(Kind::decor).size(), 9U);
  EXPECT_EQ(draft[*terminal.begin()].at, (Pair{25, 8}));
}

}  // namespace
}  // namespace story
