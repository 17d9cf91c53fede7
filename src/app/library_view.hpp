// Where the player was in Custom levels, for when they come back to it.
#pragma once

#include "story/base/reflect.hpp"
#include "story/sharing/library.hpp"

namespace story {

STORY_ENUM(LibraryOrder, name, newest, author);

struct LibraryView {
  Path folder;  // Empty for the top.
  std::string search;
  LibraryOrder order = LibraryOrder::name;
  std::vector<Trashed> deleted;
};

}  // namespace story
