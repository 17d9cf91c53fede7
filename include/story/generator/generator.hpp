// Generates a level, with its proof, from a recipe.
#pragma once

#include <functional>

#include "story/drafting/catalogue.hpp"
#include "story/generator/businesses.hpp"
#include "story/generator/recipe.hpp"
#include "story/platform/task.hpp"

namespace story {

struct GeneratorAssets {
  Catalogue catalogue;
  Businesses businesses;

  static GeneratorAssets load(const Path& assets) {
    return {Catalogue::load(assets / "furniture"), Businesses::load(assets / "businesses.json")};
  }
};

/// Why a candidate was turned down.
STORY_ENUM(Flaw, problem, no_win, wrong_depth, tight_timing, shortcut);

/// The tries that it has to find a win, and to find one without each cause.
inline constexpr std::size_t tries_for_a_win = 3000;
inline constexpr std::size_t tries_for_a_shortcut = 400;

/// The same recipe gives the same level on every machine. It gives nothing if it is cancelled, and throws an
/// InputError if the recipe cannot be met. `on_rejection` is called for each candidate that is turned down.
std::optional<Level> generate(const Recipe& recipe, const GeneratorAssets& assets,
                              const Cancelled& cancelled = {},
                              const std::function<void(const Level&, Flaw)>& on_rejection = {});

}  // namespace story
