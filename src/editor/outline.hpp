// The level as a tree of buildings, storeys, rooms and things.
#pragma once

#include "story/drafting/draft.hpp"

namespace story {

struct OutlineNode {
  std::string name;
  std::string detail;
  std::optional<Key> thing;  // A room has children as well.
  std::string kind;          // For a search.
  std::vector<OutlineNode> children;
  bool starts_open = true;

  /// Its own, and all that are under it.
  Selection things() const;
};

struct Outline {
  std::vector<OutlineNode> roots;
  std::optional<std::size_t> revision;  // Of the document that it was made from.
  std::set<std::string> toggled;        // The paths of nodes that the maker has opened or shut.
};

std::vector<OutlineNode> outline_of(const Draft& draft);

}  // namespace story
