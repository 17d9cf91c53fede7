#include "story/solver/hint_search.hpp"

#include "story/pilot/par.hpp"

namespace story {

HintSearch::HintSearch(const Run& run, const Path& level_file)
    : start_(Run::start(run.stage, run.difficulty, run.brought)),
      hints_([stage = run.stage, level_file](const Cancelled& cancelled) {
        const std::vector<Run> wins = known_wins(stage, level_file, cancelled, 1);
        return wins.empty() ? std::vector<Hint>() : hints_in(wins.front());
      }) {}

std::optional<std::vector<Hint>> HintSearch::poll() {
  if (hints_.is_ready()) {
    if (std::vector<Hint> hints = hints_.take(); !hints.empty() || solver_) return hints;
    solver_.emplace(start_, SolverTask::Question::solution);
  }
  if (hints_ || !solver_->poll().question.empty()) return std::nullopt;
  hints_ =
      Task<std::vector<Hint>>([finding = solver_->status().findings.front()](const Cancelled& /*brief*/) {
        return finding->solution ? hints_in(finding->solution->run) : std::vector<Hint>();
      });
  return std::nullopt;
}

}  // namespace story
