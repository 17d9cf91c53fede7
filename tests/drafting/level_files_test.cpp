#include "story/drafting/level_files.hpp"

#include "story/drafting/recovery.hpp"
#include "story/level/level_file.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

Level level_named(std::string name) {
  Level level = Workfile::untitled().level;
  level.name = std::move(name);
  return level;
}

TEST(Workfile, AnyNameSavesInsideTheFolderAndReadsAsTyped) {
  const TempFolder folder;
  for (const auto& [name, file] :
       std::initializer_list<std::pair<std::string, std::string>>{{"Test?", "test.json"},
                                                                  {"test", "test-2.json"},
                                                                  {"A/B: 1", "a-b-1.json"},
                                                                  {"CON", "con-level.json"},
                                                                  {"COM1", "com1-level.json"},
                                                                  {"Comet", "comet.json"},
                                                                  {"Zoë", "zoë.json"},
                                                                  {"../../%s##", "s.json"},
                                                                  {"...", "level.json"}}) {
    Workfile workfile = Workfile::untitled();
    workfile.save(real_disk(), level_named(name), folder.path());
    EXPECT_EQ(workfile.file, folder.path() / to_path(file));
    EXPECT_EQ(load_draft(workfile.file).level.name, name);
  }
}

TEST(Workfile, ADraftWithErrorsOpensAndSavingLosesNothingOfIt) {
  const TempFolder folder;
  const std::string typed = R"({"format": 1, "name": "Draft", "size": [20, 8], "mood": "grim", // so far
      "things": [{"kind": "piano", "at": [1, 0]}, {"kind": "door", "at": [3, 0], "links": ["nothing"], "swing": "up"}]})";
  Workfile workfile = Workfile::open(real_disk(), folder.write("draft.json", typed));
  workfile.save(real_disk(), workfile.level, folder.path());
  for (const std::string_view part : {"grim", "piano", "nothing", "\"up\""})
    EXPECT_TRUE(says(contents_of(workfile.file), part));
  EXPECT_EQ(contents_of(folder.path() / "draft.json.bak"), typed);
}

TEST(Workfile, NoticesWhenSomethingElseWritesItsFile) {
  const TempFolder folder;
  Workfile workfile = Workfile::untitled();
  workfile.save(real_disk(), level_named("Shared"), folder.path());
  EXPECT_FALSE(workfile.has_changed_on_disk(real_disk()));
  folder.write("shared.json", level_text(level_named("Theirs")));
  EXPECT_TRUE(workfile.has_changed_on_disk(real_disk()));
}

TEST(Workfile, InstallingALevelTwiceMakesOneFileAndReplacesNone) {
  const TempFolder folder;
  Level level = level_named("Gift");
  const auto install = [&] { return install_level(real_disk(), folder.path(), level_text(level), "pasted"); };
  const Path first = install();
  EXPECT_EQ(install(), first);
  level.author = "Another";
  EXPECT_EQ(install().filename(), "gift-2.json");
  EXPECT_TRUE(says(error_from([&] { install_level(real_disk(), folder.path(), "[]", "pasted"); }), "pasted"));
}

TEST(Recovery, KeepsUnsavedWorkAndOnlyThat) {
  const TempFolder folder;
  const Workfile saved = Workfile::untitled();
  std::vector<std::string> troubles;
  Recovery recovery{folder.path()};
  recovery.keep_now(saved, level_named("Unsaved"));
  folder.write("damaged.json", "{");
  const std::vector<Recovered> found = find_recovered(folder.path(), troubles);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found.front().level, level_named("Unsaved"));
  EXPECT_TRUE(says(troubles.at(0), "damaged.json"));

  recovery.keep_now(saved, saved.level);
  EXPECT_TRUE(find_recovered(folder.path(), troubles).empty());
}

}  // namespace
}  // namespace story
