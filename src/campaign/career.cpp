#include "story/campaign/career.hpp"

namespace story {

bool Career::is_behind_us(const Contract& contract) const {
  return progress_->wins.contains(contract.mission) || progress_->skipped.contains(contract.mission) ||
         contract.is_passed_over();
}

Standing Career::standing(std::size_t contract) const {
  const std::span contracts{campaign_file_->contracts};
  if (progress_->wins.contains(contracts[contract].mission)) return Standing::won;
  if (progress_->skipped.contains(contracts[contract].mission)) return Standing::skipped;
  return std::ranges::all_of(contracts.first(contract),
                             [&](const Contract& earlier) { return is_behind_us(earlier); })
             ? Standing::open
             : Standing::locked;
}

std::optional<std::size_t> Career::next() const {
  for (const Standing wanted : {Standing::open, Standing::skipped}) {
    for (std::size_t contract = 0; contract < campaign_file_->contracts.size(); ++contract) {
      if (standing(contract) == wanted && !campaign_file_->contracts[contract].is_passed_over())
        return contract;
    }
  }
  return std::nullopt;
}

Reward Career::win(const Victory& victory) const {
  const int before = money();
  const auto found = progress_->wins.find(victory.mission);
  const std::optional<Progress::Win> record =
      found == progress_->wins.end() ? std::nullopt : std::optional(found->second);
  Reward reward{.is_best = progress_->record_win(victory),
                .record = victory.best_is_of_another_version ? std::nullopt : record,
                .badges = badges_for(victory.rating)};
  const std::optional<std::size_t> contract = campaign_file_->index_of(victory.mission);
  const Request* request = contract ? campaign_file_->contracts[*contract].request_if_any() : nullptr;
  reward.request_met = request != nullptr && request->is_met_by(victory.rating);
  if (reward.request_met) progress_->wins[victory.mission].badges.insert(Badge::request);
  if (reward.request_met) reward.badges.insert(Badge::request);
  reward.new_badges = reward.badges;
  if (record) std::erase_if(reward.new_badges, [&](Badge badge) { return record->badges.contains(badge); });
  reward.pay = money() - before;
  return reward;
}

std::optional<std::string> Career::refusal_to_skip(std::size_t contract) const {
  if (standing(contract) != Standing::open) return "Only the next mission can be skipped.";
  if (campaign_file_->contracts[contract].is_optional) return "Nothing waits for this one.";
  if (campaign_file_->is_the_last(contract)) return "There is nothing after this one.";
  const auto is_skipped = [&](const Contract& other) { return progress_->skipped.contains(other.mission); };
  if (static_cast<std::size_t>(std::ranges::count_if(campaign_file_->contracts, is_skipped)) >= most_skipped)
    return "Two missions are already waiting. Win one of them, and you can skip again.";
  return std::nullopt;
}

void Career::skip(std::size_t contract) const {
  if (!refusal_to_skip(contract)) progress_->skipped.insert(campaign_file_->contracts[contract].mission);
}

int Career::money() const {
  int money = 0;
  for (const Contract& contract : campaign_file_->contracts) {
    if (progress_->wins.contains(contract.mission)) money += contract.pay;
    if (progress_->has(contract.mission, Badge::request)) money += contract.request.bonus;
  }
  for (const ShopItem& ware : campaign_file_->shop) money -= ware.price * owned(ware);
  return money;
}

bool Career::is_on_sale(const ShopItem& ware) const { return standing(ware.from) != Standing::locked; }

bool Career::is_shop_open() const {
  return std::ranges::any_of(campaign_file_->shop, [&](const ShopItem& ware) { return is_on_sale(ware); });
}

std::optional<std::string> Career::refusal_to_buy(const ShopItem& ware) const {
  if (!is_on_sale(ware)) return "Nobody has lost one yet.";
  if (owned(ware) >= ware.stock()) return ware.stock() == 1 ? "You have it." : "You have all there is.";
  if (money() < ware.price) return "You cannot afford it. Anything that you hand back is refunded in full.";
  return std::nullopt;
}

void Career::buy(const ShopItem& ware) const {
  std::multiset<Gear> after = gear();
  if (!refusal_to_buy(ware)) after.insert(ware.gear);
  progress_->set_gear_in(campaign_file_->id, std::move(after));
}

void Career::refund(const ShopItem& ware) const {
  std::multiset<Gear> after = gear();
  if (owned(ware) > 0) after.erase(after.find(ware.gear));
  progress_->set_gear_in(campaign_file_->id, std::move(after));
}

std::vector<Gear> Career::gear_for(const std::string& mission) const {
  if (!campaign_file_->index_of(mission)) return {};
  // A newer version of a pack may have stopped selling something.
  std::multiset<Gear> brought = gear();
  std::erase_if(brought, [&](Gear piece) {
    return std::ranges::count(campaign_file_->shop, piece, &ShopItem::gear) == 0;
  });
  return {brought.begin(), brought.end()};
}

}  // namespace story
