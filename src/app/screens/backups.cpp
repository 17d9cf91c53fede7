// Carrying the player's whole folder to another computer or browser.

#include "screens/screens.hpp"
#include "story/platform/web_page.hpp"
#include "story/sharing/backup.hpp"
#include "story/ui/file_manager.hpp"

namespace story {
namespace {

void export_everything(Game& game) {
  game.store_everything();
  const Path file = export_backup(game.paths.player);
  if constexpr (!host::has_file_manager) {
    web_page::download(file);
    real_disk().remove(file);  // Or it would double what the browser must keep.
  }
  game.tell("Exported as " + to_text(host::has_file_manager ? file : file.filename()));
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
  if constexpr (!host::has_file_manager)
    items.push_back(
        {"Open a file", {}, web_page::choose_file, {}, "An export, a level, a pack or a replay."});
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
