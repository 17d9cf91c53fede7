#include "story/sharing/backup.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "story/campaign/progress.hpp"
#include "story/history/replay.hpp"
#include "story/pilot/pilot.hpp"
#include "story/saves/save.hpp"
#include "story/settings/settings_file.hpp"
#include "story/sharing/pack_files.hpp"
#include "support/files.hpp"

namespace story {
namespace {

class Backup : public testing::Test {
 protected:
  void carry_over() const { merge_files({here.path()}, load_backup(export_backup({there.path()}))); }

  static FolderFiles files_in(const TempFolder& home) { return load_backup(export_backup({home.path()})); }

  static std::string zip_with(FolderFiles files) {
    PackFiles zip;
    zip.files = std::move(files);
    zip.files.try_emplace("backup.json", R"({"format": 1})");
    return zip.zipped();
  }

  static story::Run after(const std::string& plan) {
    return run_plan(parse_plan(plan, ""), stage_in(source_file("tests/faults/short.json")));
  }

  static void write_save(const TempFolder& home, const Save& save) {
    home.write("Saves/job/" + SaveName{SaveKind::autosave, save.number}.text(), encode_save(save));
  }

  Progress progress_here() const {
    Progress progress;
    EXPECT_EQ(ProgressFile(real_disk(), here.path() / "progress.json").sync(progress).size(), 0U);
    return progress;
  }

  const TempFolder here;
  const TempFolder there;
};

TEST_F(Backup, GivesAnEmptyFolderEveryFileAsItWas) {
  for (const char* name :
       {"Levels/日本/a.json", "Levels/pack/campaign.json", "Levels/pack/missions/one.json", "Prefabs/p.json",
        "Recovery/r.json", "Jobs/day.json", "Replays/r.replay", "Best/job.replay", "Trash/old.json"})
    there.write(name, name);
  write_save(there, {7, {}, after("wait 1")});
  real_disk().make_folder(there.path() / "Levels/empty");
  carry_over();
  EXPECT_EQ(files_in(there).size(), 11U);
  EXPECT_EQ(files_in(here), files_in(there));
}

TEST_F(Backup, KeepsBothOfTwoLevelsOrPacksWithOneNameAndAddsNothingASecondTime) {
  for (const auto& [home, text] : {std::pair{&here, "mine"}, {&there, "theirs"}}) {
    home->write("Levels/a.json", text);
    home->write("Levels/pack/campaign.json", "{}");
    home->write("Levels/pack/missions/one.json", text);
  }
  const FolderFiles both{{"Levels/a.json", "mine"},
                         {"Levels/a-2.json", "theirs"},
                         {"Levels/pack/campaign.json", "{}"},
                         {"Levels/pack/missions/one.json", "mine"},
                         {"Levels/pack-2/campaign.json", "{}"},
                         {"Levels/pack-2/missions/one.json", "theirs"}};
  for (int time = 0; time < 2; ++time) {
    carry_over();
    EXPECT_EQ(files_in(here), both);
  }
}

TEST_F(Backup, NumbersNewSavesAfterOursAndKeepsTheirAncestry) {
  for (const TempFolder* home : {&here, &there}) write_save(*home, {1, {}, after("wait 1")});
  write_save(here, {2, {{1, 1.0_s}}, after("wait 2")});
  write_save(there, {2, {{1, 1.0_s}}, after("wait 3")});
  write_save(there, {3, {{1, 1.0_s}, {2, 3.0_s}}, after("wait 4")});
  there.write("progress.json", R"({"format": 1, "wins": {"job": {"best_ticks": 9, "after_save": 3}}})");
  carry_over();
  carry_over();
  EXPECT_EQ(real_disk().list(here.path() / "Saves/job").size(), 4U);
  EXPECT_EQ(load_save(real_disk(), here.path() / "Saves/job/autosave-000002.sav").run, after("wait 2"));
  const Save newest = load_save(real_disk(), here.path() / "Saves/job/autosave-000005.sav");
  EXPECT_EQ(newest.run, after("wait 4"));
  EXPECT_EQ(newest.number, 5);
  EXPECT_EQ(newest.ancestors.at(0).number, 1);
  EXPECT_EQ(newest.ancestors.at(1).number, 4);
  EXPECT_EQ(progress_here().wins.at("job").after_save, 5);
}

TEST_F(Backup, MergesWinsAndTheSettingsThatWereChanged) {
  here.write("progress.json",
             R"({"format": 1, "wins": {"a": {"best_ticks": 5, "after_save": 0, "badges": ["quiet"]}}})");
  there.write("progress.json", R"({"format": 1, "gear": ["soft-soles"], "wins": {
      "a": {"best_ticks": 9, "after_save": 0, "badges": ["unseen"]}, "b": {"best_ticks": 7, "after_save": 0}}})");
  here.write("settings.json", R"({"volume": 30})");
  there.write("settings.json", R"({"captions": true})");
  carry_over();
  const Progress progress = progress_here();
  EXPECT_EQ(progress.wins.at("a").best_time, Tick{5});
  EXPECT_EQ(progress.wins.at("a").badges, (std::set{Badge::unseen, Badge::quiet}));
  EXPECT_TRUE(progress.wins.contains("b"));
  EXPECT_EQ(progress.gear.size(), 1U);
  Settings settings;
  SettingsFile(real_disk(), here.path() / "settings.json").sync(settings);
  EXPECT_EQ(settings.volume, 30);
  EXPECT_TRUE(settings.captions);
}

TEST_F(Backup, KeepsTheQuickerGhostAndTheOtherAsAReplay) {
  History slow{after("wait 1\nwalk exit")};
  History quick{after("walk exit")};
  here.write("Best/job.replay", encode_replay(slow));
  there.write("Best/job.replay", encode_replay(quick));
  carry_over();
  const FolderFiles expected{{"Best/job.replay", encode_replay(quick)},
                             {"Replays/job.replay", encode_replay(slow)}};
  EXPECT_EQ(files_in(here), expected);
  merge_files({here.path()}, {{"Best/job.replay", encode_replay(slow)}});
  EXPECT_EQ(files_in(here), expected);
}

TEST_F(Backup, TakesOnlyWhatBelongsUnderNamesThatAreSafe) {
  EXPECT_EQ(
      read_backup(zip_with({{"Levels/what?.json", "a"},
                            {"Levels/..\\..\\up.json", "b"},
                            {"Levels/C:/con.json", "c"},
                            {"Levels", "d"},
                            {"progress.json/x", "e"},
                            {".bashrc", "f"}})),
      (FolderFiles{{"Levels/what.json", "a"}, {"Levels/up.json", "b"}, {"Levels/c/con-level.json", "c"}}));
  for (const char* name : {"Levels/../../up.json", "/Levels/a.json"})
    EXPECT_TRUE(error_from([&] {
                  read_backup(zip_with({{name, ""}}));
                }).starts_with("a file's name leads out"));
}

TEST_F(Backup, IsNotMadeIfItCouldNotBeReadBack) {
  std::string folder = "Levels/";
  for (std::size_t depth = 1; depth < deepest_backup_folder; ++depth) folder += "a/";
  there.write(folder + "deep.json", "{}");
  EXPECT_TRUE(files_in(there).contains(folder + "deep.json"));
  there.write(folder + "a/deeper.json", "{}");
  EXPECT_THROW(export_backup({there.path()}), InputError);
}

TEST_F(Backup, IsNotMadeWhileAChangeWaitsForItsFile) {
  Progress progress;
  progress.wins["job"] = {.best_time = Tick{60}};
  queue_change(real_disk(), there.path() / "progress.json", Progress{}.to_json(), progress.to_json());
  EXPECT_THROW(export_backup({there.path()}), InputError);
  Progress stored;
  ProgressFile(real_disk(), there.path() / "progress.json").sync(stored);
  carry_over();
  EXPECT_TRUE(progress_here().wins.contains("job"));
}

TEST_F(Backup, OfANewerVersionOrWithDamagedProgressChangesNothing) {
  EXPECT_THROW(read_backup(zip_with({{"backup.json", R"({"format": 2})"}})), NewerFormat);
  there.write("Levels/a.json", "a");
  there.write("progress.json", "{");
  EXPECT_TRUE(error_from([&] { carry_over(); }).starts_with("progress.json: "));
  EXPECT_EQ(files_in(here).size(), 0U);
}

}  // namespace
}  // namespace story
