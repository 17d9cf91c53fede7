// One level, pack or folder in Custom levels.
#pragma once

#include "game.hpp"

namespace story {

struct LibraryCard {
  static constexpr Vec2 size{268, 226};

  LibraryEntry entry;
  std::string name;
  std::string author;
  std::string note;     // Its briefing, or why it cannot be played.
  std::string summary;  // Of a pack or a folder.
  std::filesystem::file_time_type changed;
  std::shared_ptr<const Stage> stage;  // Null if there is none to show.
  bool is_tried = true;                // Its proof has been played.
  std::optional<Tick> proved;
  std::optional<Best> best;
  Thumbnail thumbnail;

  static LibraryCard read(Game& game, const LibraryEntry& entry);

  bool is(LibraryEntry::Type type) const { return entry.type == type; }
  void draw(Game& game, const Box& box);
};

}  // namespace story
