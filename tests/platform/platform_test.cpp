#include <nlohmann/json.hpp>

#include "story/platform/folders.hpp"
#include "story/platform/json_file.hpp"
#include "story/platform/safe_write.hpp"
#include "story/settings/settings.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

TEST(Folders, DocumentsIsWhereTheDesktopSays) {
  const Path home = "/home/z";
  EXPECT_EQ(documents_folder("", home), home / "Documents");
  EXPECT_EQ(
      documents_folder("# XDG_DOCUMENTS_DIR=\"$HOME/No\"\nXDG_DOCUMENTS_DIR=\"$HOME/Meine Bücher\"\n", home),
      home / to_path("Meine Bücher"));
  EXPECT_EQ(documents_folder("XDG_DOCUMENTS_DIR=\"/mnt/docs\"\r\n", home), "/mnt/docs");
}

TEST(SafeWrite, ANewFileNeverReplacesAnOldOne) {
  const TempFolder folder;
  const Path file = folder.path() / "deep" / to_path("日本.txt");
  EXPECT_TRUE(write_new_file(real_disk(), file, "first"));
  EXPECT_FALSE(write_new_file(real_disk(), file, "second"));
  EXPECT_EQ(contents_of(file), "first");
  EXPECT_EQ(names_in(file.parent_path()), std::vector<std::string>{"日本.txt"});
}

TEST(JsonFile, SettingsComeBackAsTheyWereStored) {
  const TempFolder folder;
  const Settings stored{.difficulty = Difficulty::swift, .autosave_seconds = 3, .foresight = false};
  Settings read;
  EXPECT_EQ(write_json_file(real_disk(), folder.path() / "settings.json", stored.to_json()), std::nullopt);
  EXPECT_EQ(read_json_file(real_disk(), folder.path() / "settings.json",
                           [&](const Json& json) { read = Settings::from_json(json); }),
            std::nullopt);
  EXPECT_EQ(read, stored);
}

TEST(JsonFile, OneThatCannotBeUsedIsReportedAndKept) {
  const TempFolder folder;
  const std::string text = R"({"format": 1, "autosave_seconds": 2})";
  const auto trouble = read_json_file(real_disk(), folder.write("settings.json", text), Settings::from_json);
  EXPECT_TRUE(
      says(trouble.value_or(""), "settings.json: autosave_seconds: expected a number from 3 to 60, not 2"));
  EXPECT_EQ(contents_of(folder.path() / "settings.json.unread-1"), text);
}

}  // namespace
}  // namespace story
