// A campaign's rules: what may be played, skipped and bought. A contract is its index in the campaign file.
#pragma once

#include "story/campaign/campaign_file.hpp"
#include "story/campaign/progress.hpp"

namespace story {

enum class Standing { locked, open, skipped, won };

/// What one win brought.
struct Reward {
  bool is_best = false;
  bool request_met = false;
  int pay = 0;                          // A mission and its request each pay once.
  std::optional<Progress::Win> record;  // As it stood before, if it counts for this version of the level.
  std::set<Badge> badges;               // All that this win earned,
  std::set<Badge> new_badges;           // and those that no earlier one had.
};

class Career {
 public:
  static constexpr std::size_t most_skipped = 2;

  Career(const CampaignFile& campaign_file, Progress& progress)
      : campaign_file_(&campaign_file), progress_(&progress) {}

  Standing standing(std::size_t contract) const;
  /// The first that is open, or else the first that was skipped. Never an optional one, and nothing once the
  /// story is won.
  std::optional<std::size_t> next() const;

  /// For any level. One that is no contract pays nothing.
  Reward win(const Victory& victory) const;

  /// Why it cannot be skipped, if it cannot.
  std::optional<std::string> refusal_to_skip(std::size_t contract) const;
  /// Does nothing if it is refused. So do `buy` and `refund`.
  void skip(std::size_t contract) const;

  /// All that has been earned, less the price of all that is owned.
  int money() const;
  bool is_on_sale(const ShopItem& ware) const;
  bool is_shop_open() const;
  int owned(const ShopItem& ware) const { return static_cast<int>(gear().count(ware.gear)); }
  std::optional<std::string> refusal_to_buy(const ShopItem& ware) const;
  void buy(const ShopItem& ware) const;
  void refund(const ShopItem& ware) const;
  /// Bought gear goes only on the campaign's missions.
  std::vector<Gear> gear_for(const std::string& mission) const;

 private:
  std::multiset<Gear> gear() const { return progress_->gear_in(campaign_file_->id); }
  bool is_behind_us(const Contract& contract) const;

  const CampaignFile* campaign_file_;
  Progress* progress_;
};

}  // namespace story
