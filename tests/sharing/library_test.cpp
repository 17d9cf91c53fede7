#include "story/sharing/library.hpp"

#include "story/drafting/level_files.hpp"
#include "story/level/level_file.hpp"
#include "story/sharing/level_code.hpp"
#include "story/sharing/packs.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/sample_pack.hpp"

namespace story {
namespace {

class Library : public testing::Test {
 protected:
  using Type = LibraryEntry::Type;

  const TempFolder home;
  const PlayerFolder player{home.path()};
  const std::string text = "// mine\n" + contents_of(source_file("tests/plans/lights-out.json"));
  const LibraryEntry level{Type::level, home.write("Levels/mine.json", text)};
};

TEST_F(Library, ListsFoldersAndPacksButNotThePacksOwnFiles) {
  home.write("Levels/more/sent.zip", "");
  install_pack(player, sample_pack());
  std::vector<Type> types;
  for (const LibraryEntry& entry : list_library(player.levels())) types.push_back(entry.type);
  EXPECT_EQ(types, (std::vector{Type::level, Type::folder, Type::archive, Type::pack}));
  EXPECT_EQ(json_files_under(player.levels()), std::vector{level.path});
}

TEST_F(Library, ALevelCalledCampaignDoesNotTurnItsFolderIntoAPack) {
  const Path file = home.write("Levels/more/campaign.json", text);
  EXPECT_EQ(list_library(player.levels()).back().path, file);
}

TEST_F(Library, RenamesDuplicatesAndMovesWithoutLosingAnything) {
  home.write("Levels/mine.alt.plan", "wait 1");
  EXPECT_EQ(load_level(rename_entry(level, "Better")).level.name, "Better");
  EXPECT_EQ(contents_of(home.path() / "Levels/mine.json.bak"), text);
  EXPECT_EQ(load_level(duplicate_entry(level)).level.name, "Better copy");
  const Path folder = make_subfolder(player.levels(), "../Old: ones");
  EXPECT_EQ(folder, player.levels() / "old-ones");
  home.write("Levels/old-ones/mine.json", "another");
  move_to_folder(level, folder);
  EXPECT_EQ(names_in(folder), (std::vector<std::string>{"mine-2.alt.plan", "mine-2.json", "mine.json"}));

  const LibraryEntry pack{Type::pack, install_pack(player, sample_pack())};
  EXPECT_EQ(load_pack_file(rename_entry(pack, "Renamed")).id, "odd-jobs") << "so its progress stays";
  EXPECT_NE(load_pack_file(duplicate_entry(pack)).id, "odd-jobs");
}

TEST_F(Library, WhatIsDeletedComesBackEvenIfItsNameHasBeenTaken) {
  const Trashed trashed = move_to_trash(player, level.path);
  EXPECT_TRUE(list_library(player.levels()).empty());
  home.write("Levels/mine.json", "another");
  EXPECT_EQ(contents_of(restore(trashed)), text);
  EXPECT_EQ(contents_of(level.path), "another");
}

TEST_F(Library, KnowsAnotherVersionOfALevelFromAnotherLevel) {
  Level sent = load_level(level.path).level;
  const auto other = [&] { return other_version_of(real_disk(), player.levels(), level_text(sent), "sent"); };
  EXPECT_EQ(other(), std::nullopt) << "it is the same one";
  sent.things.back().at[0] += 1;
  EXPECT_EQ(other(), level.path);
  sent.author = "Someone else";
  EXPECT_EQ(other(), std::nullopt);
}

TEST(LevelCode, HoldsTheLevelAndItsProofThroughAChatWindow) {
  Level level = load_level(largest_mission()).level;
  level.proof = R"(["walk exit"])";
  const std::string code = level_code(level);
  EXPECT_EQ(code.find_first_of(" \n*_`~<>:"), std::string::npos);
  std::string wrapped = "Try this = hard: `";
  for (std::size_t at = 0; at < code.size(); at += at == 0 ? 4 : 57)
    wrapped += code.substr(at, at == 0 ? 4 : 57) + "\xC2\xAD\r\n> ";
  EXPECT_EQ(level_text_in(wrapped + "` and tell me"), level_text(level));

  level.briefing = code;
  EXPECT_EQ(level_text_in(level_text(level)), level_text(level)) << "JSON is taken as it is";
  EXPECT_TRUE(
      says(error_from([&] { level_text_in(code.substr(0, code.size() / 2)); }), "the code is cut short"));
  std::string mistyped = code;
  mistyped[200] = mistyped[200] == 'A' ? 'B' : 'A';
  EXPECT_TRUE(says(error_from([&] { level_text_in(mistyped); }), "the code: "));
}

}  // namespace
}  // namespace story
