#include "story/sharing/web_link.hpp"

#include <random>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/sharing/level_code.hpp"
#include "support/files.hpp"

namespace story {
namespace {

Level linked_sample() { return stage_in(source_file("tests/plans/window.json"))->level(); }

template <class What>
std::optional<What> linked_in(const std::string& text) {
  std::optional<Linked> linked = read_web_link(text);
  if (!linked || !std::holds_alternative<What>(*linked)) return std::nullopt;
  return std::get<What>(std::move(*linked));
}

TEST(WebLink, HoldsALevelInItsFragmentWithNothingThatNeedsEscaping) {
  const std::string link = web_link_to(linked_sample());
  EXPECT_EQ(linked_in<Level>(link), linked_sample());
  EXPECT_EQ(parse_level(parse_json(level_text_in(link))).level, linked_sample());
  EXPECT_EQ(link.find_first_of("+/ %?&", link.find('#')), std::string::npos);
}

TEST(WebLink, HoldsAReplayOrADay) {
  History won{run_plan(load_plan(source_file("tests/plans/window.plan")),
                       stage_in(source_file("tests/plans/window.json")))};
  History replay = linked_in<History>(web_link_to(won)).value();
  replay.seek(replay.latest());
  EXPECT_EQ(replay.run().world, won.run().world);
  const Date day = std::chrono::year(2027) / 2 / 28;
  EXPECT_EQ(linked_in<Date>("Try " + web_link_to(day) + ", it is hard."), day);
}

TEST(WebLink, SurvivesAnotherAddressAndAChatsWrappingAndQuoting) {
  std::string link = web_link_to(linked_sample());
  link.erase(0, link.find('#'));
  for (std::size_t at = 40; at < link.size(); at += 60) link.insert(at, "\r\n> ");
  EXPECT_EQ(linked_in<Level>("Look: <https://example.org/a/b/" + link + "> and tell me #job=soon"),
            linked_sample());
}

TEST(WebLink, CutAnywhereIsSaidToBeCutShort) {
  for (const std::string& link :
       {web_link_to(linked_sample()), web_link_to(std::chrono::year(2027) / 1 / 12)}) {
    for (std::size_t length = link.find('=') + 1; length < link.size(); ++length) {
      const std::string error = error_from([&] { read_web_link(link.substr(0, length)); });
      ASSERT_TRUE(error.starts_with("The link: it has been cut short")) << length << ": " << error;
    }
  }
}

TEST(WebLink, IsNeitherMadeNorReadBeyondItsLimit) {
  EXPECT_EQ(error_from([] { read_web_link("#level=" + std::string(longest_web_link + 1, 'A')); }),
            "The link: it is longer than the limit of 1000000 characters");
  Level noisy = linked_sample();
  std::mt19937 chance{1};
  while (noisy.briefing.size() < 2 * longest_web_link)
    noisy.briefing += static_cast<char>('a' + chance() % 26);
  EXPECT_TRUE(error_from([&] { web_link_to(noisy); }).starts_with("It is too large for a link"));
}

TEST(WebLink, IsNotFoundInOtherTextOrInALevelsOwnWords) {
  Level level = linked_sample();
  level.briefing = "After this, try #job=2027-01-01";
  EXPECT_FALSE(read_web_link(level_text(level)));
  EXPECT_FALSE(read_web_link("https://example.org/#about"));
}

}  // namespace
}  // namespace story
