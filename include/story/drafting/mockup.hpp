#pragma once

#include "story/drafting/catalogue.hpp"
#include "story/drafting/sheet.hpp"
#include "story/sim/world.hpp"

namespace story {

/// A sheet as a stage, whatever is wrong with it: each error is mended in some plain way, so that a draft can
/// always be drawn and played. Entity N is still the sheet's thing N.
struct Mockup {
  std::shared_ptr<const Stage> stage;
  std::vector<Key> keys;
  Problems problems;

  static Mockup of(const Sheet& sheet, const Catalogue& catalogue);

  /// What the entity of another mockup has become in this one, if it is still there.
  Entity counterpart(const Mockup& other, Entity entity) const;
};

}  // namespace story
