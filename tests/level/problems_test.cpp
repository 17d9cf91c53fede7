#include "story/level/problems.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/base/alphabet.hpp"
#include "story/level/level_file.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

/// On a street with a wall at x = 10, and a floor at y = 4 beyond it.
std::string problems_with(std::string_view things) {
  const std::string text = fmt::format(R"({{"format": 1, "name": "A", "size": [40, 20], "things": [{}
      {{"kind": "self", "at": [4, 0]}}, {{"kind": "exit", "at": [2, 0]}}, {{"kind": "wall", "at": [9.8, 0], "size": [0.4, 8]}},
      {{"kind": "wall", "at": [10.2, 3.6], "size": [10, 0.4]}}]}})",
                                       things);
  return describe(parse_level(parse_json(text)).problems, "a");
}

TEST(Problems, NameWhatAMakerWouldSee) {
  EXPECT_EQ(
      problems_with(
          R"({"kind": "guard", "at": [15, 4]}, {"kind": "crate", "at": [25, 0]}, {"kind": "guard", "at": [25, 1]},
      {"kind": "lift", "at": [18, 0], "shaft": "a"}, {"kind": "lift", "at": [18, 4], "shaft": "a"},)"),
      "");
  for (const auto& [things, words] : std::vector<std::pair<std::string, std::string>>{
           {R"({"kind": "guard", "id": "al", "at": [25, 4]},)",
            R"(warning: thing 1 (guard "al"): at: in mid-air)"},
           {R"({"kind": "stairs", "at": [25, 4]}, {"kind": "stairs", "at": [25, 0]},)",
            "thing 1 (stairs): at: in mid-air"},
           {R"({"kind": "lift", "at": [15, 6]}, {"kind": "lift", "at": [15, 0]},)",
            "thing 1 (lift): at: in mid-air"},
           {R"({"kind": "glass", "at": [9.95, 4], "size": [0.1, 3]},)",
            "thing 1 (glass): at: buried in a wall"},
           {R"({"kind": "door", "at": [10, 0]},)", "thing 1 (door): at: buried in a wall"},
           {R"({"kind": "switch", "at": [10, 1.2]},)", "thing 1 (switch): at: buried in a wall"},
           {R"({"kind": "lamp", "at": [15, 3]}, {"kind": "lamp", "at": [15, 3]},)",
            "thing 2 (lamp): at: on the same spot as its twin, thing 1"},
           {R"({"kind": "lift", "at": [15, 0]},)", "thing 1 (lift): shaft: no other lift"},
           {R"({"kind": "sign", "at": [15, 4], "text": "OK \u9280\u884c"},)",
            "text: the game's font lacks \"\u9280\u884c\", from character 4 on"}})
    EXPECT_TRUE(says(problems_with(things), words));
}

TEST(Signs, HaveTubesForEveryCharacterOfTheFont) {
  const Json neon = parse_json(contents_of(source_file("assets/art/neon.json")));
  std::string drawn;
  for (const auto& letter : neon["letters"].items()) drawn += letter.key();
  for (const auto& group : neon["composed"].items()) {
    for (const std::string_view part : characters_of(group.key()))
      EXPECT_TRUE(neon["letters"].contains(part)) << part;
    drawn += group.value().get<std::string>();
  }
  for (std::size_t range = 0; font_ranges[range] != 0; range += 2) {
    for (unsigned code = font_ranges[range]; code <= font_ranges[range + 1]; ++code) {
      const std::string character = Json::parse(fmt::format(R"("\u{:04x}")", code));
      EXPECT_NE(drawn.find(character), std::string::npos) << character;
      EXPECT_EQ(undrawable_in(character), "");
    }
  }
}

}  // namespace
}  // namespace story
