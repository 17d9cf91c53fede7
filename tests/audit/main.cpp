// Asks the solver for shortcuts through the campaign: story_audit SECONDS [MISSION...]

#include <iostream>

#include <fmt/format.h>

#include "story/base/text.hpp"
#include "story/campaign/campaign.hpp"
#include "story/campaign/campaign_file.hpp"
#include "story/solver/solver.hpp"
#include "support/files.hpp"

namespace story {
namespace {

/// All that the shop could have sold by that contract.
std::vector<Gear> gear_on_sale(const CampaignFile& campaign_file, std::size_t contract) {
  std::vector<Gear> gear;
  for (const ShopItem& ware : campaign_file.shop)
    gear.insert(gear.end(), static_cast<std::size_t>(ware.from <= contract ? ware.stock() : 0), ware.gear);
  return gear;
}

/// A search that fails says nothing unless the same search wins with nothing forbidden.
std::string answer_for(const Run& start, Means means, double seconds, std::optional<bool>& control_wins) {
  const SolveResult result = solve(start, {.seconds = seconds, .forbidden = {means}});
  if (result.impossible_because) return "impossible: " + *result.impossible_because;
  if (result.solution) {
    std::string answer = "FOUND";
    for (const Step& step : result.solution->plan.steps) answer += "; " + step.text;
    return answer;
  }
  if (!control_wins) control_wins = solve(start, {.seconds = seconds}).solution.has_value();
  return *control_wins ? describe_failure(result) : "unknown: it found no win with nothing forbidden either";
}

void search(const Mission& mission, const std::vector<Gear>& bought, double seconds) {
  const Run start = Run::start(stage_in(mission.file), Difficulty::relaxed, bought);
  std::optional<bool> control_wins;
  for (const Means means : {Means::link, Means::selves}) {
    if (means == Means::selves && start.tracks.size() == 1) continue;
    std::cout << fmt::format("{}, no {}, {}: {}", mission.id, name_of(means), bought.empty() ? "kit" : "shop",
                             answer_for(start, means, seconds, control_wins))
              << std::endl;
  }
}

void audit(double seconds, const std::set<std::string>& only) {
  const CampaignFile campaign_file = CampaignFile::load(source_file("levels/campaign.json"));
  const Campaign campaign = Campaign::shipped(source_file("levels"));
  for (const Mission& mission : campaign.missions) {
    if (!only.empty() && !only.contains(mission.id)) continue;
    const std::vector<Gear> on_sale =
        gear_on_sale(campaign_file, campaign_file.index_of(mission.id).value_or(0));
    search(mission, {}, seconds);
    if (!on_sale.empty()) search(mission, on_sale, seconds);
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
