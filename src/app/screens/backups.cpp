// Carrying the player's whole folder to another computer or browser.

#include "screens/screens.hpp"
#include "shell.hpp"
#include "story/sharing/backup.hpp"

namespace story {
namespace {

void export_everything(Game& game) {
  game.store_everything();
  game.tell("Exported as " + shell::hand_over(export_backup(game.paths.player)));
}

}  // namespace

std::vector<MenuItem> backup_items(Game& game) {
  std::vector<MenuItem> items{{"Export everything",
                               {},
                               [&game] { game.try_to([&] { export_everything(game); }); },
                               {},
                               "Saves, progress, settings and levels, as one file. Drop it on the game "
                               "anywhere else, and it is added to "
                               "what is there."}};
  shell::add_open_file_item(items);
  return items;
}

ScreenPtr import_backup(Game& game, const Path& file) {
  FolderFiles files = load_backup(file);
  game.store_everything();
  within(to_text(file), [&] { merge_files(game.paths.player, std::move(files)); });
  game.sync_files();
  game.tell(to_text(file.filename()) + " has been added to your saves, progress and levels.");
  return title_screen(game);
}

}  // namespace story
