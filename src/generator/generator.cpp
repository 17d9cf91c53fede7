#include "story/generator/generator.hpp"

#include <fmt/format.h>

#include "decoys.hpp"
#include "dressing.hpp"
#include "puzzle_pool.hpp"
#include "story/base/error.hpp"
#include "story/base/hash.hpp"
#include "story/generator/vetting.hpp"
#include "story/history/score.hpp"
#include "story/pilot/proof.hpp"
#include "story/solver/dependence.hpp"

namespace story {
namespace {

constexpr int most_puzzles = 2000;
constexpr int most_layouts_of_a_puzzle = 600;
/// Until then it keeps to one twist, or those that are easiest to build would crowd out the rest. After that
/// the player has waited long enough.
constexpr int patient_rejections = 3;

Level build_level(const Puzzle& puzzle, const Recipe& recipe, const GeneratorAssets& assets, Random& random) {
  BuildingLayout layout{std::min(least_rooms_for(puzzle) + random.between(0, 3), most_rooms), random};
  const Route route = lay_route(layout, puzzle, recipe);
  const Chains chains = build_chains(layout, recipe, puzzle, route);
  for (int storey = 0; storey < layout.storey_count(); ++storey) {
    const auto matters = [&](const Room& room) { return room.storey == storey && !room.is_vacant(); };
    if (std::ranges::none_of(layout.rooms, matters)) throw DoesNotFit{};
  }
  if (std::ranges::count_if(layout.rooms, &Room::is_vacant) > 2) throw DoesNotFit{};
  add_decoys(layout, recipe, puzzle, route, chains);
  spread_circuits(layout);
  return dress(layout, route, chains, assets, recipe.seed);
}

std::optional<Level> first_level_that_fits(const Puzzle& puzzle, const Recipe& recipe,
                                           const GeneratorAssets& assets, Random& random) {
  std::optional<Level> level;
  for (int tries = 0; !level && tries < most_layouts_of_a_puzzle; ++tries)
    if_it_fits([&] { level = build_level(puzzle, recipe, assets, random); });
  return level;
}

/// If it has none, the level is given its proof.
std::optional<Flaw> find_flaw(Level& level, const Recipe& recipe, const Catalogue& catalogue,
                              const Cancelled& cancelled) {
  Problems problems = find_problems(level);
  add_art_problems(catalogue, level, problems);
  if (!problems.empty()) return Flaw::problem;
  const auto stage = std::make_shared<const Stage>(level);
  const std::optional<Solution> win =
      solve(Run::start(stage, Difficulty::standard), bounded_search(tries_for_a_win), cancelled).solution;
  if (!win) return Flaw::no_win;
  if (depth_of(win->run) != recipe.depth || score_of(win->run).selves != recipe.selves)
    return Flaw::wrong_depth;
  if (attempt_plan(with_every_step_late(win->plan), stage).failure) return Flaw::tight_timing;
  if (find_simpler_win(win->run, tries_for_a_shortcut, cancelled)) return Flaw::shortcut;
  level.proof = proof_of(win->plan);
  return std::nullopt;
}

void require_possible(const Recipe& recipe) {
  if (recipe.depth < recipe.least_depth())
    throw InputError(
        fmt::format("a job for {} selves has a depth of at least {}", recipe.selves, recipe.least_depth()));
  if (recipe.depth > recipe.most_depth())
    throw InputError(fmt::format("too much is left out for a depth of {}", recipe.depth));
}

}  // namespace

std::optional<Level> generate(const Recipe& recipe, const GeneratorAssets& assets, const Cancelled& cancelled,
                              const std::function<void(const Level&, Flaw)>& on_rejection) {
  require_possible(recipe);
  Random random{hash_of_text(fmt::format("{} {} {}", recipe.seed, recipe.depth, recipe.selves))};
  PuzzlePool pool{recipe, random};
  int rejections = 0;
  for (int puzzles = 0; puzzles < most_puzzles && !cancelled; ++puzzles) {
    Puzzle puzzle;
    if (!if_it_fits([&] { puzzle = pool.draw(); })) continue;
    std::optional<Level> level = first_level_that_fits(puzzle, recipe, assets, random);
    if (!level && random.one_in(20)) pool.change_twist();
    if (!level) continue;
    level->generator = recipe.to_json_text();
    const std::optional<Flaw> flaw = find_flaw(*level, recipe, assets.catalogue, cancelled);
    // A search that was cut short may have missed a shortcut.
    if (cancelled) return std::nullopt;
    if (!flaw) return level;
    if (on_rejection) on_rejection(*level, *flaw);
    if (++rejections >= patient_rejections) pool.make_easier();
  }
  if (cancelled) return std::nullopt;
  throw InputError("no job could be made of so few ingredients");
}

}  // namespace story
