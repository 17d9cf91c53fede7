#include "story/drafting/winnability.hpp"

#include "story/solver/impossibility.hpp"

namespace story {

std::optional<Problem> unwinnable_problem(const std::shared_ptr<const Stage>& stage) {
  // Those are problems already.
  if (stage->selves().empty() || stage->all(Kind::exit).empty() || stage->all(Physics::pack).empty())
    return std::nullopt;
  const std::optional<std::string> because = prove_impossible(Run::start(stage, Difficulty::standard).site());
  if (!because) return std::nullopt;
  return Problem{Severity::warning, "it cannot be won: " + *because};
}

}  // namespace story
