#include "screens/library_card.hpp"

#include <fmt/format.h>

#include "story/level/level_file.hpp"

namespace story {
namespace {

using CardType = LibraryEntry::Type;

void read_level(Game& game, LibraryCard& card) {
  const Path& file = card.entry.path;
  ParsedLevel parsed = load_level(file);
  card.name = parsed.level.name;
  card.author = parsed.level.author;
  card.note = parsed.level.briefing;
  card.best = game.best_runs.of(game.mission_in(file, parsed.level).id, play_version(parsed.level));
  card.stage = std::make_shared<const Stage>(playable(std::move(parsed), to_text(file.filename())));
  card.is_tried = card.stage->level().proof.empty();
}

void read_pack(const Game& game, LibraryCard& card) {
  const CampaignFile file = load_pack_file(card.entry.path);
  card.name = file.name;
  card.author = file.author;
  card.note = file.version > 0 ? fmt::format("Version {}", file.version) : "";
  const auto is_won = [&](const Contract& contract) {
    return game.progress.wins.contains(id_in_pack(file.id, contract.mission));
  };
  card.summary =
      fmt::format("Pack: {} of {} won", std::ranges::count_if(file.contracts, is_won), file.contracts.size());
  for (const Mission& mission : missions_of(card.entry.path)) {
    if (file.index_of(mission.id) != 0) continue;
    card.stage = if_readable([&] { return load_stage(mission.file); }).value_or(nullptr);
  }
}

std::string state_of(const LibraryCard& card) {
  if (!card.summary.empty()) return card.summary;
  if (!card.stage) return "Cannot be played";
  if (!card.proved) return card.is_tried ? "Not proved" : "Playing its proof";
  return (card.best && card.best->is_older ? "Proved in " : "Proved. Time to beat ") +
         clock_text(*card.proved);
}

void draw_folder(const Ui& ui, Vec2 middle, Colour colour) {
  ui.fill(Box::at(middle - Vec2{48, 40}, {40, 20}), colour, 5);
  ui.fill(Box::around(middle + Vec2{0, 4}, {48, 34}), colour, 6);
}

}  // namespace

LibraryCard LibraryCard::read(Game& game, const LibraryEntry& entry) {
  std::error_code unknown;
  LibraryCard card{.entry = entry,
                   .name = to_text(entry.path.filename()),
                   .changed = std::filesystem::last_write_time(entry.path, unknown)};
  try {
    switch (entry.type) {
      case CardType::folder: card.summary = "Folder"; break;
      case CardType::archive: card.summary = "Pack: choose it to install it"; break;
      case CardType::pack: read_pack(game, card); break;
      case CardType::level: read_level(game, card); break;
    }
  } catch (const InputError& error) {
    card.note = error.what();
  }
  return card;
}

void LibraryCard::draw(Game& game, const Box& box) {
  const Ui& ui = game.ui;
  const float width = box.width() - 24;
  const Vec2 pen = box.low + Vec2{12, 172};
  const Box frame = Box::at(box.low + Vec2{2, 2}, {box.width() - 4, 150});
  if (stage) draw_thumbnail(ui, game.painter, thumbnail, stage, frame, frame.size());
  if (!stage && !is(CardType::level))
    draw_folder(ui, frame.centre(), is(CardType::folder) ? palette::border : palette::caution.faded(0.6F));
  const float byline =
      ui.text_within(pen + Vec2{width, 0}, author, width * 0.35F, {Face::note, palette::muted, Align::right});
  ui.text_within(pen, name, width - byline - 6, {Face::card});
  const float taken =
      !best ? 0
            : ui.text(pen + Vec2{width, 30}, "You: " + best->text(),
                      {Face::note, best->is_older ? palette::muted : palette::text, Align::right});
  const Colour plain = is(CardType::pack) ? palette::caution : palette::muted;
  ui.text_within(pen + Vec2{0, 30}, state_of(*this), width - taken - 6,
                 {Face::note, proved ? palette::selected : plain});
}

}  // namespace story
