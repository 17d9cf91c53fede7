// The real program at each documented limit and just beyond it. The caps are far above what it needs: they
// stop a runaway, and do not measure speed.

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>
#include <zstd.h>

#include "story/history/archive.hpp"
#include "story/level/kinds.hpp"
#include "story/level/level_file.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (; times > 0; --times) result += text;
  return result;
}

std::string frame_of(const std::string& text) {
  std::string frame(ZSTD_compressBound(text.size()), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), text.data(), text.size(), 1));
  return frame;
}

std::string as_utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

Json small_level() {
  return Json::parse(R"({"format": 1, "name": "A", "size": [2000, 500],
                         "things": [{"kind": "self", "at": [1, 0]}, {"kind": "exit", "at": [4, 0]}]})");
}

enum class Layout { spread, piled };

/// The kinds take turns, and each device is linked to the next of its kind.
Json full_level(const std::vector<Kind>& kinds, Layout layout) {
  Json level = small_level();
  Json& things = level["things"];
  for (std::size_t index = 0; things.size() < most_things; ++index) {
    const Kind kind = kinds[index % kinds.size()];
    const std::size_t place = layout == Layout::spread ? index / kinds.size() : 0;
    Json thing{{"kind", name_of(kind)},
               {"id", std::to_string(index)},
               {"at", {100 + place % 900 * 2, place / 900 * 4}}};
    if (info(kind).sized()) thing["size"] = {1, 1};
    if (info(kind).device && index >= kinds.size()) thing["links"] = {std::to_string(index - kinds.size())};
    if (kind == Kind::guard) thing["patrol"] = {100, 1900};
    things.push_back(std::move(thing));
  }
  return level;
}

class Limits : public testing::Test {
 protected:
  /// Runs the game in the folder, and gives its exit status. Going over a cap gives none of the game's own.
  int call(const std::string& arguments) {
    const std::string command =
        fmt::format("cd '{}' && SECOND_STORY_HOME=home prlimit --data={} --cpu=30 '{}' {} >out 2>errors",
                    to_text(folder.path()), 512 * megabyte, STORY_GAME, arguments);
    const int status = std::system(command.c_str());
    errors = contents_of(folder.path() / "errors");
    const bool ran_out = errors.find("bad_alloc") != std::string::npos;
    return WIFEXITED(status) && !ran_out ? WEXITSTATUS(status) : -1;
  }

  testing::AssertionResult plays(const std::string& level, const std::string& plan = "wait 1") {
    folder.write("a.json", level);
    folder.write("a.plan", plan);
    const int status = call("run a.json --plan a.plan --json");
    return testing::AssertionResult(status == 0) << "exit status " << status << ": " << errors.substr(0, 300);
  }

  testing::AssertionResult refuses(const std::string& option, const std::string& bytes,
                                   std::string_view cause) {
    folder.write("a.json", small_level().dump());
    folder.write("bad", bytes);
    const int status = call(option.empty() ? "run bad" : "run a.json " + option + " bad");
    if (status != 2 || !says(errors, "bad"))
      return testing::AssertionFailure() << "exit status " << status << ": " << errors.substr(0, 300);
    return says(errors, cause);
  }

  const TempFolder folder;
  std::string errors;
};

TEST_F(Limits, EightMegabytes) {
  std::string text = small_level().dump();
  text.resize(largest_level_file, ' ');
  EXPECT_TRUE(plays(text));
  EXPECT_TRUE(refuses("", text + " ", "limit of 8 MB"));
  EXPECT_EQ(call("run /dev/zero"), 2) << errors;
}

TEST_F(Limits, EightMegabytesOfTheCostliestKinds) {
  const std::string start = small_level().dump().insert(1, R"("extra": [@0], )");
  for (const std::string_view item : {"{},", "[],", R"({"":{}},)", "\"\",", "10,"}) {
    std::string text = start;
    replace_all(text, "@", repeated(item, (largest_level_file - start.size()) / item.size()));
    EXPECT_TRUE(plays(text)) << item;
  }
  Json level = small_level();
  for (int key = 0; key < 500'000; ++key) level[std::to_string(key)] = 0;
  EXPECT_TRUE(plays(level.dump()));
}

TEST_F(Limits, ThirtyTwoLevelsOfNesting) {
  const auto nested = [](std::size_t depth) {
    return small_level().dump().insert(
        1, R"("extra": )" + repeated("[", depth - 1) + repeated("]", depth - 1) + ",");
  };
  EXPECT_TRUE(plays(nested(32)));
  EXPECT_TRUE(refuses("", nested(33), "32 levels"));
  EXPECT_TRUE(refuses("", nested(3'000'000), "32 levels"));
}

TEST_F(Limits, TwentyThousandThingsOfEachKind) {
  for (std::size_t index = 0; index < names_of(Kind{}).size(); ++index) {
    const auto kind = static_cast<Kind>(index);
    if (kind == Kind::self) continue;
    EXPECT_TRUE(plays(full_level({kind}, Layout::spread).dump())) << name_of(kind) << ", spread";
    EXPECT_TRUE(plays(full_level({kind}, Layout::piled).dump())) << name_of(kind) << ", piled";
  }
  Json level = full_level({Kind::hook}, Layout::piled);
  level["things"].push_back({{"kind", "hook"}, {"at", {1, 1}}});
  EXPECT_TRUE(refuses("", level.dump(), "limit of 20000"));
}

TEST_F(Limits, TenThousandGuardsAmongAsManyOtherThings) {
  for (const Kind kind : {Kind::crate, Kind::lamp, Kind::door, Kind::stairs, Kind::wall})
    EXPECT_TRUE(plays(full_level({Kind::guard, kind}, Layout::spread).dump())) << name_of(kind);
  EXPECT_TRUE(plays(full_level({Kind::guard, Kind::crate}, Layout::piled).dump()));
}

TEST_F(Limits, TheSizeOfALevelAndItsSelves) {
  for (const Pair& size : {Pair{2000.5, 500}, Pair{2000, 500.5}, Pair{1e300, 1e300}}) {
    Json level = small_level();
    level["size"] = size;
    EXPECT_TRUE(refuses("", level.dump(), "size"));
  }
  Json level = small_level();
  for (int x = 1995; x < 2000; ++x) level["things"].push_back({{"kind", "self"}, {"at", {x, 498}}});
  EXPECT_TRUE(plays(level.dump()));
  level["things"].push_back({{"kind", "self"}, {"at", {9, 0}}});
  EXPECT_TRUE(refuses("", level.dump(), "6 selves"));
}

TEST_F(Limits, WhatASaveOrAReplayUnpacksTo) {
  const std::string too_long = frame_of(std::string(largest_archive + 1, ' '));
  const std::string too_many = frame_of("[" + repeated("{},", largest_archive / 3 - 1) + "0]");
  for (const char* option : {"--from", "--replay"}) {
    EXPECT_TRUE(refuses(option, too_long, "limit of 64 MB"));
    EXPECT_TRUE(refuses(option, too_many, "limit of 4 million values"));
  }
}

TEST_F(Limits, AFullLevelIsSavedAndARunTooLongToOpenIsNotRecorded) {
  folder.write("a.json", full_level({Kind::guard}, Layout::spread).dump());
  folder.write("a.plan", "wait 1");
  ASSERT_EQ(call("run a.json --plan a.plan --autosave --record a.replay"), 0) << errors;
  EXPECT_EQ(call("run a.json --continue"), 0) << errors;
  EXPECT_EQ(call("run a.json --replay a.replay"), 0) << errors;

  EXPECT_TRUE(says(error_from([] { pack_archive({{"text", std::string(largest_archive, 'a')}}); }), "64 MB"));
  EXPECT_TRUE(says(error_from([] {
                     pack_archive({{"list", std::vector<int>(most_json_values)}});
                   }),
                   "values"));
}

TEST_F(Limits, FilesAsPeopleTypeThem) {
  ASSERT_TRUE(plays(small_level().dump(), "walk 2\nwait 1\n"));
  const std::string clean = contents_of(folder.path() / "out");
  ASSERT_TRUE(
      plays("\xEF\xBB\xBF// Caf\xC3\xA9\r\n{\"format\": 1, \"name\": \"A\", \"size\": [2000, "
            "500],\r\n\"things\": [\r\n"
            "\t{\"kind\": \"Self\", \"at\": [1, 0]}, /* out */ {\"kind\": \"EXIT\", \"at\": [4, 0]}]}\r\n",
            "\xEF\xBB\xBF# Caf\xC3\xA9\r\n  Walk\t2  # there\r\n\r\nwait 1"));
  EXPECT_EQ(contents_of(folder.path() / "out"), clean);
  EXPECT_EQ(errors, "");
}

TEST_F(Limits, AnotherEncodingIsToldToBeSavedAsUtf8) {
  const std::string level = small_level().dump();
  for (const std::string& text :
       {as_utf16(level), as_utf16(level).substr(2), as_utf16(level).substr(3).insert(0, 1, '\0'),
        std::string(R"({"name": "Caf)") + "\xE9\"}"})
    EXPECT_TRUE(refuses("", text, "save it as UTF-8"));
  for (const std::string& text : {as_utf16("wait 1"), std::string("use caf\xE9")})
    EXPECT_TRUE(refuses("--plan", text, "save it as UTF-8"));
  EXPECT_TRUE(refuses("", R"({"name": })", "line 1, column 10"));
  EXPECT_FALSE(says(errors, "UTF-8"));
}

}  // namespace
}  // namespace story
