#include <nlohmann/json.hpp>

#include "story/base/box_grid.hpp"
#include "story/base/json.hpp"
#include "support/arena.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

static_assert(HasUnlistedField<Links, Link>);
static_assert(!HasUnlistedField<Links, Link, Link>);

TEST(BoxTree, FindsExactlyWhatASearchOfEveryBoxFinds) {
  Monkey dice{1};
  const auto metres = [&](std::size_t most) { return static_cast<float>(dice.below(most)); };
  const auto any_box = [&] { return Box::at({metres(100), metres(50)}, {1 + metres(20), 1 + metres(5)}); };
  std::vector<Box> boxes(200);
  std::ranges::generate(boxes, any_box);
  const BoxTree tree{boxes};

  for (int trial = 0; trial < 200; ++trial) {
    const Box area = any_box();
    std::vector<std::size_t> found;
    std::vector<std::size_t> expected;
    tree.for_each_in(area, [&](std::size_t index) { found.push_back(index); });
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      if (boxes[index].overlaps(area)) expected.push_back(index);
    }
    std::ranges::sort(found);
    ASSERT_EQ(found, expected);
  }
}

TEST(BoxGrid, VisitsWhatItsTreeDoesInTheSameOrder) {
  Monkey dice{2};
  const auto tenths = [&](std::size_t most) { return static_cast<float>(dice.below(most * 10)) / 10; };
  for (const std::size_t largest : {1U, 6U, 400U}) {
    std::vector<Box> boxes(300);
    for (Box& box : boxes) box = Box::at({1900 + tenths(60), tenths(30)}, {tenths(largest), tenths(largest)});
    const BoxTree tree{boxes};
    const BoxGrid grid{boxes};
    for (int trial = 0; trial < 5000; ++trial) {
      const Box area = Box::at({1895 + tenths(70), tenths(40) - 5}, {tenths(3), tenths(3)});
      std::vector<std::size_t> found;
      std::vector<std::size_t> expected;
      tree.for_each_in(area, [&](std::size_t index) { expected.push_back(index); });
      grid.any_in(area, [&](std::size_t index) { return (found.push_back(index), false); });
      ASSERT_EQ(found, expected);
    }
  }
}

TEST(Geometry, ALineEntersABoxButDoesNotGrazeIt) {
  const Box box{{2, 0}, {4, 1}};
  EXPECT_EQ(entry({0, 0.5F}, {8, 0.5F}, box), 0.25F);
  EXPECT_EQ(entry({0, 1}, {8, 1}, box), std::nullopt);
  EXPECT_EQ(entry({0, 0.5F}, {1.5F, 0.5F}, box), std::nullopt);
  EXPECT_EQ(entry({3, 0.5F}, {3, 5}, box), 0.0F);
}

TEST(Json, RefusesDepthBeyondTheLimit) {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_EQ(error_from([&] { parse_json(nested(32)); }), "no error");
  EXPECT_EQ(error_from([&] { parse_json(nested(33)); }), "nested more than 32 levels deep");
  EXPECT_EQ(error_from([&] { parse_json(nested(1'000'000)); }), "nested more than 32 levels deep");
}

TEST(Json, NamesTheLineOfASyntaxErrorAndARepeatedKey) {
  EXPECT_TRUE(says(error_from([] { parse_json("{\n\"a\": 1\n\"b\": 2}"); }), "line 3"));
  EXPECT_TRUE(says(error_from([] { parse_json(R"({"a": 1, "a": 2})"); }), R"("a" is given twice)"));
}

TEST(Text, ReadsOnlyWholeFiniteNumbers) {
  EXPECT_EQ(to_number("15.3"), 15.3);
  for (const char* text : {"", "1,5", "3m", "nan", "inf", "1e999"})
    EXPECT_EQ(to_number(text), std::nullopt) << text;
}

TEST(Tick, RoundsSecondsToTheNearest) {
  EXPECT_EQ((0.1_s).count, 6);
  EXPECT_EQ((0.15_s).count, 9);
  EXPECT_EQ(Tick::from_seconds(0.024).count, 1);
  EXPECT_EQ(Tick::from_seconds(0.026).count, 2);
}

TEST(Json, ATrailingCommaIsFineAndCommasInTextStay) {
  const Json clean{{"a", {1, 2}}, {"b", "x,] \",} \\"}, {"c", "// ,]"}};
  const std::string typed = R"({"a": [1, 2, /* "3, */ ], "b": "x,] \",} \\", "c": "// ,]", // "last,
  })";
  EXPECT_EQ(parse_json(typed), clean);
  EXPECT_TRUE(says(error_from([] { parse_json("[1,,]"); }), "column 5"));
  for (const char* cut_short : {"[1, /*", "[\"a\\", "[1, /"})
    EXPECT_TRUE(says(error_from([&] { parse_json(cut_short); }), "not JSON"));
}

}  // namespace
}  // namespace story
