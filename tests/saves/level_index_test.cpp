#include "story/saves/level_index.hpp"

#include <fmt/format.h>

#include "story/level/level_file.hpp"
#include "story/saves/playthrough.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

/// Levels with crates at different places have no crate in common.
std::string crates_level(std::string_view name, int first_crate, int count = 6) {
  std::string things = R"({"kind": "self", "at": [1, 0]}, {"kind": "exit", "at": [4, 0]})";
  for (int index = 0; index < count; ++index)
    things += fmt::format(R"(, {{"kind": "crate", "at": [{}, 0]}})", first_crate + 2 * index);
  return fmt::format(R"({{"format": 1, "name": "{}", "size": [200, 9], "things": [{}]}})", name, things);
}

class LevelIdentity : public testing::Test {
 protected:
  Path put(const std::string& name, const std::string& text) const {
    return root.write(to_text(home.filename()) + "/Levels/" + name, text);
  }
  Path at(const std::string& name) const { return home / "Levels" / name; }

  /// Each call is a new start of the game.
  std::string id_of(const Path& file) const {
    LevelIndex index{{home}};
    std::string id = index.id_for(file, load_level(file).level);
    EXPECT_EQ(index.sync(), std::vector<std::string>());
    return id;
  }

  /// As a game with no index left it.
  std::string save_by_path(const Path& file) const {
    SaveStore store{home / "Saves"};
    const Playthrough game{store, {path_id(file), stage_in(file)}};
    return path_id(file);
  }

  void move_home() {
    std::filesystem::rename(home, root.path() / "new-pc");
    home = root.path() / "new-pc";
  }

  const TempFolder root;
  Path home = root.path() / "old-pc";
  const std::string mill = crates_level("Mill", 10);
  const std::string bank = crates_level("Bank", 100);
};

TEST_F(LevelIdentity, FollowsARenameAMoveAndANewHome) {
  const std::string id = id_of(put("mill.json", mill));
  std::filesystem::remove(at("mill.json"));
  put("pack/renamed.json", mill);
  EXPECT_EQ(LevelIndex({home}).file_of(id), at("pack") / "renamed.json");
  EXPECT_EQ(id_of(at("pack/renamed.json")), id);
  move_home();
  EXPECT_EQ(id_of(at("pack/renamed.json")), id);
}

TEST_F(LevelIdentity, FollowsEditing) {
  const std::string id = id_of(put("mill.json", mill));
  EXPECT_EQ(id_of(put("mill.json", crates_level("The Mill", 10, 7))), id);
  EXPECT_EQ(id_of(put("mill.json", crates_level("The Mill", 51))), id)
      << "all else has changed, but not its name";
  std::filesystem::remove(at("mill.json"));
  EXPECT_EQ(id_of(put("pack/mill.json", crates_level("The Mill", 51, 7))), id) << "moved and edited at once";
}

TEST_F(LevelIdentity, IsNotInheritedWithAFileName) {
  const std::string id = id_of(put("level.json", mill));
  EXPECT_NE(id_of(put("level.json", bank)), id);
  EXPECT_EQ(LevelIndex({home}).file_of(id), Path());
  EXPECT_EQ(id_of(put("back.json", mill)), id);
}

TEST_F(LevelIdentity, GoesWithTheRenamedFileAndNotToANamesakeInItsPlace) {
  const std::string id = id_of(put("level.json", mill));
  put("kept.json", mill);
  EXPECT_NE(id_of(put("level.json", crates_level("Mill", 100))), id);
  EXPECT_EQ(id_of(at("kept.json")), id);
}

TEST_F(LevelIdentity, SurvivesAnExchangeOfNamesBetweenLevelsThatAreAlike) {
  const std::string sequel = crates_level("Mill", 10, 7);
  const std::array ids{id_of(put("1.json", mill)), id_of(put("2.json", sequel))};
  EXPECT_NE(ids[0], ids[1]);
  put("1.json", sequel);
  put("2.json", mill);
  EXPECT_EQ(id_of(at("1.json")), ids[1]);
  EXPECT_EQ(id_of(at("2.json")), ids[0]);
}

TEST_F(LevelIdentity, StaysWithTheOriginalWhenItIsCopiedAndEdited) {
  const std::string id = id_of(put("mill.json", mill));
  put("mill.json", crates_level("Mill", 10, 7));
  EXPECT_NE(id_of(put("backup.json", mill)), id);
  EXPECT_EQ(id_of(at("mill.json")), id);
}

TEST_F(LevelIdentity, IsKeptByAnEditorsSaveAndNeverGivenToItsNewFile) {
  const Path file = put("untitled.json", mill);
  const std::string id = id_of(file);
  const Level before = load_level(file).level;
  const Level after = load_level(put("untitled.json", bank)).level;
  LevelIndex index{{home}};
  index.note_save(file, &before, after);
  EXPECT_EQ(index.id_for(file, after), id);
  index.note_save(file, nullptr, after);
  EXPECT_NE(index.id_for(file, after), id);
}

TEST_F(LevelIdentity, SavesFromBeforeTheIndexAreFoundInPlaceRenamedAndInANewHome) {
  const std::string in_place = save_by_path(put("mill.json", mill));
  const std::string renamed = save_by_path(put("bank.json", bank));
  std::filesystem::rename(at("bank.json"), at("vault.json"));
  put("a-copy.json", mill);
  for (const bool is_moved : {false, true}) {
    if (is_moved) move_home();
    EXPECT_NE(id_of(at("a-copy.json")), in_place);
    EXPECT_EQ(id_of(at("mill.json")), in_place);
    EXPECT_EQ(id_of(at("vault.json")), renamed);
    for (const char* name : {"level-index.json", "level-index.good.json"})
      std::filesystem::remove(home / name);
  }
}

TEST_F(LevelIdentity, AnIdInTheIndexIsNeverAPath) {
  root.write("old-pc/level-index.json", R"({"format": 1, "levels": {"../../out-0123abcd": {}}})");
  LevelIndex index{{home}};
  EXPECT_EQ(index.file_of("../../out-0123abcd"), Path());
  EXPECT_TRUE(says(index.sync().at(0), "is not the id of a level"));
}

TEST(PlayVersion, ChangesWithWhatAffectsPlayAndWithNothingElse) {
  const Level level = stage_in(source_file("tests/plans/lights-out.json"))->level();
  const auto version_after = [&](const std::function<void(Level&)>& edit) {
    Level edited = level;
    edit(edited);
    return play_version(edited);
  };
  EXPECT_EQ(version_after([](Level& edited) {
              edited.name = edited.briefing = edited.author = edited.sky = "fog";
              edited.things.insert(edited.things.begin(), {.kind = Kind::decor, .art = "safe"});
              for (Thing& thing : edited.things) {
                if (!thing.id.empty()) thing.id += "-2";
                for (std::string& link : thing.links) link += "-2";
                thing.clue = "Think.";
              }
            }),
            play_version(level));
  const std::set versions{play_version(level),
                          version_after([](Level& edited) { edited.things.back().at[0] += 0.01; }),
                          version_after([](Level& edited) { edited.kit.push_back(Gear::boots); }),
                          version_after([](Level& edited) { edited.time_limit[Difficulty::swift] = 9; }),
                          version_after([](Level& edited) {
                            for (Thing& thing : edited.things) thing.links.clear();
                          })};
  EXPECT_EQ(versions.size(), 5);
}

TEST(PlayVersion, IsTheSameInEveryRelease) {
  const Fingerprint print = Fingerprint::of(load_level(source_file("tests/fixtures/1/level.json")).level);
  EXPECT_EQ(print.version, "0f104f816db07b63");
  EXPECT_EQ(print.content, "9ff8ec505af12322");
}

}  // namespace
}  // namespace story
