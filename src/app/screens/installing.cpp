// Taking in a level or a pack that the player has been sent.

#include <fmt/format.h>

#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "story/level/level_file.hpp"
#include "story/platform/safe_write.hpp"
#include "story/sharing/packs.hpp"

namespace story {
namespace {

class QuestionScreen : public MenuScreen {
 public:
  QuestionScreen(Game& game, Popup question, NextScreen back)
      : MenuScreen(game, question.title()), question_(std::move(question)), back_(std::move(back)) {}

  void frame(float /*elapsed*/) override {
    backdrop_.draw_still(game_);
    if (!question_.run(ui_, input_) && !game_.is_changing_screen()) game_.try_to_go(back_);
  }

 private:
  Popup question_;
  NextScreen back_;
};

Path replace_level(Game& game, const Path& file, const std::string& text) {
  const Workfile older = Workfile::open(real_disk(), file);
  keep_backup(real_disk(), file, older.text);
  game.level_index.id_for(file, older.level);
  write_file(real_disk(), file, text);
  game.level_index.note_save(file, &older.level, load_level(file).level);
  game.sync_files();
  return file;
}

std::string describe_versions(const CampaignFile& installed, const CampaignFile& offered) {
  if (installed.version == offered.version) return "You have another " + in_quotes(installed.name) + ".";
  return fmt::format("You have version {} of {}, and this is {} version {}.", installed.version,
                     in_quotes(installed.name),
                     offered.version < installed.version ? "the older" : "the newer", offered.version);
}

}  // namespace

MenuItem answer(Game& game, std::string label, NextScreen next) {
  return {std::move(label), {}, [&game, next = std::move(next)] { game.try_to_go(next); }};
}

ScreenPtr question_screen(Game& game, Popup question, NextScreen back) {
  return std::make_unique<QuestionScreen>(game, std::move(question), std::move(back));
}

ScreenPtr install_level_text(Game& game, std::string text, const std::string& source,
                             const AfterInstall& then, const NextScreen& back) {
  const Path levels = game.paths.player.levels();
  const std::optional<Path> other = other_version_of(real_disk(), levels, text, source);
  const NextScreen add = [=, &game] {
    const std::vector<Path> before = json_files_under(levels);
    const Path file = install_level(real_disk(), levels, text, source);
    game.tell((std::ranges::count(before, file) > 0 ? "It is already in Custom levels, as "
                                                    : "Kept in Custom levels, as ") +
              to_text(file.lexically_relative(levels)));
    return then(file);
  };
  if (!other) return add();
  const NextScreen replace = [&game, text = std::move(text), then, file = *other] {
    return then(replace_level(game, file, text));
  };
  return question_screen(game,
                         {"Replace your version?",
                          fmt::format("You have another version of {}. If you replace it, your saves and "
                                      "badges stay, and the old file is kept as a backup.",
                                      in_quotes(load_level(*other).level.name)),
                          {answer(game, "Replace it", replace), answer(game, "Keep both", add)}},
                         back);
}

ScreenPtr install_pack_file(Game& game, const Path& zip_or_folder, const AfterInstall& then,
                            const NextScreen& back) {
  const auto pack = std::make_shared<const PackFiles>(PackFiles::load(zip_or_folder));
  const CampaignFile offered = Campaign::pack(pack->root, *pack).file;
  const std::optional<Path> other = installed_pack(game.paths.player, offered.id);
  const NextScreen install = [&game, pack, then] {
    const Path folder = install_pack(game.paths.player, *pack);
    game.tell("Kept in Custom levels, as " + to_text(folder.filename()));
    return then(folder);
  };
  if (!other) return install();
  if (if_readable([&] { return PackFiles::load(*other).files; }) == pack->files) return then(*other);
  const CampaignFile installed = load_pack_file(*other);
  std::vector answers{answer(game, "Replace it", install),
                      answer(game, "Keep mine", [then, folder = *other] { return then(folder); })};
  if (offered.version < installed.version) std::ranges::reverse(answers);
  return question_screen(
      game,
      {"Replace your version?",
       describe_versions(installed, offered) +
           " If you replace it, your progress stays, and the old pack goes to the Trash in your folder.",
       answers},
      back);
}

ScreenPtr play_pack(Game& game, const Path& zip_or_folder) {
  const AfterInstall play = [&game](const Path& folder) { return map_screen(game, game.open_pack(folder)); };
  if (is_folder(zip_or_folder)) return play(zip_or_folder);
  return install_pack_file(game, zip_or_folder, play, [&game] { return custom_levels_screen(game); });
}

}  // namespace story
