// The tests that a generated level must pass.
#pragma once

#include "story/solver/solver.hpp"

namespace story {

/// A win of less depth than this one, if a search of so many tries finds one without any one of its causes or
/// selves.
std::optional<Solution> find_simpler_win(const Run& win, std::size_t tries, const Cancelled& cancelled = {});

/// A search that is bounded by work alone, and so ends the same way on every machine.
inline SolverOptions bounded_search(std::size_t tries) {
  return {.seconds = INFINITY, .most_tries = tries, .careful_tries = tries / 6};
}

}  // namespace story
