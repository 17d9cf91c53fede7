// What assets/businesses.json says of the places that generated jobs rob.
#pragma once

#include <string>
#include <vector>

#include "story/platform/disk.hpp"

namespace story {

/// In any text, {owner} stands for the owner's name.
struct Business {
  struct RoomStyle {
    std::string style;
    std::string name;
  };
  struct Loot {
    std::string name;
    std::string style;  // A prize's. Without one, it is hacked from a terminal.
    std::string title;
    std::string briefing;
  };

  std::vector<std::string> signs;  // One that fits is used.
  RoomStyle strongroom;
  std::vector<RoomStyle> rooms;
  std::vector<std::string> roof;   // Props, of which one is used.
  std::vector<std::string> trims;  // Props that go in a row along the lower roofs.
  std::vector<std::string> street;
  std::vector<std::string> staff;
  std::vector<Loot> loot;
  std::vector<std::string> laptops;
};

struct Businesses {
  std::vector<std::string> owners;
  std::vector<std::string> titles;  // Those that suit any job.
  std::vector<std::string> circuits;
  std::vector<Business::RoomStyle> back_rooms;  // Those that any of them might have.
  std::vector<Business> trades;

  static Businesses load(const Path& file);
};

}  // namespace story
