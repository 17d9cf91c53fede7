// Packs and Custom levels, through the whole game.

#include <SDL_clipboard.h>
#include <nlohmann/json.hpp>

#include "story/campaign/progress.hpp"
#include "story/level/level_file.hpp"
#include "story/sharing/level_code.hpp"
#include "story/sharing/packs.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/puppet/puppet.hpp"
#include "support/sample_pack.hpp"

namespace story {
namespace {

class Sharing : public testing::Test {
 protected:
  static Puppet launch(const TempFolder& folder, Opening opening = Opening::title, const Path& file = {}) {
    Puppet::work_unseen();
    return Puppet{folder.path(), opening, file};
  }

  static void win(Puppet& game) {
    game.until([&] { return game.is_in("playing") || game.is_in("waiting"); }, "a mission");
    game.walk_to(game.place_of("exit").x);
    game.until("won");
  }

  static void open_library(Puppet& game) {
    game.tap(
        {SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    game.until("Custom levels");
  }

  static void ask_editor(Puppet& editor, std::string_view action) {
    editor.command(SDL_SCANCODE_K);
    editor.enter(action);
  }

  std::size_t wins() const {
    return Progress::from_json(parse_json(contents_of(home.path() / "progress.json"))).wins.size();
  }

  const TempFolder home;
  const TempFolder elsewhere;
};

TEST_F(Sharing, APackThatIsDroppedIsPlayedToItsCreditsAndANewerOneKeepsTheProgress) {
  Puppet game = launch(home);
  game.drop(elsewhere.write("sent.zip", sample_pack(1).zipped()));
  game.until("Odd Jobs: missions");
  game.tap({SDL_SCANCODE_RETURN});
  game.until("One: messages");
  game.tap({SDL_SCANCODE_ESCAPE});
  win(game);
  game.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  game.until("Two: playing");
  win(game);

  game.drop(elsewhere.write("newer.zip", sample_pack(2).zipped()));
  game.until("Replace your version?");
  EXPECT_EQ(load_pack_file(home.path() / "Levels/odd-jobs").version, 1);
  game.tap({SDL_SCANCODE_RETURN});
  game.until("Odd Jobs: missions");
  EXPECT_EQ(load_pack_file(home.path() / "Levels/odd-jobs").version, 2);
  game.tap({SDL_SCANCODE_RETURN});
  game.until("Three: playing");
  win(game);
  game.tap({SDL_SCANCODE_RETURN});
  game.until("Credits");
  EXPECT_EQ(wins(), 3);
}

TEST_F(Sharing, ContinueGoesBackIntoAPacksMission) {
  {
    Puppet game = launch(home, Opening::level, elsewhere.write("sent.zip", sample_pack().zipped()));
    game.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    game.walk_to(2);
  }
  Puppet game = launch(home);
  game.tap({SDL_SCANCODE_RETURN});
  EXPECT_LT(game.feet().x, 3);
  win(game);
  game.tap({SDL_SCANCODE_RETURN});
  game.until("Odd Jobs: missions");
}

TEST_F(Sharing, APackIsMadeAndExportedInTheEditorAlone) {
  {
    Puppet editor = launch(elsewhere, Opening::editor);
    ask_editor(editor, "new pack");
    editor.enter("Mine");
    editor.until("Mine: pack");
    editor.drop(elsewhere.write("logo.svg", sample_svg));
    ask_editor(editor, "new mission");
    editor.enter("First");
    editor.until("First: editing");
    ask_editor(editor, "export");
    editor.until("Not exported");
    editor.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_F5});
    editor.walk_to(1.6F);
    editor.until("First*: editing");
    ask_editor(editor, "export");
    editor.until("Save your changes?");
    editor.tap({SDL_SCANCODE_RETURN});
    editor.until("Exported");
  }
  Puppet game = launch(home, Opening::level, elsewhere.path() / "Exports/mine-v1.zip");
  game.tap({SDL_SCANCODE_RETURN});
  win(game);
  EXPECT_EQ(names_in(home.path() / "Levels/mine/art"), std::vector<std::string>{"logo.svg"});
}

TEST_F(Sharing, APastedCodeOfANewerVersionAsksAndKeepsTheWin) {
  const Path file = home.write("Levels/short.json", contents_of(source_file("tests/faults/short.json")));
  Puppet game = launch(home, Opening::level, file);
  win(game);
  game.tap({SDL_SCANCODE_ESCAPE});
  game.until("Custom levels");
  Level newer = load_level(file).level;
  newer.briefing = "Newer";
  SDL_SetClipboardText(level_code(newer).c_str());
  game.command(SDL_SCANCODE_V);
  game.until("Replace your version?");
  game.tap({SDL_SCANCODE_RETURN});
  game.until("Custom levels");
  EXPECT_EQ(load_level(file).level, newer);
  game.tap({SDL_SCANCODE_RETURN});
  win(game);
  EXPECT_EQ(wins(), 1);
}

TEST_F(Sharing, TheLibrarySearchesRenamesDeletesAndUndoes) {
  home.write("Levels/short.json", contents_of(source_file("tests/faults/short.json")));
  const Path deep =
      home.write("Levels/old/deep.json", contents_of(source_file("tests/plans/side-door.json")));
  Puppet game = launch(home);
  open_library(game);
  game.command(SDL_SCANCODE_F);
  game.enter("side");
  game.tap({SDL_SCANCODE_M, SDL_SCANCODE_RETURN});
  game.enter("Side Gate");
  EXPECT_EQ(load_level(deep).level.name, "Side Gate");
  game.tap({SDL_SCANCODE_DELETE});
  EXPECT_TRUE(is_missing(deep));
  game.command(SDL_SCANCODE_Z);
  game.tap({SDL_SCANCODE_RETURN});
  EXPECT_TRUE(game.is_in("Side Gate"));
}

TEST_F(Sharing, SaveACopyLeavesTheWorkWhereItWas) {
  const Path file = home.write("Levels/short.json", contents_of(source_file("tests/faults/short.json")));
  Puppet editor = launch(home, Opening::editor, file);
  editor.command(SDL_SCANCODE_A);
  editor.tap({SDL_SCANCODE_RIGHT});
  ask_editor(editor, "save a copy");
  editor.enter("Spare");
  EXPECT_TRUE(editor.is_in("Case*: editing"));
  EXPECT_EQ(load_level(home.path() / "Levels/spare.json").level.things.front().at[0], 4.2);
  EXPECT_EQ(load_level(file).level.things.front().at[0], 4);
}

TEST_F(Sharing, AShippedMissionOpensWithItsProof) {
  Puppet editor = launch(home, Opening::editor, Paths::find().missions() / "02-late-edition.json");
  editor.command(SDL_SCANCODE_S);
  editor.enter("Mine");
  EXPECT_NE(load_level(home.path() / "Levels/mine.json").level.proof, "");
  EXPECT_EQ(why_unproved(home.path() / "Levels/mine.json", real_disk()), "");
}

}  // namespace
}  // namespace story
