#include "story/pilot/par.hpp"

#include "story/base/error.hpp"
#include "story/pilot/pilot.hpp"
#include "story/pilot/proof.hpp"

namespace story {

std::vector<Run> known_wins(const std::shared_ptr<const Stage>& stage, const Path& level_file,
                            const Cancelled& cancelled, std::size_t most) {
  std::vector<Run> wins;
  const auto keep = [&](auto play) {
    std::optional<Run> played = wins.size() < most ? if_readable(play) : std::nullopt;
    if (played && played->outcome() == Outcome::won) wins.push_back(std::move(*played));
  };
  // The shortest name is the mission's own plan.
  std::vector<Path> plans = level_file.empty() ? std::vector<Path>() : plans_beside(level_file);
  std::ranges::stable_sort(plans, {}, [](const Path& plan) { return plan.native().size(); });
  for (const Path& plan : plans) keep([&] { return run_plan(load_plan(plan), stage, cancelled); });
  keep([&] { return play_proof(stage, "proof", cancelled); });
  return wins;
}

std::optional<Score> par_of(std::span<const Run> wins) {
  constexpr double allowance = 1.2;  // A plan never fumbles, and a person should be able to meet par.
  if (wins.empty()) return std::nullopt;
  Score par = score_of(wins.front());
  for (const Run& win : wins) {
    const Score score = score_of(win);
    par = {std::min(par.time, score.time), std::min(par.links, score.links),
           std::min(par.selves, score.selves)};
  }
  par.time = Tick::from_seconds(std::ceil(par.time.seconds() * allowance));
  return par;
}

}  // namespace story
