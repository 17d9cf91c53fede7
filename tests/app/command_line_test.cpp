#include "story/app/command_line.hpp"

#include <sstream>

#include <nlohmann/json.hpp>

#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/sample_pack.hpp"

namespace story {
namespace {

class CommandLine : public testing::Test {
 protected:
  const TempFolder home;
  const std::string level = to_text(source_file("tests/plans/lights-out.json"));
  std::string out;
  std::string errors;

  int call(std::vector<std::string> arguments) {
    std::ostringstream out_stream;
    std::ostringstream error_stream;
    const ExitStatus status = run_command_line(
        std::move(arguments), {{Paths::find().data, {home.path() / "player"}}, out_stream, error_stream});
    out = out_stream.str();
    errors = error_stream.str();
    return static_cast<int>(status);
  }

  std::string file(std::string_view name, std::string_view text = "") const {
    return to_text(home.write(name, text));
  }

  Json run_json(std::string_view plan, std::vector<std::string> arguments = {}) {
    arguments.insert(arguments.begin(), {"run", level, "--json"});
    if (!plan.empty()) arguments.insert(arguments.end(), {"--plan", file("a.plan", plan)});
    EXPECT_EQ(call(arguments), 0) << errors;
    return Json::parse(out);
  }
};

TEST_F(CommandLine, GeneratePrintsALevelThatChecksClean) {
  ASSERT_EQ(call({"generate", "--date", "2027-01-04"}), 0) << errors;
  EXPECT_EQ(errors, "");
  Json monday = Json::parse(out);
  EXPECT_EQ(monday["generator"]["date"], "2027-01-04");
  EXPECT_EQ(call({"check", file("monday.json", out)}), 0);
  EXPECT_EQ(errors, "");

  ASSERT_EQ(call({"generate", "--seed", "020822", "--depth", "1"}), 0) << errors;
  monday["generator"].erase("date");
  EXPECT_EQ(Json::parse(out), monday);
}

TEST_F(CommandLine, GenerateRefusesWhatItCannotMake) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"generate"}, "--seed or --date"},
           {{"generate", "--seed", "-1"}, "whole number"},
           {{"generate", "--seed", "1", "--depth", "6"}, "--depth"},
           {{"generate", "--seed", "1", "--depth", "1", "--selves", "3"}, "a depth of at least 2"},
           {{"generate", "--seed", "1", "--without", "gravity"}, "gravity"},
           {{"generate", "--date", "2027-02-30"}, "such as 2027-01-31"},
           {{"generate", "--date", "2027-02-01", "--depth", "2"}, "excludes"}}) {
    EXPECT_EQ(call(arguments), 2) << cause;
    EXPECT_NE(errors.find(cause), std::string::npos) << errors;
    EXPECT_EQ(out, "");
  }
}

TEST_F(CommandLine, SolvePrintsOnlyAPlanThatRunWinsWith) {
  ASSERT_EQ(call({"solve", level}), 0) << errors;
  EXPECT_EQ(errors.find('\r'), std::string::npos) << "there is no progress line off a terminal";
  EXPECT_EQ(run_json(std::string(out))["outcome"], "won");
}

TEST_F(CommandLine, SolveGivesItsVerdictAsJson) {
  const std::string side_door = to_text(source_file("tests/plans/side-door.json"));
  ASSERT_EQ(call({"solve", side_door, "--json"}), 0) << errors;
  Json won = Json::parse(out);
  EXPECT_EQ(won["plan"].front(), "link street-switch door");
  won.erase("plan");
  EXPECT_EQ(won, (Json{{"verdict", "won"}, {"links", 1}, {"selves", 1}, {"depth", 0}}));

  EXPECT_EQ(call({"solve", side_door, "--json", "--without", "street-switch"}), 1);
  EXPECT_EQ(
      Json::parse(out),
      (Json{{"verdict", "impossible"},
            {"because", "the door bars the way to the terminal, and nothing on circuit 1 can be set off"}}));

  const std::string held_door = to_text(source_file("tests/plans/held-door.json"));
  EXPECT_EQ(call({"solve", held_door, "--json", "--without", "red", "--seconds", "1"}), 1);
  EXPECT_EQ(Json::parse(out)["verdict"], "impossible");

  const std::string too_far =
      to_text(home.write("far.json", R"({"format": 1, "name": "Far", "size": [60, 10], "pounce": 0,
      "time_limit": {"standard": 2}, "things": [{"kind": "self", "at": [2, 0]}, {"kind": "exit", "at": [55, 0]}]})"));
  EXPECT_EQ(call({"solve", too_far, "--json", "--seconds", "1"}), 1);
  EXPECT_EQ(Json::parse(out), (Json{{"verdict", "unknown"}}));

  for (const char* id : {"nothing", "terminal"}) {
    EXPECT_EQ(call({"solve", side_door, "--without", id}), 2);
    EXPECT_TRUE(says(errors, id));
  }
}

TEST_F(CommandLine, ContinueFindsTheSavesAfterThePlayersFolderHasMoved) {
  const std::string text = contents_of(source_file("tests/faults/long.json"));
  ASSERT_EQ(
      call({"run", file("player/Levels/long.json", text), "--autosave", "--plan", file("a.plan", "wait 25")}),
      0);
  const Path moved = home.path() / "new-pc";
  std::filesystem::rename(home.path() / "player", moved);
  std::ostringstream report;
  std::ostringstream messages;
  EXPECT_EQ(run_command_line({"run", to_text(moved / "Levels" / "long.json"), "--continue"},
                             {{Paths::find().data, {moved}}, report, messages}),
            ExitStatus::done);
  EXPECT_TRUE(says(report.str(), "tick 1200"));
  EXPECT_EQ(messages.str(), "");
}

TEST_F(CommandLine, SolveFailsWithOneAndRefusesBadArgumentsWithTwo) {
  EXPECT_EQ(call({"solve", "--forbid", "Link", "--forbid", "violence", level}), 1);
  EXPECT_EQ(out, "");
  EXPECT_TRUE(says(errors, "lights-out.json: none found in"));
  for (const char* seconds : {"0", "-1", "nan", "soon"})
    EXPECT_EQ(call({"solve", level, "--seconds", seconds}), 2) << seconds;
  EXPECT_EQ(call({"solve", level, "--forbid", "doors"}), 2);
  EXPECT_EQ(call({"solve", "missing.json"}), 2);
}

TEST_F(CommandLine, HelpAndVersionSucceedAndAWrongArgumentIsTwo) {
  EXPECT_EQ(call({"--help"}), 0);
  EXPECT_TRUE(says(out, "check"));
  EXPECT_EQ(call({"--version"}), 0);
  EXPECT_TRUE(says(out, "Second Story 0."));
  EXPECT_EQ(call({"run", level, "--difficulty", "easy"}), 2);
  EXPECT_TRUE(says(errors, "relaxed"));
  EXPECT_EQ(call({"fly"}), 2);
  for (const char* command : {"run", "check", "play", "watch"}) {
    EXPECT_EQ(call({command, "nowhere.json"}), 2);
    EXPECT_TRUE(says(errors, "nowhere.json: cannot be read"));
  }
}

TEST_F(CommandLine, RunReportsADeathWithItsCardsAndWritesNothing) {
  const Json report = run_json("wait 33\nlink street-switch door\nuse street-switch\nwalk 12");
  EXPECT_EQ(report["outcome"], "dead");
  EXPECT_EQ(report["cause"], "shot");
  EXPECT_EQ(report["things"]["blue"]["state"], "dead");
  EXPECT_EQ(report["things"]["door"].dump(), R"({"at":[8.2,0.0],"links":[],"on":true})");
  EXPECT_TRUE(report["things"].contains("blue-pack"));
  ASSERT_EQ(report["saves"].size(), 3);
  EXPECT_EQ(report["saves"][0]["number"], 4);
  EXPECT_NEAR(report["saves"][0]["age"].get<double>(), report["tick"].get<double>() / 60 - 30, 0.001);
  EXPECT_FALSE(report["saves"][0].contains("file"));
  EXPECT_FALSE(std::filesystem::exists(home.path() / "player"));
}

TEST_F(CommandLine, ContinueAndFromGoOnExactlyWhereASaveWasMade) {
  EXPECT_EQ(call({"run", level, "--continue"}), 2);
  const Json straight = run_json("link street-switch lamp\nuse street-switch\nuntil tick 1500");
  const Json saved = run_json("link street-switch lamp\nuse street-switch\nuntil tick 1300", {"--autosave"});
  EXPECT_EQ(run_json("until tick 1500", {"--continue"})["hash"], straight["hash"]);
  const Json from_older =
      run_json("rewind 4\nexpect tick 360\nuntil tick 1500", {"--from", saved["saves"][1]["file"]});
  EXPECT_EQ(from_older["hash"], straight["hash"]);
  EXPECT_EQ(names_in(to_path(saved["saves"][0]["file"].get<std::string>()).parent_path()).size(), 3);
}

TEST_F(CommandLine, ARecordedRunReplaysToTheSameHash) {
  const std::string replay = file("a.replay");
  const Json recorded =
      run_json(contents_of(source_file("tests/plans/lights-out-retry.plan")), {"--record", replay});
  const Json replayed = run_json("", {"--replay", replay});
  EXPECT_EQ(replayed["outcome"], "won");
  EXPECT_EQ(replayed["hash"], recorded["hash"]);
  EXPECT_EQ(call({"run", level, "--from", replay}), 2);
  EXPECT_TRUE(says(errors, "a.replay: it is not a save"));
}

TEST_F(CommandLine, AFailedStepIsOneAndStillReports) {
  EXPECT_EQ(call({"run", level, "--json", "--plan", file("a.plan", "wait 1\nexpect door on true")}), 1);
  EXPECT_TRUE(says(errors, "a.plan:2: expect door on true: on is false"));
  EXPECT_EQ(Json::parse(out)["tick"], 60);
}

TEST_F(CommandLine, CheckPlaysTheProofAndThePlansBeside) {
  EXPECT_EQ(call({"check", level}), 0);
  EXPECT_TRUE(says(out, "lights-out-retry.plan: passed"));
  const auto with_proof = [&](std::string_view step) {
    Json document = Json::parse(contents_of(source_file("tests/plans/window.json")));
    document["proof"] = {"pounce guard", "punch", "use terminal", step};
    return file("mine.json", document.dump());
  };
  EXPECT_EQ(call({"check", with_proof("walk exit")}), 0) << errors;
  EXPECT_EQ(call({"check", with_proof("walk 20")}), 1);
  EXPECT_TRUE(says(errors, "mine.json: proof: it does not win"));
}

TEST_F(CommandLine, CheckTakesAPackAndNamesWhatIsBrokenInIt) {
  PackFiles pack = sample_pack();
  EXPECT_EQ(call({"check", file("good.zip", pack.zipped())}), 0);
  EXPECT_EQ(errors, "");
  EXPECT_TRUE(says(out, "3 missions, no errors"));
  pack.files["missions/back-door.json"] = "{";
  pack.files["art/torn.png"] = std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1", 24);
  EXPECT_EQ(call({"check", file("bad.zip", pack.zipped())}), 1);
  EXPECT_TRUE(says(errors, "back-door.json: it is not JSON"));
  EXPECT_TRUE(says(errors, "torn.png: it cannot be drawn"));
  EXPECT_TRUE(says(out, "03-three.json: proof: passed"));
  EXPECT_EQ(call({"check", file("none.zip", "junk")}), 2);
  EXPECT_TRUE(is_missing(home.path() / "player"));
}

TEST_F(CommandLine, AScreenshotShowsAPacksPictureAndEverySign) {
  const auto picture_of = [&](const std::string& of) {
    EXPECT_EQ(call({"run", of, "--screenshot", file("shot.png")}), 0);
    return contents_of(home.path() / "shot.png");
  };
  for (const auto& [name, bytes] : sample_pack().files) file("pack/" + name, bytes);
  const std::string mission = to_text(home.path() / "pack/missions/01-one.json");
  const std::string with_picture = picture_of(mission);
  EXPECT_EQ(picture_of(mission), with_picture);
  file("pack/art/logo.svg", "torn");
  EXPECT_NE(picture_of(mission), with_picture);

  const std::string signs = contents_of(source_file("tests/faults/signs.json"));
  const std::string whole = picture_of(file("signs.json", signs));
  for (const char* character : {"\\u00c9", "/", "\\u0411"}) {
    std::string lacking = signs;
    replace_all(lacking, character, " ");
    EXPECT_NE(picture_of(file("signs.json", lacking)), whole) << character;
  }
}

TEST_F(CommandLine, ALevelWithAnErrorFailsACheckAndCannotBeRun) {
  const std::string broken =
      file("{}%s.json",
           R"({"format": 1, "name": "x", "size": [9, 9], "things": [{"kind": "ghost", "at": [1, 1]}]})");
  EXPECT_EQ(call({"check", broken, level}), 1);
  EXPECT_EQ(call({"run", broken}), 2);
  EXPECT_TRUE(says(errors, "{}%s.json: error: thing 1: kind: expected"));
}

TEST_F(CommandLine, EveryMissionNamesOnlyArtThatExists) {
  std::vector<std::string> arguments{"check"};
  for (const PlanCase& mission : plans_under(source_file("levels")))
    arguments.push_back(to_text(mission.level));
  EXPECT_EQ(call(arguments), 0);
  EXPECT_EQ(errors, "");
}

TEST_F(CommandLine, AScreenshotNeedsNoDisplayAndShowsTheLastTick) {
  const std::string lit = file("lit.png");
  const std::string dark = file("dark.png");
  run_json("use street-switch\nwait 1", {"--screenshot", dark});
  run_json("cut street-switch\nuse street-switch\nwait 0.98", {"--screenshot", lit});
  using namespace std::string_literals;
  EXPECT_EQ(contents_of(to_path(lit)).substr(12, 12), "IHDR\0\0\x05\x00\0\0\x02\xd0"s);
  EXPECT_NE(contents_of(to_path(lit)), contents_of(to_path(dark)));
}

}  // namespace
}  // namespace story
