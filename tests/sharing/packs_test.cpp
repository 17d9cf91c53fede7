#include "story/sharing/packs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/campaign/career.hpp"
#include "story/drafting/level_files.hpp"
#include "story/level/level_file.hpp"
#include "story/sharing/pack_draft.hpp"
#include "story/view/art.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/sample_pack.hpp"

namespace story {
namespace {

class Packs : public testing::Test {
 protected:
  static std::string refusal_of(const PackFiles& files) {
    return error_from([&] { Campaign::pack("sent.zip", PackFiles::unzip(files.zipped(), "sent.zip")); });
  }
  static PackFiles with_file(const std::string& name, std::string bytes) {
    PackFiles pack = sample_pack();
    pack.files[name] = std::move(bytes);
    return pack;
  }
  static std::string png_of(char width_in_256s) {
    return std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", 18) + width_in_256s +
           std::string("\0\0\0\1\0", 5);
  }

  const TempFolder home;
  const PlayerFolder player{home.path() / "player"};
};

TEST_F(Packs, AZipReadsAsItsFolderDoesWithOrWithoutAFolderAroundIt) {
  const PackFiles pack = sample_pack();
  EXPECT_EQ(PackFiles::unzip(pack.zipped(), "a.zip").files, pack.files);
  PackFiles wrapped;
  for (const auto& [name, bytes] : pack.files) wrapped.files["Odd Jobs/" + name] = bytes;
  for (const char* junk : {"__MACOSX/Odd Jobs/._campaign.json", "Odd Jobs/missions/.DS_Store",
                           "Odd Jobs/run.exe", "Odd Jobs/art/con.png", "Odd Jobs/art/deep/a.png"})
    wrapped.files[junk] = "junk";
  EXPECT_EQ(PackFiles::unzip(wrapped.zipped(), "a.zip").files, pack.files);
  EXPECT_EQ(PackFiles::load(install_pack(player, pack)).files, pack.files);
}

TEST_F(Packs, TheShippedCampaignIsOne) {
  const PackFiles files = PackFiles::unzip(PackFiles::load(source_file("levels")).zipped(), "levels.zip");
  const Campaign pack = Campaign::pack(files.root, files);
  EXPECT_EQ(pack.file.contracts.size(), 40);
  EXPECT_EQ(pack.troubles, std::vector<std::string>());
}

TEST_F(Packs, NamesThatLeadElsewhereAreRefused) {
  EXPECT_EQ(refusal_of(sample_pack()), "no error");
  for (const char* name : {"../evil.json", "missions/../../evil.json", "/etc/evil.json", "C:/evil.json",
                           R"(missions\..\..\evil.json)"})
    EXPECT_TRUE(says(refusal_of(with_file(name, "{}")), "sent.zip: a file's name leads out of the pack"))
        << name;
  for (const char* id : {"../up", "a/b", "", "nul", "cast"}) {
    const std::string listing =
        fmt::format(R"({{"format": 1, "chapters": [{{"missions": [{{"id": "{}"}}]}}]}})", id);
    EXPECT_TRUE(says(refusal_of(with_file("campaign.json", listing)), "an id is a plain name")) << id;
  }
  const PackFiles climber = with_file(
      "campaign.json",
      R"({"format": 1, "id": "../..", "name": "../../x", "chapters": [{"missions": [{"id": "one"}]}]})");
  EXPECT_EQ(install_pack(player, climber), player.levels() / "x");
  EXPECT_EQ(names_in(home.path()), std::vector<std::string>{"player"});
}

TEST_F(Packs, EachLimitIsRefusedByName) {
  EXPECT_TRUE(says(refusal_of(with_file("story/big.json", std::string(largest_pack, ' '))),
                   "unpacks to more than the limit of 64 MB"));
  PackFiles many = sample_pack();
  for (std::size_t index = 0; index < most_pack_files; ++index) many.files[fmt::format("other/{}", index)];
  EXPECT_TRUE(says(refusal_of(many), "limit of 1000 files"));
  EXPECT_EQ(declared_size(png_of(8)), (Vec2{2048, 256}));
  EXPECT_TRUE(
      says(error_from([&] { declared_size(png_of(9)); }), "2304 by 256 pixels, and the limit is 2048"));
  EXPECT_TRUE(
      says(error_from([&] { declared_size(std::string(sample_svg) + std::string(largest_svg, ' ')); }),
           "limit of 256 KB"));
  EXPECT_TRUE(says(error_from([&] { declared_size('\0' + std::string(sample_svg)); }), "a zero byte"));
  EXPECT_TRUE(says(error_from([&] { declared_size("<svg width='-4' height='4'>"); }), "width is below zero"));
  EXPECT_TRUE(says(error_from([&] { declared_size("<svg viewBox='0 0 4 -4'>"); }), "size below zero"));
  EXPECT_EQ(declared_size("<svg viewBox='-2 -1e-1 40e-1 4'>"), (Vec2{4, 4}));
  EXPECT_TRUE(says(error_from([&] { declared_size("<svg x' width='4' height='4'>"); }), "not name="));
  EXPECT_EQ(declared_size("<svg width = '4'\r\n\theight\n=\n'2' >"), (Vec2{4, 2}));
  std::string stops{sample_svg};
  for (int stop = 0; stop <= 2000; ++stop) stops += "<stop/>";
  EXPECT_TRUE(says(error_from([&] { declared_size(stops); }), "more than 2000 stops"));
  EXPECT_EQ(declared_size("<?xml version='1.0'?>\n<svg\nwidth='100%' stroke-width='9' viewBox='0,0,30,10'>"),
            (Vec2{30, 10}));
}

TEST_F(Packs, AGradientWithOneStopIsThatColourAllOver) {
  const auto picture =
      decode_picture(contents_of(source_file("tests/fuzz/findings/art/one-stop.svg")), {40, 20});
  const auto* row = static_cast<const unsigned char*>(picture->pixels);
  for (const int x : {1, 20, 38}) {
    const std::span pixel(row + static_cast<std::ptrdiff_t>(4 * x), 4);
    EXPECT_EQ(std::vector<int>(pixel.begin(), pixel.end()), (std::vector{255, 0, 255, 255})) << x;
  }
}

TEST_F(Packs, AnSvgThatWouldAskForMillionsOfEdgesIsRefusedAndTheGamesOwnAreNot) {
  std::string long_path = "<path d='M0 0";
  for (int step = 0; step < 5000; ++step) long_path += "l9-9";
  for (const std::string& shapes : std::vector<std::string>{
           "<path d='M0 0l9 9' stroke='#000' stroke-width='1e6'/>",
           "<g style='stroke:red;stroke-width: 90in'><path d='M0 0l9 9'/></g>",
           "<g transform='scale(90)'><g transform='matrix(90,0,0,90,0,0)'><circle r='9'/></g></g>",
           "<path d='M0 0c1e9 0 0 1e9 5 5'/>", long_path + "'/>"})
    EXPECT_TRUE(says(error_from([&] { declared_size("<svg viewBox='0 0 100 100'>" + shapes + "</svg>"); }),
                     "Save it as a PNG"));
  for (const Path& file : real_disk().list(source_file("assets/art/gear")))
    EXPECT_EQ(error_from([&] { declared_size(contents_of(file)); }), "no error") << file;
}

TEST_F(Packs, TextsThatWouldSwellTheProgressAreRefused) {
  const PackFiles files = with_file(
      "story/one.json",
      fmt::format(R"({{"format": 1, "before": [{{"replies": [{{"text": "a", "sets": "{:61}"}}]}}]}})", ""));
  EXPECT_TRUE(says(Campaign::pack(files.root, files).troubles.at(0),
                   "sets: it is longer than the limit of 60 bytes"));
}

#ifndef _WIN32  // It keeps links for administrators.
TEST_F(Packs, AFolderWithALinkInItIsNeitherReadNorWritten) {
  const Path folder = install_pack(player, sample_pack());
  std::filesystem::create_symlink(home.write("diary.json", "mine"), folder / "story/cast.json");
  std::vector<std::string> troubles;
  EXPECT_TRUE(says(error_from([&] { PackFiles::load(folder); }), "cast.json: a pack may not have a link"));
  EXPECT_TRUE(
      says(error_from([&] { PackDraft::open(folder, troubles); }), "cast.json: a pack may not have a link"));
}
#endif

TEST_F(Packs, ADamagedZipIsNamedAndInstallsNothing) {
  const std::string whole = sample_pack().zipped();
  std::string flipped = whole;
  flipped[60] ^= 1;
  for (const std::string& bytes :
       {std::string(), std::string("not a zip"), whole.substr(0, whole.size() / 2), flipped}) {
    const Path file = home.write("sent.zip", bytes);
    EXPECT_TRUE(says(error_from([&] { install_pack(player, PackFiles::load(file)); }), "sent.zip: "));
  }
  EXPECT_TRUE(is_missing(player.levels()));
}

TEST_F(Packs, ABrokenMissionIsNamedAndLocksNothing) {
  const PackFiles files = with_file("missions/01-one.json", "{");
  const Campaign pack = Campaign::pack(files.root, files);
  ASSERT_EQ(pack.troubles.size(), 1);
  EXPECT_TRUE(says(pack.troubles.front(), "01-one.json: it is not JSON"));
  Progress progress;
  EXPECT_EQ(Career(pack.file, progress).next(), 1);
}

TEST_F(Packs, HaveTheirOwnProgressMoneyGearAndFlags) {
  const Campaign pack = Campaign::pack(install_pack(player, sample_pack()));
  const Campaign shipped = Campaign::shipped(source_file("levels"));
  Progress progress;
  const Career career{pack.file, progress};
  EXPECT_EQ(career.win({.mission = pack.mission_for(0).id}).pay, 100);
  career.buy(pack.file.shop.front());
  progress = Progress::from_json(progress.to_json());
  EXPECT_EQ(career.gear_for(pack.mission_for(1).id), std::vector{Gear::boots});
  EXPECT_EQ(career.money(), 20);
  EXPECT_EQ(Career(shipped.file, progress).money(), 0);
  EXPECT_TRUE(Career(shipped.file, progress).gear_for("bad-debts").empty());
  EXPECT_EQ(pack.episode(0).scene(Occasion::before).back().replies.front().sets, "odd-jobs+agreed");
}

TEST_F(Packs, ANewerVersionTakesTheOlderOnesPlaceAndIds) {
  const Path folder = install_pack(player, sample_pack(1));
  const std::string first_id = Campaign::pack(folder).mission_for(0).id;
  EXPECT_EQ(install_pack(player, sample_pack(2)), folder);
  EXPECT_EQ(Campaign::pack(folder).mission_for(0).id, first_id);
  EXPECT_EQ(load_pack_file(folder).version, 2);
  EXPECT_EQ(names_in(player.levels()), std::vector<std::string>{"odd-jobs"});
  EXPECT_EQ(load_pack_file(player.trash() / "odd-jobs").version, 1);
}

TEST_F(Packs, OneIsExportedOnlyWithEveryMissionProved) {
  PackDraft draft = PackDraft::create(player.levels(), "Mine");
  const PackDraft before = draft;
  Level level = Workfile::untitled().level;
  level.proof = R"(["walk exit"])";
  draft.add_mission(level, 0);
  level.proof = R"(["wait 1", "use ghost"])";
  draft.add_mission(level, 0);
  draft.save(before);
  EXPECT_TRUE(says(error_from([&] { export_pack(player, draft.folder, furniture()); }),
                   "\"Untitled\": proof:2: use ghost"));
  EXPECT_TRUE(is_missing(player.exports()));

  const PackDraft both = draft;
  draft.unlist_mission(1);
  draft.save(both);
  EXPECT_EQ(draft.add_picture(home.write("My Logo.SVG", sample_svg)), "my-logo");
  const PackFiles sent = PackFiles::load(export_pack(player, draft.folder, furniture()));
  EXPECT_TRUE(sent.files.contains("missions/01-untitled.json") && sent.files.contains("art/my-logo.svg"));
  EXPECT_FALSE(sent.files.contains("missions/02-untitled-2.json"));
}

TEST_F(Packs, OneIsNotExportedWithAMissingPictureOrARequestThatCannotBeMet) {
  const auto refusal_to_export = [&](const PackFiles& pack) {
    return error_from([&] { export_pack(player, install_pack(player, pack), furniture()); });
  };
  PackFiles pack = sample_pack();
  EXPECT_EQ(refusal_to_export(pack), "no error");
  replace_all(pack.files["campaign.json"], R"("pay": 100)",
              R"("request": {"text": "Read.", "least": {"laptops-read": 3}})");
  EXPECT_TRUE(says(refusal_to_export(pack), "its request needs 3 laptops-read, and there can be 0 at most"));
  pack.files.erase("art/logo.svg");
  EXPECT_TRUE(says(refusal_to_export(pack), R"(no prop is called "logo")"));
}

TEST_F(Packs, ADraftReadsBackAsItWasAndKeepsWhatWasTypedByHand) {
  std::vector<std::string> troubles;
  const Path folder = install_pack(player, PackFiles::load(source_file("levels")));
  const std::string typed = contents_of(folder / "campaign.json");
  const PackDraft before = PackDraft::open(folder, troubles);
  PackDraft draft = before;
  const std::string first_sold_for = draft.file.contracts[draft.file.shop.front().from].mission;
  EXPECT_EQ(draft.move_mission(draft.file.shop.front().from, false), before.file.shop.front().from - 1);
  EXPECT_EQ(draft.file.contracts[draft.file.shop.front().from].mission, first_sold_for);
  EXPECT_EQ(draft.move_mission(9, true), 9);
  EXPECT_EQ(draft.file.contracts[9].chapter, 1);
  draft.remove_chapter(0);
  for (auto& [mission, episode] : draft.episodes) episode.client += "!";
  draft.storybook.shopkeeper = "quill";
  draft.save(before);
  EXPECT_TRUE(PackDraft::open(folder, troubles) == draft);
  EXPECT_EQ(troubles, std::vector<std::string>());
  EXPECT_EQ(contents_of(folder / "campaign.json.bak"), typed);
}

}  // namespace
}  // namespace story
