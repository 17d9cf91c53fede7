// Asks the solver about each mission of the campaign, and prints its depth and what it needs:
// story_audit SECONDS [MISSION...]

#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "story/base/text.hpp"
#include "story/campaign/campaign.hpp"
#include "story/solver/dependence.hpp"
#include "story/solver/solver.hpp"
#include "support/files.hpp"
#include "support/mission_needs.hpp"

namespace story {
namespace {

/// All that the shop could have sold by that contract.
std::vector<Gear> gear_on_sale(const CampaignFile& campaign_file, std::size_t contract) {
  std::vector<Gear> gear;
  for (const ShopItem& ware : campaign_file.shop)
    gear.insert(gear.end(), static_cast<std::size_t>(ware.from <= contract ? ware.stock() : 0), ware.gear);
  return gear;
}

/// A search that fails says nothing unless the same search, the control, wins with nothing forbidden.
std::string answer_for(const std::shared_ptr<const Stage>& stage, const Need& need,
                       const std::vector<Gear>& gear, double seconds, std::optional<bool>& control_wins) {
  SolverOptions options = need.options;
  options.seconds = seconds;
  const SolveResult result = solve(Run::start(need.stage, Difficulty::relaxed, gear), options);
  if (result.impossible_because) return "proved";
  if (result.solution) {
    for (const Step& step : result.solution->plan.steps) std::cerr << step.text << "; ";
    std::cerr << '\n';
    return "bypassed";
  }
  if (!control_wins)
    control_wins =
        solve(Run::start(stage, Difficulty::relaxed, gear), {.seconds = seconds}).solution.has_value();
  return *control_wins ? "none found" : "unknown";
}

void audit(double seconds, const std::set<std::string>& only) {
  const Campaign campaign = Campaign::shipped(source_file("levels"));
  for (const Mission& mission : campaign.missions) {
    if (!only.empty() && !only.contains(mission.id)) continue;
    const auto stage = stage_in(mission.file);
    const SolveResult win = solve(Run::start(stage, Difficulty::standard), {});
    const std::vector<Gear> on_sale =
        gear_on_sale(campaign.file, campaign.file.index_of(mission.id).value_or(0));
    std::vector<std::string> answers;
    std::optional<bool> wins_with_shop;
    std::optional<bool> wins_with_kit;
    for (const Need& need : needs_of(mission.file)) {
      const std::string with_shop = answer_for(stage, need, on_sale, seconds, wins_with_shop);
      // What is impossible with more gear is impossible with less.
      const bool is_settled = on_sale.empty() || with_shop == "proved";
      const std::string with_kit =
          is_settled ? with_shop : answer_for(stage, need, {}, seconds, wins_with_kit);
      answers.push_back(fmt::format(
          "`{}`: {}", need.words,
          with_kit == with_shop ? with_kit : fmt::format("{}, with gear {}", with_kit, with_shop)));
    }
    std::cout << fmt::format("| {} | {} | {} |", stage->level().name,
                             win.solution ? std::to_string(depth_of(win.solution->run)) : "unsolved",
                             fmt::join(answers, "; "))
              << std::endl;
  }
}

}  // namespace
}  // namespace story

int main(int count, char** arguments) try {
  const std::optional<double> seconds = count > 1 ? story::to_number(arguments[1]) : std::nullopt;
  if (!seconds) throw std::runtime_error("usage: story_audit SECONDS [MISSION...]");
  story::audit(*seconds, {arguments + 2, arguments + count});
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
